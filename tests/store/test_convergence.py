"""What holds of any imports between computers, whatever has been played on each."""

import json
import random
import shutil
from contextlib import ExitStack, closing
from dataclasses import replace

import pytest

from gaps.core.arcade.edition import THIRD
from gaps.core.arcade.run import Run, RunAttempt
from gaps.core.arcade.steps import END, HINT
from gaps.core.attempt import Attempt
from gaps.core.deals import daily_deal
from gaps.core.game import Game
from gaps.core.puzzles.tries import Try
from gaps.core.stars import Stars
from gaps.play.feats import Career
from gaps.store import transfer
from gaps.store.files import in_memory
from gaps.store.merging import merge
from gaps.store.rows import read_progress, upgraded
from gaps.store.statistics import read_run_scores
from gaps.store.store import Store
from tests.clocks import DAY, SetClock
from tests.core.examples import FIXTURES
from tests.store.support import continued, saved, saved_run, score_in
from tests.store.test_statistics import WIN, record
from tests.store.test_transfer import carry, go_on, lines

SEEDS = range(6)


def play_a_game(store, chance):
    """Begin one or take one up again, perhaps undo, move, and perhaps finish."""
    listed, daily = store.games(0, 4), chance.random() < 0.2
    if listed and chance.random() < 0.6:
        attempt = store.load(chance.choice(listed).id)
    else:
        deal = daily_deal(store.clock.today()) if daily else chance.randint(1, 6)
        attempt = Attempt(Game(deal), started=store.clock.now(), daily=daily)
    if attempt.game.place and chance.random() < 0.3:
        attempt.rewind(attempt.game.place - 1)
    for _ in range(2):
        if moves := attempt.game.position.legal_moves:
            attempt.game.play(chance.choice(moves))
    attempt.help.hints += chance.random() < 0.1
    if chance.random() < 0.6 and not (attempt.result and attempt.result.won):
        figures = {"score": chance.randrange(9000), "seconds": chance.uniform(200, 400)}
        won, aided = chance.random() < 0.7, attempt.help.aided
        attempt.result = replace(WIN, won=won, aided=aided, ended=store.clock.now(), **figures)
        attempt.given_up, attempt.quality = True, chance.choice([None, chance.random()])
    store.save(attempt)


def play_a_run(store, chance):
    paused = store.runs.unfinished()
    attempt = store.runs.load(paused.id) if paused else RunAttempt(Run(chance.randint(1, 2)))
    if not attempt.run.score:
        score_in(attempt.run)
    attempt.run.take(attempt.run.time + chance.random(), chance.choice([HINT, HINT, END]))
    store.runs.save(attempt)
    if attempt.run.is_over:
        store.runs.sign(attempt, chance.choice(["AL", "BO"]))


def play_a_puzzle(store, chance):
    store.puzzles.add_stars(f"room-{chance.randint(1, 3)}", chance.choice(list(Stars)))
    for _ in range(3):
        store.puzzles.add_try(
            Try(f"p{chance.randrange(999)}", store.clock.now(), chance.random() < 0.85, 900)
        )


def play(stores, chance, turns):
    for _ in range(turns):
        store = chance.choice(stores)
        for each in stores:
            each.clock.advance(DAY / 8)
        chance.choice([play_a_game, play_a_game, play_a_game, play_a_run, play_a_puzzle])(store, chance)


def contents(progress):
    return {table: sorted(map(str, rows)) for table, rows in progress.items()}


def figures(store):
    """Those that can only be better for being higher. A rating or a share of wins also counts misses."""
    numbers = store.statistics("classic")
    return {
        "played": numbers.played,
        "won": numbers.won,
        "unaided": numbers.unaided_wins,
        "best streak": numbers.best_streak,
        "score": numbers.best_score or 0,
        "speed": -(numbers.best_seconds or 1e9),
        "home": numbers.most_home or 0,
        "runs": len(store.read(read_run_scores)),
        "daily streak": store.daily_streak(store.clock.today()),
        "best run": max(store.read(read_run_scores), default=0),
        **{feat.id: 1 for feat in Career(store).feats()},
        **store.daily_medals(),
        **{(puzzle, star): 1 for puzzle, stars in store.puzzles.stars().items() for star in stars},
    }


