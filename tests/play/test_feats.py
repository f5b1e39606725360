"""Feats, and the line that tells of them."""

import shutil
from contextlib import closing

import pytest

from gaps.core.arcade.perks import PERKS, Family
from gaps.core.arcade.run import RunAttempt
from gaps.core.puzzles.catalogue import chapters
from gaps.core.puzzles.tries import Try
from gaps.core.reading import read_all
from gaps.core.rules import CLASSIC, PRESETS, TWO_WAY, Rules
from gaps.core.stars import Stars
from gaps.play.feats import FEATS, Career
from gaps.play.notifications import Notifications
from gaps.solver.client.winnable import Difficulty, graded_deals
from gaps.store.store import Store
from tests.clocks import SetClock
from tests.core.examples import FIXTURES, ONE_MOVE_FROM_WON
from tests.store.support import saved_run, sql
from tests.store.test_statistics import TODAY, play_daily, record

HARD = graded_deals(CLASSIC, Difficulty.HARD)[0]
ORDINARY = {"deal": 1_000_001, "undos": 1}


@pytest.fixture
def store():
    with closing(Store(clock=SetClock(TODAY))) as store:
        yield store


def earned(store):
    """Apart from those of the first evening."""
    return {feat.id for feat in Career(store).feats() if feat not in FEATS[:3]}


def rated(store, outcomes, difficulty=800):
    for solved in outcomes:
        count = len(store.puzzles.tries())
        store.puzzles.add_try(Try(f"puzzle-{count}", 1.8e9 + count, solved, difficulty))


@pytest.mark.parametrize(
    ("differences", "feats"),
    [
        ({"won": False}, ""),
        ({}, "first alone"),
        ({"undos": 0}, "first alone no-undo"),
        ({"rounds": 1}, "first alone one-round"),
        ({"seconds": 299.0}, "first alone quick"),
        ({"deal": HARD}, "first alone hard"),
        ({"rules": TWO_WAY}, "first two-way"),
        ({"rules": PRESETS["red-moon"], "aided": True}, "first moon"),
    ],
)
def test_what_one_game_earns_and_keeps_when_it_is_deleted(store, differences, feats):
    store.delete(record(store, **ORDINARY | differences).id)
    assert earned(store) == set(feats.split())


@pytest.mark.parametrize(
    ("differences", "feats"),
    [
        ({"aided": True}, "first"),
        ({"pasted": True}, ""),
        ({"self_played": True}, ""),
        ({"deal": ONE_MOVE_FROM_WON}, ""),
        ({"rules": Rules(columns=4)}, "first"),
        ({"rules": Rules(redeals=None)}, "first house"),
    ],
)
def test_an_easy_way_earns_no_feat_of_skill(store, differences, feats):
    for deal in (HARD, 1, 2):
        record(store, **{"deal": deal, "rounds": 1, "seconds": 9.0} | differences)
    assert earned(store) == set(feats.split())


def test_a_first_evening_earns_the_first_feats_without_a_win(store):
    assert Career(store).feats() == []
    record(store, **ORDINARY, won=False)
    assert Career(store).feats() == [FEATS[0]]
    rated(store, [True])
    saved_run(store)
    assert Career(store).feats() == list(FEATS[:2])
    sql("UPDATE runs SET stage = 2")
    assert Career(store).feats() == list(FEATS[:3])


def test_a_hat_trick_is_three_different_deals_with_no_loss_between(store):
    for deal, won in ((1, True), (2, True), (3, False), (4, True), (4, True), (5, True)):
        record(store, deal, won=won)
    assert not {"three", "again"} & earned(store)
    record(store, 3)
    assert {"three", "again"} <= earned(store)


def test_the_feats_of_the_chapters(store):
    for chapter in chapters()[1:]:
        store.puzzles.add_stars(chapter.puzzles[0].id, Stars.SOLVED)
    assert earned(store) == set()
    for puzzle in chapters()[0].puzzles:
        store.puzzles.add_stars(puzzle.id, Stars.SOLVED | Stars.NO_HINT)
    assert earned(store) == {"tour"}
    for puzzle in chapters()[0].puzzles:
        store.puzzles.add_stars(puzzle.id, Stars.NO_UNDO)
    assert earned(store) == {"tour", "chapter"}


def test_the_feats_of_rated_puzzles(store):
    rated(store, [True], difficulty=1100)  # before the rating has settled
    rated(store, [False, True] * 20 + [True] * 5)
    assert not {"seven", "upset"} & earned(store)
    rated(store, [True], difficulty=1500)
    store.puzzles.add_try(Try("puzzle-1", 1.9e9, True, None))
    assert earned(store) == {"seven", "upset", "comeback"}


def test_the_feats_of_the_arcade(store):
    build = " ".join(next(id for id, perk in PERKS.items() if perk.family is family) for family in Family)
    for _ in range(2):
        saved_run(store)
    sql("UPDATE runs SET stage = 4, perks = ?", build.rpartition(" ")[0])
    assert earned(store) == set()
    sql("UPDATE runs SET stage = 8, score = score + rowid, perks = ?", build)
    saved_run(store)
    assert earned(store) == {"half", "mix", "rival"}
    sql("UPDATE runs SET practice = 1")
    sql("DELETE FROM bests")
    saved_run(store)
    assert earned(store) == set()


def test_a_run_finished_before_endings_were_stored_counts(store):
    [run] = read_all((FIXTURES / "run-1.txt").read_bytes(), CLASSIC)
    store.runs.save(RunAttempt(run))
    assert "sweep" in earned(store)
    sql("UPDATE runs SET ending = ''")
    assert "sweep" in earned(store) and store.runs.top_ten()[0].cleared_all


def test_play_stored_by_the_first_version_counts(gaps_home):
    gaps_home.mkdir()
    shutil.copy(FIXTURES / "store-1-played.sqlite3", gaps_home / "gaps.sqlite3")
    with closing(Store()) as store:
        assert {"first", "alone", "no-undo", "gold"} <= earned(store)


def test_the_line_tells_each_change_once(store):
    play_daily(store, 1, won=False)
    notifications = Notifications(store)
    assert notifications.line() == ""
    play_daily(store, 0, aided=True)
    assert notifications.line() == "2-day streak · New feat: First win"
    play_daily(store, 0, rounds=1)
    assert notifications.line() == "New feats: All your own work, Golden day, No looking back, One round"
    play_daily(store, 5, days_late=5, won=False)
    assert notifications.line() == ""
