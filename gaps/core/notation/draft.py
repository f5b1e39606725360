"""A table as far as it could be made out, so that a mistake in it can be shown and mended."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from gaps.core.cards import ACE, Card
from gaps.core.errors import NotationError
from gaps.core.moves import ROWS, cell_at
from gaps.core.rules import CLASSIC, Rules
from gaps.core.shape import FULL, WIDTHS, Shape, shape_of_width

Cell = Card | str | None  # a card, a word that could not be read, or a gap
NOT_GIVEN = ""  # the word in a cell that the text left out


@dataclass(frozen=True)
class Draft:
    rows: tuple[tuple[Cell, ...], ...]  # four, each as wide as the shape
    faults: frozenset[int]  # the cells to look at, numbered as on any table

    @classmethod
    def of(cls, given: Sequence[Sequence[Cell]]) -> Draft:
        """These cells, cut or padded to four rows of the likeliest width."""
        lengths = [len(row) for row in given]
        width = max((FULL.columns, *filter(WIDTHS.__contains__, lengths)), key=lengths.count)
        given = [*given, *[()] * ROWS][:ROWS]
        rows = tuple((*row, *[NOT_GIVEN] * width)[:width] for row in given)
        overflowing = {cell_at(number, width - 1) for number, row in enumerate(given) if len(row) > width}
        return cls(rows, frozenset(overflowing | _misplaced(rows, shape_of_width(width))))

    @property
    def shape(self) -> Shape:
        return shape_of_width(len(self.rows[0]))


class TableError(NotationError):
    """A table with a mistake in it. `rules` are those it would have been played under."""

    def __init__(self, message: str, draft: Draft, rules: Rules = CLASSIC) -> None:
        super().__init__(message)
        self.draft = draft
        self.rules = rules.fitted_to(draft.shape)

    def __reduce__(self) -> tuple[object, ...]:
        return type(self), (str(self), self.draft, self.rules)


def _misplaced(rows: Sequence[Sequence[Cell]], shape: Shape) -> set[int]:
    cells = dict(zip(shape.cells, (cell for row in rows for cell in row), strict=True))
    heads = {cell_at(row, 0) for row in range(ROWS) if shape.fixed_heads}
    times = Counter(cells.values())

    def belongs(number: int, cell: Cell) -> bool:
        if not isinstance(cell, Card):
            return cell is None and number not in heads
        return times[cell] == 1 and cell.rank <= shape.top and (cell.rank == ACE) == (number in heads)

    return {number for number, cell in cells.items() if not belongs(number, cell)}
