"""Which chapter teaches what a losing move missed. A King here is the top rank of a short table too."""

from collections.abc import Sequence
from enum import Enum, auto
from functools import reduce

from gaps.core.board import Board
from gaps.core.cards import TWO, Card
from gaps.core.moves import Move, row_and_column
from gaps.core.position import Position
from gaps.core.puzzles.puzzle import Idea


class Trap(Enum):
    """How a move spoils the last move of a better line."""

    LEFT_EARLY = auto()  # that move's card goes beside the played card, where it lay
    TOOK_THE_GAP = auto()  # that move needs the gap which was filled
    WRONG_PLACE = auto()  # that move takes the played card somewhere else


def trap_between(position: Position, played: Move, line: Sequence[Move]) -> Trap | None:
    """Return how the move that was played blocks the last move of a line from the same table."""
    *before, (card, cell) = line
    board = reduce(Board.moved, before, position.board)
    if any(move.card == played.card for move in before):
        return None
    if card == played.card:
        return None if cell == played.cell else Trap.WRONG_PLACE
    if played.card in (board.left_of(cell), board.right_of(cell)) and card in board.shape.neighbours(
        played.card
    ):
        return Trap.LEFT_EARLY
    return Trap.TOOK_THE_GAP if cell == played.cell else None


def idea_behind(position: Position, played: Move, line: Sequence[Move]) -> Idea | None:
    """Return the idea of the first trap between a move and a better line, or else of its first move."""
    board, traps = position.board, (trap_between(position, played, line[:n]) for n in range(1, len(line) + 1))
    trap = trap_between(position, played, line) or next(filter(None, traps), None)
    if (
        trap
        and played.card.rank == TWO
        and row_and_column(played.cell)[1] == 0
        and trap is not Trap.LEFT_EARLY
    ):
        return Idea.WHICH_TWO
    if played.card.rank != TWO and board.brings_home(played):
        return Idea.HOME_CAN_WAIT
    return Idea.ORDER if trap is Trap.LEFT_EARLY else idea_of(board, line[0])


def idea_of(board: Board, move: Move) -> Idea | None:
    """Return what a good move does, other than take its card home."""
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
