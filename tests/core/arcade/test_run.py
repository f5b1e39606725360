import hashlib
import random
from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from gaps.core.arcade import run as run_module
from gaps.core.arcade.earnings import Earnings
from gaps.core.arcade.record import write_run
from gaps.core.arcade.run import Run
from gaps.core.arcade.stages import LAST_RUN, STAGE_COLUMNS, catalogue, draw
from gaps.core.arcade.steps import END, HINT, UNDO, RunEnding
from gaps.core.errors import GapsError
from gaps.core.moves import REDEAL, parse_step
from gaps.core.reading import read_all
from gaps.core.rules import CLASSIC
from gaps.solver.search.adviser import solve
from tests.core.examples import FIXTURES

NUMBER = 20261225


def winning_line(run):
    return solve(run.game.position, 60).line


def clear(run, pace=1.0):
    return [run.take(run.time + pace, move) for move in winning_line(run)]


def state(run):
    return (
        run.stage,
        run.game.board,
        run.score,
        run.clock,
        run.combo,
        run.redeals_left,
        run.ending,
        run.steps[:],
    )


def wander(number, seed):
    """A run of any legal steps, with the stage and the earnings of each."""
    run, chance, earned = Run(number), random.Random(seed), []
    while not run.is_over and len(earned) < 150:
        moves = run.game.position.legal_moves
        others = [HINT, *[UNDO] * 4 * run.can_undo, *[REDEAL] * bool(run.redeals_left)]
        step = chance.choice(moves if moves and chance.random() < 0.85 else others)
        earned.append((run.stage, run.take(run.time + chance.random(), step)))
    return run, earned


any_run = st.builds(wander, st.integers(1, LAST_RUN), st.integers())


def test_a_number_gives_the_same_tables_for_ever():
    tables = [str(draw(run, *stage)) for run in range(1, 40) for stage in enumerate(STAGE_COLUMNS, 1)]
    assert hashlib.sha256(repr([catalogue(), tables]).encode()).hexdigest()[:16] == "5f02fba7b7568161"
    assert len(set(tables)) > 300


def test_a_saved_run_scores_the_same_for_ever():
    """It has hints, undos and redeals, and clears every table."""
    (run,) = read_all((FIXTURES / "run-1.txt").read_bytes(), CLASSIC)
    assert (run.ending, run.score, run.clock) == (RunEnding.FINISHED, 66_410, 100)
    assert [tally.game.board.shape.columns for tally in run.tallies] == list(STAGE_COLUMNS)


def test_any_steps_earn_what_they_did_when_the_first_edition_was_released():
    played = [wander(number, number) for number in range(1, 21)]
    outcomes = [(write_run(run), run.score, run.clock, run.combo, run.redeals_left) for run, _ in played]
    assert hashlib.sha256(repr(outcomes).encode()).hexdigest()[:16] == "bd451e3b7e09e84b"


def test_a_table_cleared_in_one_round_pays_most_and_leads_to_a_wider_one():
    run = Run(NUMBER)
    assert (run.clock, run.redeals_left, run.game.board.shape.columns) == (80, 2, 5)
    dealt_home = run.game.board.home
    *_, last = earned = clear(run)
    cards = [card for earnings in earned for card in earnings.cards]
    assert len(cards) == 16 - dealt_home
    assert all(card.points == 20 * card.multiplier for card in cards)
    assert (last.tally.bonus, run.score) == (1500, 1500 + sum(card.points for card in cards))
    assert (run.stage, run.redeals_left, run.game.board.shape.columns, run.can_undo) == (2, 3, 6, False)
    assert run.clock <= 100


def test_after_a_redeal_cards_pay_half_and_feed_the_clock_less():
    run = Run(NUMBER)
    run.take(30, REDEAL)
    assert run.redeals_left == 1
    earned = clear(run)
    assert all(card.points == 10 * card.multiplier for earnings in earned for card in earnings.cards)
    assert all(earnings.seconds == len(earnings.cards) for earnings in earned)
    assert earned[-1].tally.bonus == 600


@pytest.mark.parametrize(("step", "price"), [(HINT, 10), (UNDO, 3)])
def test_help_costs_seconds_and_the_combo(step, price):
    run = Run(NUMBER)
    for move in winning_line(run):
        if run.combo < 2:
            run.take(run.time + 2, move)
    clock, score = run.clock, run.score
    assert run.take(run.time, step).seconds == -price
    assert (run.clock, run.combo, run.score) == (clock - price, 0, score)


@given(any_run)
def test_nothing_is_earned_twice(wandered):
    run, earned = wandered
    paid = Counter((stage, card.card) for stage, earnings in earned for card in earnings.cards)
    assert set(paid.values()) <= {1}
    assert all(earnings.seconds <= 4 * len(earnings.cards) for _, earnings in earned)
    points = sum(card.points for _, earnings in earned for card in earnings.cards)
    assert run.score == points + sum(tally.bonus for tally in run.tallies)
    assert 0 <= run.clock <= 100 and 0 <= run.redeals_left <= 3


@given(any_run)
def test_a_run_reads_back_from_its_text(wandered):
    run, _ = wandered
    (read,) = read_all(write_run(run), CLASSIC)
    assert state(read) == state(run)


@pytest.mark.parametrize(
    ("time", "step", "cause"),
    [
        (6, UNDO, "a redeal cannot be undone"),
        (6, parse_step("KS-a1"), "not legal"),
        (4, HINT, "times never go down"),
        (float("nan"), HINT, "a time is from 0"),
    ],
)
def test_an_illegal_step_changes_nothing(time, step, cause):
    run = Run(NUMBER)
    run.take(5, REDEAL)
    before = state(run)
    with pytest.raises(GapsError, match=cause):
        run.take(time, step)
    assert state(run) == before


def test_a_step_after_the_clock_ran_out_is_not_played():
    run = Run(NUMBER)
    board, move = run.game.board, winning_line(run)[0]
    assert (run.clock_at(79.5), run.clock_at(500)) == (0.5, 0)
    assert run.take(80, move) == run.take(81, move) == Earnings()
    assert (run.ending, run.game.board, run.steps) == (RunEnding.CLOCK, board, [(80, END)])


def test_a_run_ends_when_it_is_stuck_with_no_life():
    run = Run(NUMBER)
    run.take(0, REDEAL)
    run.take(0, REDEAL)
    while not run.is_over:
        board = run.game.board
        moves = sorted(
            run.game.position.legal_moves, key=lambda move: board.is_home(board.cell_of(move.card))
        )
        run.take(0, moves[0] if moves else REDEAL)
    assert (run.ending, run.redeals_left) == (RunEnding.STUCK, 0)


def test_a_practice_run_has_no_clock_but_still_an_end(monkeypatch):
    monkeypatch.setattr(run_module, "MOST_STEPS", 30)
    run = Run(NUMBER, timed=False)
    while not run.is_over:
        run.take(run.time + 3600, HINT)
    assert (run.ending, run.clock, len(run.steps)) == (RunEnding.STEPS, 80, 30)
