"""The middle layer, with no window."""

import subprocess
import sys
from datetime import date
from pathlib import Path

import pytest

from gaps.core.deals import daily_deal
from gaps.core.game import Game
from gaps.core.puzzles.catalogue import chapters
from gaps.core.rules import CLASSIC, TWO_WAY
from gaps.core.stars import Stars
from gaps.play.notifications import Notifications
from gaps.play.session import games, opening, puzzles, runs
from gaps.play.session.session import Session
from gaps.solver.client.hints import Hints
from gaps.store import transfer
from gaps.store.store import Store
from tests.clocks import SetClock

TODAY = date(2026, 3, 1)


class Front:
    """Notes what the session shows and asks."""

    def __init__(self):
        self.shown, self.told, self.questions = [], [], []

    def show(self, mode, opened, on_top=False):
        self.shown.append(mode)

    def tell(self, message):
        self.told.append(message)

    def ask(self, question, message, verb, act):
        self.questions.append((question, act))


@pytest.fixture
def session(tmp_path):
    store, hints = Store(tmp_path, SetClock(TODAY)), Hints()
    store.settings.lesson_offered = True
    yield Session(store, hints, Front())
    store.close()
    hints.close()


def move(session):
    session.playthrough.play(step := session.playthrough.position.legal_moves[0])
    return step


def test_it_loads_no_pygame():
    code = "import sys, gaps.play.session.opening, gaps.play.session.games; print('pygame' in sys.modules)"
    root = Path(__file__).parents[2]
    assert subprocess.check_output([sys.executable, "-c", code], cwd=root, text=True).strip() == "False"


def test_leaving_saves_the_clock_and_carrying_on_opens_what_was_played_last(session):
    runs.new_run(session, 1)
    move(session)
    games.start(session, Game(1, TWO_WAY))
    step = move(session)
    session.playthrough.tick(7)
    session.leave()
    assert session.playthrough is None
    opening.carry_on(session)
    assert (session.playthrough.game.history, session.playthrough.attempt.seconds) == ((step,), 7)
    assert session.front.shown == ["run", "free_play", "free_play"]


def test_a_deal_that_was_only_looked_at_is_not_kept(session):
    games.new_game(session)
    games.new_game(session)
    assert session.store.count() == 0


def test_a_game_is_dated_by_the_one_clock_and_a_daily_resumes(session):
    games.play_daily(session, TODAY, CLASSIC)
    step = move(session)
    games.new_game(session)
    games.play_daily(session, TODAY, CLASSIC)
    assert (session.playthrough.game.start, session.playthrough.game.history) == (daily_deal(TODAY), (step,))
    session.playthrough.give_up()
    assert date.fromtimestamp(session.playthrough.attempt.result.ended) == TODAY
    assert session.store.daily_streak(TODAY) == 1


@pytest.mark.parametrize("start_another", [games.new_game, runs.new_run, puzzles.rated, games.start_lesson])
def test_nothing_that_starts_ends_a_run(session, start_another):
    runs.new_run(session, 1)
    step, paused = move(session), session.playthrough.attempt.id
    start_another(session)
    session.leave()
    runs.resume(session, paused)
    assert not session.playthrough.is_over and session.playthrough.game.history == (step,)


def test_a_review_of_an_unfinished_game_waits_for_a_yes(session):
    games.start(session, Game(1))
    move(session)
    attempt = session.playthrough.attempt
    games.review(session, attempt)
    assert session.front.shown == ["free_play"] and not attempt.help.aided
    ((_, agree),) = session.front.questions
    agree()
    assert session.front.shown == ["free_play", "review"] and attempt.help.aided


def test_a_puzzle_is_resumed_and_its_stars_are_stored(session):
    puzzle = chapters()[0].puzzles[-1]
    opening.start(session, puzzle)
    session.playthrough.play(puzzle.line[0])
    session.leave()
    opening.carry_on(session)
    for step in puzzle.line[1:]:
        session.playthrough.play(step)
    assert len(session.store.puzzles.stars()[puzzle.id]) == len(~Stars.NONE)


def test_a_game_that_is_gone_is_said_to_be(session):
    opening.resume(session, "no such game")
    assert session.front.told == ["That game could not be read"] and not session.front.shown


def test_feats_that_an_import_brings_are_no_news_of_the_game_in_play(session):
    told, untold = Notifications(session.store), Notifications(session.store)
    transfer.add_to(session.store, transfer.load(Path(__file__).parents[1] / "fixtures" / "progress-1.json"))
    untold.catch_up()
    assert "New feat" in told.line() and untold.line() == ""
