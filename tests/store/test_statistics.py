from dataclasses import replace
from datetime import date, timedelta

from gaps.core.attempt import Attempt, Result
from gaps.core.deals import daily_deal
from gaps.core.game import Game
from gaps.core.rules import CLASSIC, TWO_WAY, Rules
from tests.core.examples import ONE_MOVE_FROM_WON
from tests.store.support import saved

WIN = Result(
    True, score=8000, seconds=300.0, moves=100, rounds=2, home=48, aided=False, self_played=False, ended=0
)
TODAY = date(2027, 3, 1)


def record(store, deal=1, rules=CLASSIC, daily=False, **differences):
    attempt = Attempt(Game(deal, rules), daily=daily, result=replace(WIN, ended=store.count(), **differences))
    store.save(attempt)
    return attempt


def test_an_unfinished_game_does_not_count(store):
    saved(store)
    numbers = store.statistics("classic")
    assert (numbers.played, numbers.streak, numbers.best_streak, numbers.recent) == (0, 0, 0, [])
    assert numbers.best_score is numbers.best_seconds is numbers.fewest_moves is None


def test_counts_streaks_and_records(store):
    record(store, score=9800, rounds=1)
    record(store, seconds=200.0, aided=True)
    record(store, moves=90)
    record(store, won=False, seconds=1.0, moves=1)
    record(store)
    numbers = store.statistics("classic")
    assert (numbers.played, numbers.won, numbers.unaided_wins) == (5, 4, 3)
    assert (numbers.streak, numbers.best_streak, numbers.wins_by_round) == (1, 3, {1: 1, 2: 3})
    assert (numbers.best_score, numbers.best_seconds, numbers.fewest_moves) == (9800, 200.0, 90)


def test_each_rule_set_has_its_own_statistics(store):
    for rules in (CLASSIC, Rules(twos_first=True), TWO_WAY, Rules(redeals=0)):
        record(store, rules=rules)
    assert [store.statistics(name).played for name in ("classic", "two-way", "house", "spaces")] == [
        2,
        1,
        1,
        0,
    ]


def test_a_self_played_game_sets_no_record_and_leaves_the_streak_alone(store):
    record(store)
    shown = record(store, self_played=True, aided=True, score=9800, seconds=1.0, moves=1)
    record(store, self_played=True, aided=True, won=False)
    record(store)
    numbers = store.statistics("classic")
    assert (numbers.played, numbers.won, numbers.streak, numbers.best_streak) == (4, 3, 2, 2)
    assert (numbers.best_score, numbers.best_seconds, numbers.fewest_moves) == (8000, 300.0, 100)
    assert store.personal_bests(shown) == frozenset()


def test_a_typed_table_is_counted_but_sets_no_record(store):
    attempt = record(store, deal=ONE_MOVE_FROM_WON)
    statistics = store.statistics("classic")
    assert (statistics.won, statistics.fewest_moves, store.personal_bests(attempt)) == (1, None, frozenset())


def test_recent_games_are_the_last_thirty_oldest_first(store):
    for moves in range(35):
        record(store, moves=moves)
    assert [result.moves for result in store.statistics("classic").recent] == list(range(5, 35))


def test_a_game_counts_once_however_often_it_ends(store):
    attempt = Attempt(Game(ONE_MOVE_FROM_WON), given_up=True)
    attempt.conclude()
    store.save(attempt)
    for _ in range(2):
        attempt = store.load(attempt.id)
        attempt.rewind(0)
        attempt.game.play_all(["KS-d12"])
        attempt.conclude()
        store.save(attempt)
    numbers = store.statistics("classic")
    assert (numbers.played, numbers.won, store.count()) == (1, 1, 1)


def test_personal_bests_are_against_the_other_wins_of_the_rule_set(store):
    assert store.personal_bests(record(store)) == {"score", "time", "moves"}
    record(store, rules=TWO_WAY, seconds=1.0)
    assert store.personal_bests(record(store, seconds=299.0)) == {"time"}
    assert store.personal_bests(record(store, won=False, moves=1)) == frozenset()
    assert store.personal_bests(record(store, seconds=400.0, score=WIN.score + 1, moves=1, aided=True)) == {
        "score",
        "moves",
    }


def play_daily(store, days_ago, **differences):
    return record(store, daily_deal(TODAY - timedelta(days_ago)), daily=True, **differences)


def test_the_daily_streak_ends_today_or_yesterday(store):
    for days_ago in (1, 2, 4):
        play_daily(store, days_ago)
    play_daily(store, 0, won=False)
    assert (store.daily_streak(TODAY), store.daily_streak(TODAY + timedelta(1))) == (2, 0)
    play_daily(store, 0)
    assert store.daily_streak(TODAY) == 3


def test_only_the_players_own_daily_wins_make_a_streak(store):
    play_daily(store, 0, self_played=True)
    record(store, daily_deal(TODAY))
    assert store.daily_streak(TODAY) == 0


def test_the_daily_attempt_is_the_latest_for_its_date(store):
    play_daily(store, 0, won=False)
    latest = play_daily(store, 0)
    record(store, daily_deal(TODAY))
    assert store.daily_attempt(TODAY).id == latest.id
    assert store.daily_attempt(TODAY - timedelta(1)) is None
