"""What counts as help, and that a half-played puzzle is kept."""

from datetime import date

import pytest

from gaps.core.game import Game
from gaps.core.puzzles.catalogue import chapters
from gaps.core.rules import CLASSIC, TWO_WAY, Rules
from gaps.core.stars import Stars
from gaps.play.session import games, opening
from gaps.solver.advice import Verdict
from gaps.solver.search.adviser import solve
from gaps.ui.shell.routes import Route
from tests.clocks import TODAY
from tests.ui.pages import click
from tests.ui.tables import hinted
from tools.drive.robot import Robot

SHORT = Rules(columns=4)
PUZZLE = chapters()[2].puzzles[0]


def taken(robot):
    return robot.playthrough.attempt.help


def first_move(robot):
    robot.settle()
    robot.play(robot.game.position.legal_moves[0])


def test_a_coach_left_on_says_so_and_costs_nothing_until_a_move(robot):
    robot.app.settings.coach = True
    robot.start(Game(1))
    assert "The coach joins at your next move" in robot.words() and "Coach:" not in robot.words()
    robot.key("c")
    first_move(robot)
    assert not taken(robot).aided
    robot.app.settings.coach = True
    first_move(robot)
    assert taken(robot).coach and "Coach on" in robot.words()


def test_a_coach_left_on_stays_out_of_the_daily_until_it_is_called(robot):
    robot.app.settings.coach = True
    games.play_daily(robot.session, date(2026, 12, 25), CLASSIC)
    first_move(robot)
    assert not taken(robot).aided and "Coach" not in robot.words()
    robot.key("c")
    assert taken(robot).coach


def test_a_win_that_was_shown_sets_no_record_when_it_is_played_again(robot):
    robot.start(
        next(
            game
            for n in range(1, 99)
            if solve((game := Game(n, SHORT)).position, 5).verdict is Verdict.WINNABLE
        )
    )
    robot.key("s")
    robot.wait_until(lambda: robot.scene == "Results", step=0.5)
    steps = robot.game.history
    robot.wait(9, step=1.5)
    robot.click("Play again")
    robot.wait(0.5, step=0.25)
    assert "You had help with these cards today" in robot.words()
    robot.settle()
    for step in steps:
        robot.play(step)
        robot.settle()
    attempt = robot.playthrough.attempt
    assert attempt.result.won and attempt.result.aided and not robot.app.store.personal_bests(attempt)


@pytest.mark.parametrize(
    ("again", "is_helped"), [(Game(1, TWO_WAY), True), (Game(2), False), (Game(1, SHORT), False)]
)
def test_help_follows_the_cards(robot, again, is_helped):
    robot.start(Game(1))
    hinted(robot)
    robot.start(again.restarted())
    assert taken(robot).aided == is_helped


def test_help_taken_in_one_try_reaches_another_that_is_resumed(robot):
    robot.start(Game(1))
    first_move(robot)
    first = robot.playthrough.attempt.id
    robot.start(Game(1))
    hinted(robot)
    opening.resume(robot.session, first)
    assert taken(robot).aided


def test_yesterday_s_help_is_forgotten(robot, clock):
    robot.start(Game(1))
    hinted(robot)
    robot.go(Route.TITLE)
    clock.advance(days=1)
    robot.start(Game(1))
    assert not taken(robot).aided


def test_a_review_leaves_the_result_alone_but_helps_the_next_try(robot):
    robot.start(Game(1))
    first_move(robot)
    attempt = robot.playthrough.attempt
    robot.playthrough.give_up()
    robot.settle()
    robot.key("v", "escape")
    assert not attempt.outcome().aided
    robot.key("a")
    assert robot.playthrough.attempt is not attempt and taken(robot).aided


def test_a_hint_that_only_says_a_puzzle_is_lost_costs_no_star(robot):
    robot.start(PUZZLE)
    start = robot.game.position
    robot.play(
        next(
            move
            for move in start.legal_moves
            if start.after(move).legal_moves and solve(start.after(move), 5).verdict is Verdict.UNWINNABLE
        )
    )
    hinted(robot)
    assert not taken(robot).aided
    robot.key("r")
    for move in PUZZLE.line:
        robot.play(move)
    robot.settle()
    assert Stars.NO_HINT in robot.app.store.puzzles.stars()[PUZZLE.id]


def test_a_half_played_puzzle_resumes_and_is_no_game_in_the_statistics(gaps_home):
    robot = Robot(gaps_home)
    robot.start(PUZZLE)
    robot.play(PUZZLE.line[0])
    robot.close()
    robot = Robot(gaps_home)
    try:
        click(robot, "Continue")
        assert (robot.scene, robot.game.history) == ("Puzzle", PUZZLE.line[:1])
        robot.key("escape")
        robot.start(PUZZLE)
        for move in PUZZLE.line[1:]:
            robot.play(move)
        robot.settle()
        store = robot.app.store
        assert store.puzzles.stars()[PUZZLE.id] and (
            store.unfinished(),
            store.count(),
            list(store.tallies()),
        ) == (None, 0, [])
    finally:
        robot.close()


def test_deleting_a_helped_game_does_not_take_the_help_back(robot):
    robot.start(Game(1))
    hinted(robot)
    helped = robot.playthrough.attempt.id
    robot.go(Route.TITLE)
    robot.app.store.delete(helped)
    robot.start(Game(1))
    assert taken(robot).aided and robot.app.store.count() == 0


def test_a_review_that_would_cost_the_daily_s_gold_asks_first(robot):
    games.play_daily(robot.session, TODAY, CLASSIC)
    first_move(robot)
    robot.playthrough.give_up()
    robot.settle()
    robot.key("v")
    robot.settle()
    assert "cannot win gold" in robot.words()
    robot.key("escape", "a")
    assert robot.scene == "Deal" and not taken(robot).aided
