"""Keeps out a puzzle that is another in disguise, or lies on another's way."""

from gaps.core.board import Board
from gaps.core.moves import ROWS
from gaps.core.puzzles.catalogue import chapters
from tools.training.puzzles.search import Line, tables_along

Tangle = tuple[tuple[int, ...], ...]


def tangle(board: Board) -> Tangle:
    """The same for tables that differ only in suits, the order of rows, or columns that are all home."""
    settled = max(0, min(board.runs) - 1)
    rows = (board.row(row)[settled:] for row in range(ROWS))
    return tuple(sorted(tuple(card.rank - settled if card else 0 for card in row) for row in rows))


class Taken:
    """It starts with the chapters' puzzles."""

    def __init__(self) -> None:
        self._starts: set[Tangle] = set()
        self._passed: set[Tangle] = set()
        for chapter in chapters():
            for puzzle in chapter.puzzles:
                self._note(list(map(tangle, tables_along(puzzle.board, puzzle.line))))

    def claim(self, board: Board, line: Line) -> bool:
        """Take this puzzle if it is like none so far, and say whether it was."""
        way = list(map(tangle, tables_along(board, line)))
        is_new = way[0] not in self._passed and self._starts.isdisjoint(way)
        if is_new:
            self._note(way)
        return is_new

    def _note(self, way: list[Tangle]) -> None:
        self._starts.add(way[0])
        self._passed.update(way)
