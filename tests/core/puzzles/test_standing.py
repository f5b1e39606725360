import random
from datetime import datetime

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gaps.core.puzzles.catalogue import listings
from gaps.core.puzzles.puzzle import Idea
from gaps.core.puzzles.rating import Rating
from gaps.core.puzzles.standing import Standing
from gaps.core.puzzles.tries import DAY, Try, comebacks

tries = st.builds(
    Try,
    st.sampled_from(["rated-1", "rated-2", "rated-3", "room-1", "rated-999999"]),
    st.integers(1, 30).map(lambda day: 1.7e9 + day * DAY),
    st.booleans(),
    st.none() | st.integers(0, 3000),
)


def at(day, hour, minute=0):
    return datetime(2026, 3, day, hour, minute).timestamp()


def test_the_rating_agrees_with_glickos_formulas():
    """1500 ± 200 beats 1400, and loses to 1550 and 1700: 1464 ± 151, with opponents less sure than ours."""
    rating = Rating(1500, 200).after(1400, True).after(1550, False).after(1700, False)
    assert rating == pytest.approx((1464, 151), abs=12)


@settings(max_examples=30)
@given(st.integers(101, 3000), st.integers(40, 500), st.integers(0, 3000))
def test_a_solve_never_costs_and_a_miss_never_pays(value, deviation, difficulty):
    rating = Rating(value, deviation)
    assert rating.after(difficulty, False).value < value < rating.after(difficulty, True).value


def test_no_run_of_misses_takes_the_rating_under_100():
    assert Standing(Try(f"rated-{n}", n, False, 100) for n in range(1, 30)).rating.points == 100


def test_a_long_absence_unsettles_the_rating():
    assert Rating(1000, 75).after(850, True, days=1).is_settled
    assert not Rating(1000, 75).after(850, True, days=365).is_settled


@settings(max_examples=30)
@given(st.lists(tries, unique_by=lambda one: one.order), st.randoms(use_true_random=False))
def test_pooling_tries_in_any_order_or_twice_changes_nothing(some, rng):
    pooled = rng.sample(some * 2, 2 * len(some))
    assert Standing(pooled).history == Standing(some).history
    assert comebacks(pooled) == comebacks(some)


def test_only_a_puzzles_first_try_is_rated():
    miss, again = Try("rated-1", 1, False, 900), Try("rated-1", 2, True, 900)
    standing = Standing([again, miss])
    assert (standing.rating, standing.comebacks_solved) == (Standing([miss]).rating, 1)
    assert not Standing([miss._replace(rating=None), again]).history


def test_the_next_puzzle_stays_until_it_is_tried():
    played = [Try("rated-1", 5, True, 800)]
    offered = Standing(played).next_puzzle()
    played += [Try(other, 6, False) for other in list(listings())[1:200] if other != offered.id]
    assert Standing(played).next_puzzle() == offered
    assert Standing([*played, Try(offered.id, 7, False)]).next_puzzle() != offered


def test_there_is_no_next_puzzle_once_all_are_tried():
    assert Standing(Try(puzzle, 1, True) for puzzle in listings()).next_puzzle() is None


@pytest.mark.parametrize("strength", [700, 1500])
def test_a_player_is_found_out_and_then_solves_about_seven_in_ten(strength):
    rng, standing = random.Random(strength), Standing([])
    for time in range(60):
        listing = standing.next_puzzle()
        standing.add(
            Try(listing.id, time, rng.random() < Rating(strength).chance(listing.rating), listing.rating)
        )
    assert standing.history[29].after.is_settled
    assert standing.rating.value == pytest.approx(strength, abs=150)
    assert 0.6 < sum(Rating(strength).chance(one.difficulty) for one in standing.history[30:]) / 30 < 0.8


def test_ideas_are_judged_from_the_strongest_once_there_is_enough_to_go_on():
    plan = {Idea.ORDER: [False] * 3, Idea.PARK_KING: [True] * 3, Idea.REVIVE: [True] * 2}
    played = [
        Try(listing.id, 1, solved, 800)
        for idea, results in plan.items()
        for listing, solved in zip(
            (one for one in listings().values() if one.idea is idea), results, strict=False
        )
    ]
    assert [record[:3] for record in Standing(played).ideas()] == [(Idea.PARK_KING, 3, 3), (Idea.ORDER, 3, 0)]


def test_a_miss_comes_back_the_next_day_and_then_weekly_until_it_is_solved():
    played = [Try("rated-1", at(2, 9), False, 900)]
    assert comebacks(played)["rated-1"] == (at(3, 0), 1)
    played.append(Try("rated-1", at(3, 8), False))
    assert comebacks(played)["rated-1"] == (at(10, 0), 7)
    played.append(Try("rated-1", at(12, 8), False))
    assert comebacks(played)["rated-1"] == (at(19, 0), 7)
    assert not comebacks([*played, Try("rated-1", at(19, 8), True)])


def test_a_miss_just_before_midnight_waits_for_half_a_day():
    assert comebacks([Try("rated-1", at(2, 23, 58), False)])["rated-1"].due == at(3, 11, 58)
