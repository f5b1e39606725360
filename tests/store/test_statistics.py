from dataclasses import replace
from datetime import date, datetime, time, timedelta
from itertools import count

import pytest

from gaps.core.attempt import Attempt, Help, Result
from gaps.core.deals import daily_deal
from gaps.core.game import Game
from gaps.core.medals import Medal
from gaps.core.rules import CLASSIC, PRESETS, TWO_WAY, Rules
from gaps.core.stars import Stars
from tests.core.examples import ONE_MOVE_FROM_WON
from tests.store.support import saved

WIN = Result(
    True, score=8000, seconds=300.0, moves=100, rounds=2, home=48, aided=False, self_played=False, ended=0
)
CLOCK = count()
TODAY = date(2027, 3, 1)


def record(store, deal=1, rules=CLASSIC, daily=False, started=0.0, undos=0, **differences):
    result = replace(WIN, ended=next(CLOCK), **differences)
    attempt = Attempt(Game(deal, rules), started=started, help=Help(undos=undos), daily=daily, result=result)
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
    assert (numbers.best_score, numbers.best_seconds, numbers.fewest_moves) == (9800, 300.0, 90)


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
    assert store.personal_bests(record(store)) == {"score", "time", "moves", "home"}
    record(store, rules=TWO_WAY, seconds=1.0)
    assert store.personal_bests(record(store, seconds=299.0)) == {"time"}
    assert store.personal_bests(record(store, won=False, moves=1)) == frozenset()
    assert store.personal_bests(record(store, seconds=400.0, score=WIN.score + 1, moves=1)) == {
        "score",
        "moves",
    }


@pytest.mark.parametrize("mark", ["aided", "self_played", "pasted"])
def test_records_belong_to_unaided_wins(store, mark):
    helped = record(store, score=9800, seconds=1.0, moves=1, **{mark: True})
    numbers = store.statistics("classic")
    assert (numbers.won, numbers.unaided_wins, store.personal_bests(helped)) == (1, 0, frozenset())
    assert numbers.best_score is numbers.best_seconds is numbers.fewest_moves is numbers.most_home is None
    assert store.personal_bests(record(store)) == {"score", "time", "moves", "home"}


def test_a_pasted_game_leaves_the_streak_alone(store):
    record(store)
    record(store, pasted=True, won=False)
    record(store, pasted=True)
    assert store.statistics("classic").streak == 1


def test_a_loss_can_have_the_most_cards_home(store):
    assert store.personal_bests(record(store, won=False, home=0)) == frozenset()
    assert store.personal_bests(record(store, won=False, home=20)) == {"home"}
    assert store.personal_bests(record(store, won=False, home=20)) == frozenset()
    numbers = store.statistics("classic")
    assert (numbers.most_home, numbers.best_score) == (20, None)


def test_each_length_of_a_preset_has_its_own_statistics(store):
    commons = PRESETS["house-of-commons"]
    record(store, rules=Rules(columns=5), seconds=9.0, home=16)
    for rules in (CLASSIC, commons, PRESETS["red-moon"], Rules(columns=10, twos_first=True)):
        record(store, rules=rules)
    for rules in (replace(commons, columns=6), replace(commons, columns=13), Rules(redeals=0, columns=7)):
        record(store, rules=rules)
    assert list(store.tallies()) == [
        ("classic", 13),
        ("classic", 10),
        ("classic", 5),
        ("house-of-commons", 10),
        ("house-of-commons", 6),
        ("red-moon", 13),
        ("house", 13),
        ("house", 7),
    ]
    assert {store.statistics(*kind).played for kind in store.tallies()} == {1}
    assert (store.statistics("classic").best_seconds, store.statistics("classic", 5).best_seconds) == (300, 9)
    assert store.statistics("house-of-commons") == store.statistics("house-of-commons", 10)
    assert store.personal_bests(record(store, seconds=10.0)) == {"time"}


def test_the_best_on_a_deal_is_among_the_other_goes_under_the_same_rules(store):
    first = record(store, won=False, score=1700, home=12)
    record(store, deal=2)
    record(store, rules=Rules(twos_first=True))
    record(store, self_played=True)
    record(store, pasted=True)
    assert store.deal_best(first) is None
    second = record(store, won=False, score=1500, home=15)
    assert store.deal_best(second) == (1700, 12, False)
    assert store.deal_best(Attempt(Game(1))) == (1700, 15, False)
    record(store, aided=True)
    assert store.deal_best(second) == (8000, 48, True)
    assert store.deal_best(Attempt(Game(ONE_MOVE_FROM_WON))) is None


