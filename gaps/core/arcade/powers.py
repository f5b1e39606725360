"""What powers do to a table. Each takes a loose card to a cell, and leaves an ordinary table."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from gaps.core.board import Board
from gaps.core.cards import TWO
from gaps.core.moves import Move, cell_at, row_and_column


def exchanged(board: Board, move: Move) -> Board:
    """Make the move. Whatever was in the cell goes where the card came from."""
    cells = list(board)
    cells[cells.index(move.card)] = board[move.cell]
    cells[board.shape.order[move.cell]] = move.card
    return Board(tuple(cells))


def closed_up(board: Board, move: Move) -> Board:
    """Make the move. Whatever lay between moves one place towards where the card came from."""
    cells = list(board)
    cells.remove(move.card)
    cells.insert(board.shape.order[move.cell], move.card)
    return Board(tuple(cells))


class Power(NamedTuple):
    """A way to take a card to a cell that the rules do not allow."""

    reaches: Callable[[Board, int, int], bool]  # from a loose card's cell, another that is not home
    rule: str  # for a refusal
    result: Callable[[Board, Move], Board] = exchanged

    def allows(self, board: Board, move: Move) -> bool:
        if move.card not in board.cells or move.cell not in board.shape.order:
            return False
        source = board.cell_of(move.card)
        is_loose = not (board.is_home(source) or board.is_home(move.cell))
        return is_loose and source != move.cell and self.reaches(board, source, move.cell)

    def moves(self, board: Board) -> Iterator[Move]:
        """Yield every move that it allows."""
        loose = [cell for cell in board.shape.cells if not board.is_home(cell)]
        return (
            Move(card, cell)
            for source in loose
            if (card := board[source])
            for cell in loose
            if cell != source and self.reaches(board, source, cell)
        )


def any_card(board: Board, source: int, cell: int) -> bool:
    return board[cell] is not None


def any_gap(board: Board, source: int, cell: int) -> bool:
    return board[cell] is None


def its_home(board: Board, source: int, cell: int) -> bool:
    """Whether the card is the one that the cell's row needs next, and the cell is where it belongs."""
    row, column = row_and_column(cell)
    if column != board.runs[row]:
        return False
    card, left = board[source], board.left_of(cell)
    return card == board.shape.above(left) if left else card is not None and card.rank == TWO


def any_end_for_a_top_card(board: Board, source: int, cell: int) -> bool:
    card, shape = board[source], board.shape
    return card is not None and card.rank == shape.top and row_and_column(cell)[1] == shape.columns - 1


def its_rows_end(board: Board, source: int, cell: int) -> bool:
    return cell == cell_at(row_and_column(source)[0], board.shape.columns - 1)


def next_door(board: Board, source: int, cell: int) -> bool:
    (row, column), (to_row, to_column) = row_and_column(source), row_and_column(cell)
    return abs(row - to_row) <= 1 and abs(column - to_column) <= 1
