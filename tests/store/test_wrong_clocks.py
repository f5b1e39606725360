"""A clock that is wrong for a while, and a player who changes time zone."""

import random
import time
from contextlib import closing
from dataclasses import replace
from datetime import date, datetime

import pytest

from gaps.core.attempt import Attempt
from gaps.core.deals import daily_deal
from gaps.core.game import Game
from gaps.core.puzzles.standing import Standing
from gaps.core.puzzles.tries import Try, comebacks
from gaps.store import transfer
from gaps.store.rows import read_progress
from gaps.store.store import Store
from tests.clocks import DAY, SetClock
from tests.store.support import saved
from tests.store.test_statistics import WIN, play_daily

OFFSETS = pytest.mark.parametrize("days_off", [365, -365, -3])


@pytest.fixture
def store():
    with closing(Store(clock=SetClock(date(2026, 6, 1)))) as store:
        yield store


def ratings(folder, days_off):
    """The rating after each of 60 tries, of which the 45th is made with the clock wrong."""
    chance, clock, after_each = random.Random(1), SetClock(date(2026, 6, 1)), []
    with closing(Store(folder, clock)) as store:
        for number in range(60):
            wrong = days_off * (number == 44)
            clock.advance(3600, days=wrong)
            store.puzzles.add_try(Try(f"rated-{number}", clock.now(), chance.random() < 0.6, 1000))
            after_each.append(Standing(store.puzzles.tries()).rating)
            clock.advance(days=-wrong)
    return after_each[44:]


@OFFSETS
def test_one_try_with_the_clock_wrong_hardly_moves_the_rating(tmp_path, days_off):
    for right, wrong in zip(
        ratings(tmp_path / "right", 0), ratings(tmp_path / "wrong", days_off), strict=True
    ):
        assert wrong.is_settled and abs(right.value - wrong.value) < 10


def pooled_rating(folder, days_off):
    """After 30 tries on one computer, the second with its clock wrong, and then 30 harder ones on another."""
    clock = SetClock(date(2026, 6, 1))
    with closing(Store(folder / "one", clock)) as one, closing(Store(folder / "other", clock)) as other:
        for number in range(60):
            wrong, (store, rating) = days_off * (number == 1), (one, 1000) if number < 30 else (other, 1400)
            clock.advance(3600, days=wrong)
            store.puzzles.add_try(Try(f"rated-{number}", clock.now(), number % 2 == 0, rating))
            store.flush()
            clock.advance(days=-wrong)
        transfer.add_to(other, one.read(read_progress))
        return Standing(other.puzzles.tries()).rating


@OFFSETS
def test_nor_does_it_once_two_computers_tries_are_pooled(tmp_path, days_off):
    right, wrong = pooled_rating(tmp_path / "right", 0), pooled_rating(tmp_path / "wrong", days_off)
    assert abs(right.value - wrong.value) < 10


def test_a_miss_with_the_clock_fast_comes_back_in_days_not_in_a_year(store):
    store.puzzles.add_try(Try("rated-1", store.clock.now(), True, 900))
    store.puzzles.add_try(Try("rated-2", store.clock.now() + 365 * DAY, False, 900))
    assert comebacks(store.puzzles.tries())["rated-2"].due < store.clock.now() + DAY


@OFFSETS
def test_games_and_streaks_keep_the_order_of_play(store, days_off):
    for deal, won, wrong in ((1, True, 0), (2, False, days_off), (3, True, 0), (4, True, 0)):
        store.clock.advance(60, days=wrong)
        store.save(Attempt(Game(deal), result=replace(WIN, won=won, ended=store.clock.now())))
        store.clock.advance(days=-wrong)
    numbers = store.statistics("classic")
    assert ([game.deal for game in store.games(0, 9)], numbers.streak, numbers.best_streak) == (
        [4, 3, 2, 1],
        2,
        2,
    )


def test_help_with_the_clock_fast_does_not_mark_the_deal_for_a_year(store):
    store.clock.advance(days=365)
    saved(store, 1)
    store.clock.advance(days=-365)
    assert not store.was_helped_on(store.clock.today(), Attempt(Game(1)))


@pytest.mark.skipif(not hasattr(time, "tzset"), reason="needs to change the time zone")
def test_flying_west_loses_no_day_of_the_streak(store):
    try:
        with pytest.MonkeyPatch.context() as patch:
            patch.setenv("TZ", "JST-9")
            time.tzset()
            play_daily(store, 1, today=date(2026, 6, 2))
            store.clock.set(datetime(2026, 6, 2, 8))
            attempt = Attempt(Game(daily_deal(date(2026, 6, 2))), started=store.clock.now(), daily=True)
            attempt.game.play(attempt.game.position.legal_moves[0])
            store.save(attempt)
            patch.setenv("TZ", "HST+10")
            time.tzset()
            attempt.conclude(store.clock.now())
            store.save(attempt)
            assert (store.clock.today(), store.daily_streak(store.clock.today())) == (date(2026, 6, 1), 2)
    finally:
        time.tzset()