@pytest.fixture
def computers(tmp_path):
    """Three, whose clocks disagree."""
    with ExitStack() as stack:
        clocks = [SetClock(1.79e9 + skew) for skew in (0, -5000.5, 0.25)]
        yield [stack.enter_context(closing(Store(tmp_path / str(n), each))) for n, each in enumerate(clocks)]


@pytest.fixture(params=SEEDS)
def played_apart(request, computers):
    """They share a past, and have each gone on from it."""
    chance = random.Random(request.param)
    for _ in range(3):
        play(computers, chance, 10)
        carry(*chance.sample(computers, 2))
        carry(*chance.sample(computers, 2))
    play(computers, chance, 20)
    return computers


def test_imports_are_idempotent_commute_converge_and_make_no_figure_worse(played_apart):
    here, there, third = played_apart
    files = [store.read(read_progress) for store in played_apart]
    outcomes = []
    for order in ((0, 1, 2), (0, 2, 1), (2, 1, 0)):
        with closing(in_memory(None)) as db:
            for index in order:
                merge(db, files[index])
            outcomes.append(contents(read_progress(db)))
    assert outcomes[0] == outcomes[1] == outcomes[2]
    for source, target in ((third, here), (there, here), (here, there)):
        before = figures(target)
        carry(source, target)
        after = figures(target)
        assert not {name for name, figure in before.items() if name not in after or after[name] < figure}
        assert not carry(source, target)
    assert contents(here.read(read_progress)) == contents(there.read(read_progress)) == outcomes[0]
    assert not carry(there, here) and not any(transfer.add_to(here, file) for file in files)


def test_a_loss_elsewhere_takes_away_no_streak_and_no_feat(computers):
    here, there, _ = computers
    for deal in (1, 2, 3):
        record(here, deal)
        record(there, 9, won=False)
    for number in range(7):
        here.puzzles.add_try(Try(f"solved-{number}", 1e9 + 2 * number, True, 800))
        there.puzzles.add_try(Try(f"missed-{number}", 1e9 + 2 * number + 1, False, 800))
    carry(there, here)
    carry(here, there)
    for store in (here, there):
        assert store.statistics("classic").best_streak == 3
        assert {"three", "seven"} <= {feat.id for feat in Career(store).feats()}


def test_a_game_finished_elsewhere_after_an_undo_leaves_no_twin(computers):
    here, there, _ = computers
    saved(here, 1, "6S-a13", "QS-b9")
    carry(here, there)
    attempt = continued(there)
    attempt.rewind(1)
    attempt.game.play_all(["5H-c4"])
    attempt.given_up = True
    there.save(attempt)
    carry(here, there)
    carry(there, here)
    for store in (here, there):
        assert (lines(store), store.unfinished()) == ([attempt.game.steps], None)


def test_of_two_lines_of_a_paused_run_or_game_the_later_is_resumed(computers):
    here, _, there = computers
    older, game = saved_run(here, ended=False), saved(here, 1, "6S-a13")
    carry(here, there)
    later, later_game = there.runs.load(older.id), continued(there)
    older.run.take(5, HINT)
    here.runs.save(older)
    go_on(here, game, 0)
    there.clock.advance(60)
    later.run.take(6, HINT)
    there.runs.save(later)
    go_on(there, later_game, 1)
    carry(here, there)
    carry(there, here)
    for store in (here, there):
        assert store.runs.load(store.runs.unfinished().id).run.steps == later.run.steps
        assert (continued(store).game.steps, store.runs.count(unfinished=True)) == (
            later_game.game.steps,
            2,
        )


@pytest.mark.parametrize("is_paused_here", [True, False])
def test_a_run_that_an_older_version_ended_for_another_stays_paused_and_keeps_its_place(
    store, is_paused_here
):
    saved_run(store, ended=False)
    [run] = store.read(read_progress)["runs"]
    transfer.start_afresh(store)
    paused = {"runs": [run]}
    left = {"runs": [run | {"is_over": 1, "ranked": 1, "recency": run["recency"] + 9}]}
    for progress in (paused, left) if is_paused_here else (left, paused):
        transfer.add_to(store, progress)
    assert store.runs.unfinished().id == store.runs.top_ten()[0].id == run["id"]


