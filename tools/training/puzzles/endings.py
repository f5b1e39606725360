"""Makes endings by playing backwards from a won table, and varies them."""

from __future__ import annotations

import random

from gaps.core.board import Board
from gaps.core.cards import SUITS, TWO, Card
from gaps.core.moves import Move, row_and_column

_RUN_END = 3  # how many of a run's last cards may be taken back, so that the table looks played
_LOOSE_WEIGHT = 8  # moves that bring nothing home are what makes a puzzle,
_PAIR_WEIGHT = 8  # and there can be one only where a loose card lies beside its neighbour in the suit


def won_table(columns: int, rng: random.Random) -> Board:
    rows = ([*(Card(rank, suit) for rank in range(TWO, columns + 1)), None] for suit in rng.sample(SUITS, 4))
    return Board(tuple(card for row in rows for card in row))


def taken_back(board: Board, moves: int, two_way: bool, loose_twos: bool, rng: random.Random) -> Board:
    """A table from which that many moves lead to this one, or fewer if no more can be taken back."""
    last = None
    for _ in range(moves):
        weights = {
            Move(card, gap): weight * (_PAIR_WEIGHT if _pairs(board, card, gap) else 1)
            for card, weight in _placed_by_a_move(board, two_way).items()
            if card != last and (loose_twos or card.rank != TWO)
            for gap in board.gaps
        }
        if not weights:
            break
        [move] = rng.choices(list(weights), list(weights.values()))
        board, last = board.moved(move), move.card
    return board


def with_a_swap(board: Board, rng: random.Random) -> Board:
    """Two cells outside the home runs trade what they hold. The result may have no win."""
    cells = list(board.cells)
    one, other = rng.sample([n for n, cell in enumerate(board.shape.cells) if not board.is_home(cell)], 2)
    cells[one], cells[other] = cells[other], cells[one]
    return Board(tuple(cells))


def _placed_by_a_move(board: Board, two_way: bool) -> dict[Card, int]:
    """The cards that may have been the last to move, and how likely each is made."""
    weights = {}
    for cell, card in board.placed():
        row, column = row_and_column(cell)
        beyond = board.runs[row] - column
        if beyond <= _RUN_END and card in board.fits(cell, two_way):
            weights[card] = _LOOSE_WEIGHT if beyond <= 0 or card.rank == TWO else 1
    return weights


def _pairs(board: Board, card: Card, gap: int) -> bool:
    return card in board.fits(gap, two_way=True)