def play_daily(store, days_ago, days_late=0, today=TODAY, **differences):
    day = today - timedelta(days_ago)
    started = datetime.combine(day + timedelta(days_late), time(23, 59)).timestamp()
    return record(store, daily_deal(day), daily=True, started=started, **differences)


def test_a_day_counts_for_the_streak_only_if_it_was_begun_on_that_day(store):
    play_daily(store, 0)
    play_daily(store, 1, days_late=1)
    assert (store.daily_streak(TODAY), len(store.daily_medals())) == (1, 2)
    play_daily(store, 0, days_late=1, won=False)
    assert store.daily_streak(TODAY) == 1
    play_daily(store, 1, won=False, moves=0)  # begun on its day, and finished in a later go
    play_daily(store, 1, days_late=1)
    assert store.daily_streak(TODAY) == 2


@pytest.mark.parametrize(
    "rules",
    [
        Rules(columns=4),
        Rules(redeals=None),
        Rules(twos_first=True),
        PRESETS["addiction"],
        PRESETS["red-moon"],
    ],
)
def test_medals_are_for_classic_and_two_way(store, rules):
    play_daily(store, 0, rules=rules)
    assert store.daily_medals() == {TODAY: Medal.NONE}
    play_daily(store, 0, rules=TWO_WAY)
    assert store.daily_medals() == {TODAY: Medal.GOLD}


def test_the_daily_streak_is_of_finished_days_up_to_today_or_yesterday(store):
    for days_ago in (1, 2, 4):
        play_daily(store, days_ago, won=False, home=3)
    assert (store.daily_streak(TODAY), store.daily_streak(TODAY + timedelta(1))) == (2, 0)
    play_daily(store, 0)
    assert store.daily_streak(TODAY) == 3
    play_daily(store, 3)
    assert store.daily_streak(TODAY) == 5


def test_neither_giving_up_at_once_nor_typing_the_date_finishes_a_daily(store):
    play_daily(store, 0, won=False, moves=0)
    record(store, daily_deal(TODAY))
    assert (store.daily_streak(TODAY), store.daily_medals()) == (0, {})


def test_each_day_has_its_best_medal(store):
    play_daily(store, 0, won=False, home=23)
    play_daily(store, 1, won=False, home=24)
    play_daily(store, 2, won=False, home=24, rules=TWO_WAY)
    play_daily(store, 3, aided=True)
    play_daily(store, 4)
    play_daily(store, 4, won=False, home=0, rules=TWO_WAY)
    medals = [Medal.NONE, Medal.BRONZE, Medal.BRONZE, Medal.SILVER, Medal.GOLD]
    assert store.daily_medals() == {TODAY - timedelta(n): medal for n, medal in enumerate(medals)}


def test_undoing_a_finished_daily_and_giving_up_takes_nothing_away(store):
    attempt = play_daily(store, 0, won=False, home=30)
    attempt.given_up = True
    attempt.conclude()
    store.save(attempt)
    assert store.statistics("classic").recent[0].moves == 0
    assert (store.daily_streak(TODAY), store.daily_medals()) == (1, {TODAY: Medal.BRONZE})


def test_the_daily_attempt_is_the_latest_for_its_date_and_rules(store):
    play_daily(store, 0, won=False)
    latest = play_daily(store, 0)
    two_way = play_daily(store, 0, rules=TWO_WAY)
    record(store, daily_deal(TODAY))
    assert [store.daily_attempt(TODAY, rules).id for rules in (CLASSIC, TWO_WAY)] == [latest.id, two_way.id]
    assert store.daily_attempt(TODAY - timedelta(1), CLASSIC) is None
    assert store.daily_attempt(TODAY, Rules(redeals=0)) is None


def test_deleting_games_changes_no_figure(store):
    attempts = [record(store, ONE_MOVE_FROM_WON, moves=1), play_daily(store, 0), record(store, won=False)]

    def figures():
        return store.statistics("classic"), store.daily_medals(), store.deal_best(Attempt(Game(1)))

    before = figures()
    for attempt in attempts:
        store.delete(attempt.id)
    assert (store.count(), figures(), store.daily_streak(TODAY)) == (0, before, 1)


def test_a_star_once_earned_stays(store, open_store):
    store.puzzles.add_stars("kings-1", Stars.SOLVED | Stars.NO_HINT)
    store.puzzles.add_stars("kings-1", Stars.SOLVED)
    store.puzzles.add_stars("twos-1", Stars.SOLVED | Stars.NO_HINT)
    store.flush()
    other = open_store()
    other.puzzles.add_stars("twos-1", Stars.SOLVED | Stars.NO_UNDO)
    assert other.puzzles.stars() == {"kings-1": Stars.SOLVED | Stars.NO_HINT, "twos-1": ~Stars.NONE}