def test_a_half_played_rated_try_outlasts_an_import(computers):
    here, there, _ = computers
    attempt = Attempt(Game(1), puzzle="rated-7", rated=True)
    go_on(here, attempt)
    there.puzzles.add_try(Try("rated-9", 1e9, True, 900))
    carry(there, here)
    assert here.unfinished_rated_puzzle().id == attempt.id
    here.puzzles.add_try(Try("rated-7", 1.1e9, False, 900))
    assert here.unfinished_rated_puzzle() is None


def test_a_games_quality_travels_and_outlasts_the_game(computers):
    here, there, _ = computers
    attempts = [record(here, deal) for deal in (1, 2, 3)]
    for attempt, quality in ((attempts[0], 0.9), (attempts[2], 0.0), (attempts[0], 0.75)):
        attempt.quality = quality
        here.save(attempt)
    here.delete(attempts[2].id)
    carry(here, there)
    assert [quality for _, quality in there.qualities()] == [0.75, 0.0]
    assert [there.load(attempt.id).quality for attempt in attempts[:2]] == [0.75, None]


def test_the_file_that_a_released_version_exported_adds_nothing_to_its_own_store(tmp_path):
    shutil.copy(FIXTURES / "store-3.sqlite3", tmp_path / "gaps.sqlite3")
    with closing(Store(tmp_path)) as store:
        assert not transfer.add_to(store, transfer.load(FIXTURES / "progress-1.json"))


def test_a_game_that_a_released_version_carried_across_leaves_no_twin(computers):
    """Its import kept no writer."""
    here, there, _ = computers
    games = json.loads((FIXTURES / "progress-1.json").read_bytes())["tables"]["games"]
    transfer.add_to(here, upgraded({"games": games}, 3))
    transfer.add_to(there, upgraded({"games": [game | {"writer": ""} for game in games]}, 3))
    assert not carry(here, there) and not carry(there, here)
    attempt = here.load("unfinished")
    attempt.rewind(0)
    go_on(here, attempt, -1)
    assert not carry(there, here) and len(carry(here, there)["games"]) == 1
    assert here.count() == there.count() == 14


def test_a_run_of_a_later_edition_takes_away_no_high_score_and_no_run(computers):
    here, there, _ = computers
    best, later = saved_run(here, scoring_moves=5), RunAttempt(Run(1, True, THIRD))
    score_in(later.run)
    later.run.take(later.run.time, END)
    there.runs.save(later)
    carry(there, here)
    assert sorted(here.read(read_run_scores)) == [later.run.score, best.run.score]


def test_a_worse_ending_elsewhere_leaves_the_most_cards_home(computers):
    here, there, _ = computers
    attempt = Attempt(Game(1), given_up=True)
    for store, home, ended in ((here, 40, 1e9), (there, 20, 2e9)):
        attempt.result = replace(WIN, won=False, home=home, ended=ended)
        store.save(attempt)
    carry(there, here)
    assert (here.statistics("classic").played, here.statistics("classic").most_home) == (1, 40)


def test_an_earlier_try_elsewhere_takes_away_no_solve_at_the_first_try(computers):
    here, there, _ = computers
    for puzzle, rating in (("rated-1", 900), ("rated-2", None)):
        there.puzzles.add_try(Try(puzzle, 1e9, False, rating))
        here.puzzles.add_try(Try(puzzle, 1.1e9, True, 900))
    carry(there, here)
    assert Career(here).standing.first_tries == {"rated-1": True, "rated-2": True}


def test_a_rated_try_that_a_released_version_left_half_played_stays_rated(store):
    game = json.loads((FIXTURES / "progress-1.json").read_bytes())["tables"]["games"][0]
    half_played = game | {"puzzle": "rated-7", "is_over": 0, "given_up": 0}
    transfer.add_to(store, upgraded({"games": [half_played]}, 3))
    assert store.unfinished_rated_puzzle().puzzle == "rated-7"
