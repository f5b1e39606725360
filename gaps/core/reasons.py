"""Why a line starts as it does: the nearest goal that the line would miss without its first move."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import Enum, auto

from gaps.core.board import Board
from gaps.core.cards import TWO, Card
from gaps.core.moves import Move, Step, row_and_column
from gaps.core.position import Position


class Aim(Enum):
    """The kinds of goal that a move can serve."""

    NONE = auto()  # nothing true can be said; there is no card and no cell
    WIN = auto()  # the first move, of `card` to `cell`, wins
    HOME = auto()  # `card` goes home to `cell` and stays there, in a run longer than that row has now
    START_ROW = auto()  # the same for a 2
    FREE_CELL = auto()  # `cell` is emptied; it follows `card`, which ends a home run or is a Moon's Ace
    FREE_HEAD = auto()  # `cell`, the head of a row, is emptied of `card`, and a 2 can take it
    REVIVE_GAP = auto()  # the gap at `cell`, which takes nothing now, comes to take `card`
    PARK_KING = auto()  # `card`, of the top rank, reaches `cell` in the last column
    LET_MOVE = auto()  # `card`, which cannot move now, makes its first move, to `cell`


@dataclass(frozen=True)
class Reason:
    """A goal that a line reaches, and how soon."""

    kind: Aim
    card: Card | None = None
    cell: int | None = None
    moves: int = 0  # of the line, the first included, after which it has come about: 1 is at once


_HORIZON = 8  # moves; a person cannot see a goal that is further off
# A lesser goal is named only if it comes this many moves sooner than a card's way home.
_HANDICAPS = {Aim.REVIVE_GAP: 3, Aim.PARK_KING: 3, Aim.LET_MOVE: 10}


def reason_for(position: Position, line: Sequence[Step]) -> Reason:
    """Return the goal that best explains a line's first move. Only its part before any redeal counts."""
    moves, boards = _played(position, line)
    if moves and boards[1].is_won:
        return Reason(Aim.WIN, *moves[0], 1)
    best = None
    for index in _owed_to_first(position, moves[:_HORIZON]):
        if best and index + 1 >= _cost(best):
            break
        for reason in _goals(moves, boards, index, position.rules.two_way):
            if not best or _cost(reason) < _cost(best):
                best = reason
    return best or Reason(Aim.NONE)


def _cost(reason: Reason) -> int:
    """Rank a reason: the lower, the better it explains."""
    return reason.moves + _HANDICAPS.get(reason.kind, 0)


def _is_legal(board: Board, move: Move, two_way: bool) -> bool:
    return board[move.cell] is None and move.card in board.fits(move.cell, two_way)


def _played(position: Position, line: Sequence[Step]) -> tuple[list[Move], list[Board]]:
    """Return a line's moves for as long as they are legal, and the tables that they pass through."""
    moves, boards = [], [position.board]
    for step in line:
        if not (isinstance(step, Move) and _is_legal(boards[-1], step, position.rules.two_way)):
            break
        moves.append(step)
        boards.append(boards[-1].moved(step))
    return moves, boards


def _owed_to_first(position: Position, moves: list[Move]) -> Iterator[int]:
    """Yield the index of the first move, and of those that could not be played if it were left out."""
    board = position.board
    for index, move in enumerate(moves):
        if index and _is_legal(board, move, position.rules.two_way):
            board = board.moved(move)
        else:
            yield index


def _goals(moves: list[Move], boards: list[Board], index: int, two_way: bool) -> Iterator[Reason]:
    """Yield what this move brings about, the most telling first."""
    start, before, after, end = boards[0], boards[index], boards[index + 1], boards[-1]
    (card, cell), later, count = moves[index], moves[index + 1 :], index + 1
    shape, source = start.shape, before.cell_of(card)

    if after.is_home(cell) and end.is_home(cell) and all(move.card != card for move in later):
        if card.rank == TWO and start[cell] != card:
            yield Reason(Aim.START_ROW, card, cell, count)
        elif card not in start.home_cards and _lengthens(start, after, cell):
            yield Reason(Aim.HOME, card, cell, count)

    row, column = row_and_column(source)
    heir = _next_into(source, later)
    if start[source] == card and (heir is None or (end.is_home(source) and end[source] == heir)):
        if column == 0 and (heir or card.rank != TWO):
            yield Reason(Aim.FREE_HEAD, card, source, count)
        elif 0 < column == shape.first_column + start.runs[row] < shape.columns - 1:
            run_end = start.left_of(source)
            if after.left_of(source) == run_end and after.runs[row] == start.runs[row]:
                yield Reason(Aim.FREE_CELL, run_end, source, count)

    for gap in start.gaps:
        taker = _next_into(gap, moves)
        stayed_dead = all(board[gap] is None and not board.fits(gap, two_way) for board in boards[:count])
        if taker and stayed_dead and taker in after.fits(gap, two_way):
            yield Reason(Aim.REVIVE_GAP, taker, gap, count)

    last_column = shape.columns - 1
    if (
        card.rank == shape.top
        and row_and_column(start.cell_of(card))[1] < last_column == row_and_column(cell)[1]
    ):
        yield Reason(Aim.PARK_KING, card, cell, count)
    could_move = any(card in start.fits(gap, two_way) for gap in start.gaps)
    if not could_move and all(move.card != card for move in moves[:index]):
        yield Reason(Aim.LET_MOVE, card, cell, count)


def _lengthens(start: Board, after: Board, cell: int) -> bool:
    """Whether the row keeps the run that it began with, and has added to it."""
    row = row_and_column(cell)[0]
    return after.row(row)[0] == start.row(row)[0] and after.runs[row] > start.runs[row]


def _next_into(cell: int, moves: list[Move]) -> Card | None:
    """Return the first card that these moves put in a cell."""
    return next((move.card for move in moves if move.cell == cell), None)
