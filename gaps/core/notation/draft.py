"""A table as far as it could be made out, so that a mistake in it can be shown and mended."""

from collections.abc import Sequence

from gaps.core.cards import Card
from gaps.core.errors import NotationError
from gaps.core.moves import ROWS, cell_at
from gaps.core.rules import CLASSIC
from gaps.core.shape import FULL, WIDTHS, shape_of_width

Cell = Card | str | None  # a card, a word that could not be read, or a gap
NOT_GIVEN = ""  # the word in a cell that the text left out


class TableError(NotationError):
    """A table with a mistake in it, and its cells, cut or padded to four rows of the likeliest width."""

    def __init__(self, message: str, rows: Sequence[Sequence[Cell]] = ()) -> None:
        super().__init__(message)
        lengths = [len(row) for row in rows]
        width = max((FULL.columns, *filter(WIDTHS.__contains__, lengths)), key=lengths.count)
        rows = [*rows, *[()] * ROWS][:ROWS]
        self.shape = shape_of_width(width)
        self.cells = [cell for row in rows for cell in (*row, *[NOT_GIVEN] * width)[:width]]
        self.overflowing = {cell_at(number, width - 1) for number, row in enumerate(rows) if len(row) > width}
        self.rules = CLASSIC  # the reader puts here those that it would have been played under
