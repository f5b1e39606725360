"""The table: 48 cards and four gaps in four rows."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from gaps.core.cards import CARDS, TWO, TWOS, Card
from gaps.core.errors import NotationError
from gaps.core.moves import CELLS, COLUMNS, ROW_NAMES, ROWS, Move, cell_name

GAP = "--"
FULL_RUN = COLUMNS - 1


@dataclass(frozen=True)
class Board:
    """Immutable. `from_rows` and `parse` check their input; the constructor trusts it."""

    cells: tuple[Card | None, ...]

    @classmethod
    def from_rows(cls, rows: Sequence[Sequence[Card | None]]) -> Board:
        if len(rows) != ROWS:
            raise NotationError(f"a table has {ROWS} rows, and this has {len(rows)}")
        for name, row in zip(ROW_NAMES, rows, strict=True):
            if len(row) != COLUMNS:
                count = f"{len(row)} cell" + "s" * (len(row) != 1)
                raise NotationError(f"row {name} has {count}, and needs {COLUMNS}")
        cells = tuple(card for row in rows for card in row)
        if faults := _card_faults(cells):
            raise NotationError("; ".join(faults))
        return cls(cells)

    @classmethod
    def parse(cls, text: str) -> Board:
        """Read the canonical text that `str` writes."""
        rows = [line.split() for line in text.strip().splitlines()]
        return cls.from_rows([[None if word == GAP else Card.parse(word) for word in row] for row in rows])

    def __str__(self) -> str:
        return "\n".join(" ".join(str(card) if card else GAP for card in self.row(n)) for n in range(ROWS))

    def __getitem__(self, cell: int) -> Card | None:
        return self.cells[cell]

    def row(self, number: int) -> tuple[Card | None, ...]:
        return self.cells[number * COLUMNS : (number + 1) * COLUMNS]

    def cell_of(self, card: Card) -> int:
        return self.cells.index(card)

    def left_of(self, cell: int) -> Card | None:
        return self.cells[cell - 1] if cell % COLUMNS > 0 else None

    def right_of(self, cell: int) -> Card | None:
        return self.cells[cell + 1] if cell % COLUMNS < COLUMNS - 1 else None

    @cached_property
    def gaps(self) -> tuple[int, ...]:
        return tuple(cell for cell in range(CELLS) if self.cells[cell] is None)

    @cached_property
    def runs(self) -> tuple[int, ...]:
        """The length of each row's home run."""
        return tuple(_run_length(self.row(number)) for number in range(ROWS))

    @property
    def home(self) -> int:
        return sum(self.runs)

    @property
    def finished_rows(self) -> int:
        return self.runs.count(FULL_RUN)

    @property
    def is_won(self) -> bool:
        return self.finished_rows == ROWS

    def is_home(self, cell: int) -> bool:
        row, column = divmod(cell, COLUMNS)
        return column < self.runs[row]

    def fits(self, gap: int, two_way: bool) -> tuple[Card, ...]:
        """The cards that this gap takes."""
        left, right = self.left_of(gap), self.right_of(gap)
        cards: list[Card | None] = list(TWOS) if gap % COLUMNS == 0 else [left and left.above]
        if two_way and right:
            cards.append(right.below)
        return tuple(card for card in dict.fromkeys(cards) if card)

    def moved(self, move: Move) -> Board:
        """The table after a move, which is taken to be legal."""
        cells = list(self.cells)
        cells[self.cell_of(move.card)] = None
        cells[move.cell] = move.card
        return Board(tuple(cells))

    def brings_home(self, move: Move) -> bool:
        """Whether a move adds a loose card to a home run."""
        return not self.is_home(self.cell_of(move.card)) and self.moved(move).is_home(move.cell)


def _run_length(row: Sequence[Card | None]) -> int:
    first = row[0]
    length = 0
    while first and row[length] == (TWO + length, first.suit):
        length += 1
    return length


def _card_faults(cells: Sequence[Card | None]) -> list[str]:
    repeated, missing = [], []
    for card in CARDS:
        places = [cell_name(cell) for cell in range(CELLS) if cells[cell] == card]
        if len(places) > 1:
            times = "twice" if len(places) == 2 else f"{len(places)} times"
            repeated.append(f"{card} appears {times} ({_listed(places)})")
        elif not places:
            missing.append(str(card))
    if missing:
        return [*repeated, f"{_listed(missing)} {'is' if len(missing) == 1 else 'are'} missing"]
    return repeated


def _listed(words: Sequence[str], most: int = 6) -> str:
    if len(words) > most:
        words = [*words[: most - 1], f"{len(words) - most + 1} more"]
    return words[0] if len(words) == 1 else f"{', '.join(words[:-1])} and {words[-1]}"
