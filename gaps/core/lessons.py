"""Which chapter teaches what a losing move missed. A King here is the top rank of a short table too."""

from __future__ import annotations

from collections.abc import Sequence

from gaps.core.board import Board
from gaps.core.cards import TWO, Card
from gaps.core.moves import Move, row_and_column
from gaps.core.position import Position
from gaps.core.puzzles.ideas import Idea


def idea_behind(position: Position, mistake: Move, win: Sequence[Move]) -> Idea | None:
    """The trap that the mistake fell into, or else what the first move of the win does."""
    return _trap(position, mistake, win) or idea_of(position.board, win[0])


def _trap(position: Position, mistake: Move, win: Sequence[Move]) -> Idea | None:
    board, (card, cell) = position.board, mistake
    heir = next((move.card for move in win if move.cell == cell), None)
    if card.rank == TWO and heir and heir.rank == TWO and heir != card and row_and_column(cell)[1] == 0:
        return Idea.WHICH_TWO
    first = next((move for move in win if card in (move.card, board.shape.below(move.card))), None)
    if first in position.legal_moves and first.card != card and board.left_of(first.cell) == card:
        return Idea.ORDER
    left = board.left_of(board.cell_of(card))
    if left and _is_loose_king(board, left) and not position.after(mistake).fits(board.cell_of(card)):
        return Idea.DEAD_GAP
    return Idea.HOME_CAN_WAIT if board.brings_home(mistake) and card.rank != TWO else None


def idea_of(board: Board, move: Move) -> Idea | None:
    """What a good move does, other than take its card home."""
    source, last_column = board.cell_of(move.card), board.shape.columns - 1
    if board.brings_home(move):
        return None
    if move.card not in board.fits(move.cell, two_way=False):
        return Idea.TWO_WAY
    if move.card.rank == TWO and board.is_home(source):
        return Idea.MOVE_A_TWO
    is_king, left = _is_loose_king(board, move.card), board.left_of(source)
    # A gap in the last column is never needed.
    if is_king and row_and_column(source)[1] + 1 < last_column and not board.right_of(source):
        return Idea.REVIVE
    is_after_a_run = left and left.rank < board.shape.top and board.is_home(board.cell_of(left))
    if is_after_a_run and not board.is_home(source):
        return Idea.MAKE_ROOM
    return Idea.PARK_KING if is_king and row_and_column(move.cell)[1] == last_column else None


def _is_loose_king(board: Board, card: Card) -> bool:
    return card.rank == board.shape.top and not board.is_home(board.cell_of(card))
