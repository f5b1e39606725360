"""A deal's par: the score of a steady player who looks one move ahead. It is the same on every computer."""

import random
from functools import lru_cache

from gaps.core.board import Board
from gaps.core.deals import deal, redeal
from gaps.core.moves import Move
from gaps.core.position import Position
from gaps.core.rules import Rules
from gaps.core.score import score

_GAMES = 3


@lru_cache(maxsize=8)
def par(number: int, rules: Rules) -> int:
    """Return the middle score of a few games of this deal. The rules must limit the redeals."""
    return sorted(_play(number, rules, random.Random(seed)) for seed in range(_GAMES))[_GAMES // 2]


def _play(number: int, rules: Rules, rng: random.Random) -> int:
    """Play a game with the deal's own redeals, and return its score."""
    assert rules.redeals is not None
    (board, shuffler), left = deal(number, rules), rules.redeals
    while not (board := _play_round(board, rules.two_way, rng)).is_won and left:
        (board, shuffler), left = redeal(board, rules.gaps, shuffler), left - 1
    return score(Position(board, rules, left))


def _play_round(board: Board, two_way: bool, rng: random.Random) -> Board:
    """Play for cards home and live gaps. No card leaves home or goes to a cell twice, so the round ends."""
    made: set[Move] = set()
    while True:
        moves = [Move(card, gap) for gap in board.gaps for card in board.fits(gap, two_way)]
        open_ = [move for move in moves if move not in made and not board.is_home(board.cell_of(move.card))]
        if not open_:
            return board
        move = max(open_, key=lambda move: _worth(board.moved(move), two_way) + rng.random())
        made.add(move)
        board = board.moved(move)


def _worth(board: Board, two_way: bool) -> int:
    """Rate a table by its cards home and its live gaps."""
    return board.home + 2 * sum(bool(board.fits(gap, two_way)) for gap in board.gaps)
