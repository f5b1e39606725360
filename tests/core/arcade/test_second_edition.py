import random
from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gaps.core.arcade.edition import SECOND
from gaps.core.arcade.perks import Family
from gaps.core.arcade.run import Run
from gaps.core.arcade.stages import LAST_RUN, LAST_STAGE
from gaps.core.arcade.steps import END, HINT, UNDO, Choice, RunEnding, parse_run_step
from gaps.core.board import Board
from gaps.core.moves import REDEAL
from gaps.core.position import Position
from gaps.core.reading import read_all
from gaps.core.rules import CLASSIC
from tests.core.arcade.support import any_step, clear, holding, offering, stuck_with_no_life, winning_line
from tests.core.examples import FIXTURES

IDS = [perk.id for perk in SECOND.perks]


def saved_run(name):
    (run,) = read_all((FIXTURES / name).read_bytes(), CLASSIC)
    return run


@given(st.integers(1, LAST_RUN))
def test_a_run_offers_every_perk_once_and_one_of_each_family_at_a_time(number):
    offers = [SECOND.offer(number, stage) for stage in range(1, LAST_STAGE)]
    assert all([perk.family for perk in perks] == list(Family) for perks in offers)
    assert sorted(perk.id for perks in offers for perk in perks) == sorted(IDS)


def test_a_saved_run_scores_the_same_for_ever():
    """It has powers, hints, undos and redeals, and clears every table."""
    run = saved_run("run-2.txt")
    assert (run.ending, run.score, run.clock) == (RunEnding.FINISHED, 163_356, 59.3)


def test_with_every_offer_declined_the_tables_and_redeals_are_the_first_editions():
    first = saved_run("run-1.txt")
    second = Run(first.number, timed=False, edition=SECOND)
    for time, step in first.steps:
        second.take(time, step)
        if second.offer:
            second.take(time, Choice(None))
    assert [tally.game.history for tally in second.tallies] == [tally.game.history for tally in first.tallies]
    assert (second.ending, second.perks, second.offer) == (RunEnding.FINISHED, (), ())


def test_the_clock_waits_for_the_first_move_and_for_a_choice():
    run = Run(1, edition=SECOND)
    assert run.clock_at(500) == 60
    run.take(500, HINT)
    assert run.clock_at(900) == 50
    run.take(900, winning_line(run.game.position)[0])
    assert run.clock_at(905) == run.clock - 5
    clear(run)
    clock = run.clock
    run.take(5000, Choice(run.offer[1]))
    assert (run.clock, run.clock_at(5001), run.is_over) == (clock, clock - 1, False)


def test_a_run_can_be_given_up_in_place_of_a_choice():
    run = offering("swap")
    run.take(run.time, END)
    assert (run.ending, run.offer) == (RunEnding.GIVEN_UP, ())


def test_the_combo_feeds_the_clock_and_what_it_has_no_room_for_is_paid():
    run = Run(1, edition=SECOND)
    earned = clear(run, pace=0)
    due = sum(min(1 + paid.multiplier, 5) for earnings in earned for paid in earnings.cards) + 10
    spare = sum(earnings.clock_bonus for earnings in earned) + earned[-1].tally.clock_bonus
    assert run.clock == 100
    assert spare == 5 * (60 + due - 100) > 0


def test_stuck_with_no_life_a_run_goes_on_until_it_is_ended():
    run = stuck_with_no_life()
    run.take(run.time, UNDO)
    assert not run.is_stuck
    run.take(run.time, run.game.next_step)
    assert (run.is_stuck, run.is_over) == (True, False)
    run.take(run.time, END)
    assert run.ending is RunEnding.STUCK


def test_a_recording_says_where_it_stood_at_any_time():
    recorded = saved_run("run-2.txt")
    run = Run(recorded.number, edition=SECOND)
    assert recorded.standing_at(-1) == (0, 1, run.game.board.home / 16, 0)
    for time, step in recorded.steps[:60]:
        run.take(time, step)
        home = run.game.board.home / len(run.game.board.shape.cards)
        assert recorded.standing_at(time + 0.01) == (time, run.stage, home, run.score)
    assert recorded.standing_at(1e6).score == recorded.score == sum(recorded.table_points)


@settings(max_examples=40)
@given(st.lists(st.sampled_from(IDS), unique=True, max_size=7), st.integers(1, 999), st.integers())
def test_whatever_the_perks_nothing_is_earned_twice_and_no_classic_move_is_forbidden(ids, number, seed):
    run, chance, paid, points = holding(*ids, number=number), random.Random(seed), Counter(), 0
    while not run.is_over and len(run.steps) < 120:
        stage, clock, lives, step = run.stage, run.clock, run.redeals_left, any_step(run, chance)
        earnings = run.take(run.time, parse_run_step(str(step)))
        paid.update((stage, each.card) for each in earnings.cards)
        points += earnings.points
        if not (earnings.cards or earnings.tally):
            assert earnings.points == 0 and run.clock <= clock
        if not (earnings.tally or isinstance(step, Choice)):
            assert run.redeals_left == lives - (step is REDEAL)
        plain = sum(20 * stage * each.multiplier for each in earnings.cards)
        boosted = sum(each.points for each in earnings.cards)
        assert "long-chain" in repr(run.perks) or boosted == plain + sum(earnings.shares.values())
        board = run.game.board
        assert Board.parse(str(board)) == board
        assert set(Position(board, CLASSIC, 0).legal_moves) <= set(run.game.position.legal_moves)
        assert all(run.table.uses_left(perk) >= 0 for perk in run.perks)
    assert set(paid.values()) <= {1}
    assert run.score == points
    assert [tally.stage for tally in run.tallies] == list(range(1, len(run.tallies) + 1))


@pytest.mark.parametrize("id", IDS)
def test_a_table_played_again_after_undoing_it_pays_nothing(id):
    run = holding(id)
    *line, _ = winning_line(Run(1).game.position)
    for move in line:
        run.take(0, move)
    score = run.score
    while run.can_undo:
        run.take(0, UNDO)
    clock = run.clock
    for move in line:
        run.take(0, move)
    assert (run.score, run.clock) == (score, clock)
    assert score > 0
