"""The sweeps, against a brute force that knows only the rules core."""

import random
from itertools import pairwise
from pathlib import Path

import pytest

from gaps.core.game import Game
from gaps.core.moves import parse_step, row_and_column
from gaps.core.obstacles import Barred, Frozen
from gaps.core.rule_text import parse_rules
from gaps.core.rules import Rules
from gaps.solver.advice import Retraced
from gaps.solver.search.proofs import obstacle, retrace
from gaps.solver.tidy import to_the_point
from tests.solver.positions import HARD, moves, played, position_of, reachable

CASES = (Path(__file__).parents[1] / "fixtures" / "mistakes.txt").read_text().splitlines()[1:]


def never():
    return False


def can_win(positions):
    return any(position.board.is_won for position in positions)


def check_why(why, after, line, onward):
    board, possible = after.board, {move for position in onward for move in position.legal_moves}
    moving = {move.card for move in possible}
    misplaced = {
        card
        for cell, card in board.placed()
        if row_and_column(cell)[1] != card.rank - 2 + board.shape.first_column
    }
    frozen = misplaced & {move.card for move in line} - moving
    if isinstance(why, Frozen):
        assert why.card in frozen and not moving & set(why.holders)
        ring = [why.card, *why.holders, why.card] if why.is_ring else [why.card, *why.holders]
        for card, holder in pairwise(ring):
            is_neighbour = holder.suit == card.suit and abs(holder.rank - card.rank) == 1
            assert is_neighbour or any(card in position.fits(board.cell_of(holder)) for position in onward)
    else:
        barred = [move for move in line if move not in possible and board[move.cell] != move.card]
        assert not frozen and why == Barred(barred[0])


@pytest.mark.parametrize("case", CASES, ids=lambda case: case.split(" | ")[0])
def test_a_losing_move_is_proved_and_its_reason_is_true(case):
    rules, table, move, line = case.split(" | ")
    position, move, line = (
        position_of(table.replace(" / ", "\n"), parse_rules(rules)),
        parse_step(move),
        moves(line),
    )
    onward = reachable(position.after(move))
    assert played(position, line).board.is_won and not can_win(onward)
    assert retrace(onward[0], (), never) == Retraced(1)
    win = to_the_point(position, line, move)
    assert sorted(win) == sorted(line) and played(position, win).board.is_won
    check_why(obstacle(position, move, win, never), onward[0], win, onward)


def test_retracing_stops_at_the_last_position_that_can_be_won():
    outcomes = set()
    for deal in range(1, 13):
        game, rng = Game(deal, Rules(columns=5)), random.Random(deal)
        while game.position.legal_moves and game.place < 30:
            game.play(rng.choice(game.position.legal_moves))
        lost, win = retrace(game.position_at(0), game.history, never)
        outcomes.add((lost > 0, win is not None))
        if win is not None:
            assert played(game.position_at(game.place - lost), win).board.is_won
        if lost:
            assert not can_win(reachable(game.position_at(game.place - lost + 1), 20_000))
    assert outcomes >= {(True, True), (True, False)}


def test_a_table_whose_cards_lock_one_another_in_is_proved_lost_at_once():
    checks = iter(range(3))
    assert retrace(HARD, (), lambda: next(checks, None) is None) == Retraced(1)


def test_a_sweep_that_is_stopped_proves_nothing():
    position = Game(1).position
    assert retrace(position, (), lambda: True) == Retraced(0)
    first, second, *_ = position.legal_moves
    assert obstacle(position, first, [second], lambda: True) is None
