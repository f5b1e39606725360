"""A gap's chain: the card that it takes, then the card that the cell so left takes, and so on."""

from functools import lru_cache
from typing import NamedTuple

from gaps.core.board import Board
from gaps.core.moves import Move
from gaps.core.position import Position

_SIGHT = 3  # moves; where a gap takes several cards, the chain follows the one that lasts longest within this


class GapChain(NamedTuple):
    """The moves that follow from one gap, and how they end."""

    moves: tuple[Move, ...]
    cells: tuple[int, ...]  # where the gap is after each move
    dies: bool  # if not, the game is won, or the gap takes only a card that is home or would go back


@lru_cache(maxsize=8)
def chain_of(position: Position, gap: int) -> GapChain:
    """Follow a gap for as long as it takes a card."""
    board, two_way = position.board, position.rules.two_way
    moves: tuple[Move, ...] = ()
    cells = []
    while onward := _onward(board, gap, moves, two_way):
        move = onward[0]
        if len(onward) > 1:
            move = max(
                onward, key=lambda each: (_lasts(board, each, moves, two_way), board.brings_home(each))
            )
        board, gap, moves = board.moved(move), board.cell_of(move.card), (*moves, move)
        cells.append(gap)
    return GapChain(moves, tuple(cells), not (board.fits(gap, two_way) or board.is_won))


def _onward(board: Board, gap: int, made: tuple[Move, ...], two_way: bool) -> list[Move]:
    """Return the moves that carry a chain on from this gap."""
    # Two-way moves can go round for ever, so there each card moves once.
    spent = {move.card for move in made} if two_way else set()
    cards = (card for card in board.fits(gap, two_way) if card not in spent)
    return [Move(card, gap) for card in cards if not board.is_home(board.cell_of(card))]


def _lasts(board: Board, move: Move, made: tuple[Move, ...], two_way: bool, sight: int = _SIGHT) -> int:
    """Count the moves, up to `sight`, that a chain has if it goes on with this one."""
    if sight == 1:
        return 1
    after, made = board.moved(move), (*made, move)
    onward = _onward(after, board.cell_of(move.card), made, two_way)
    return 1 + max((_lasts(after, each, made, two_way, sight - 1) for each in onward), default=0)
