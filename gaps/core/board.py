"""The table: the cards and four gaps in four rows."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from gaps.core.cards import ACE, ACES, TWO, TWOS, Card
from gaps.core.errors import NotationError, counted
from gaps.core.moves import ROW_NAMES, ROWS, Move, cell_at, cell_name, row_and_column
from gaps.core.shape import FULL, WIDTHS, Shape, shape_of_width

GAP = "--"


class Place(NamedTuple):
    """Where a card would fit."""

    cell: int | None  # None where that would be past the end of a row
    beside: Card | None  # the neighbour that asks for it; None at the start of a row


@dataclass(frozen=True)
class Board:
    """The cards and gaps as they lie. Immutable; `from_rows` and `parse` check their input."""

    cells: tuple[Card | None, ...]  # in reading order; look a cell up with `board[cell]`

    @classmethod
    def from_rows(cls, rows: Sequence[Sequence[Card | None]]) -> Board:
        """Return the table of these rows, or say what is wrong with it."""
        if len(rows) != ROWS:
            raise NotationError(f"a table has {ROWS} rows, and this has {len(rows)}")
        widths = [len(row) for row in rows]
        width = max((FULL.columns, *filter(WIDTHS.__contains__, widths)), key=widths.count)
        for name, row in zip(ROW_NAMES, rows, strict=True):
            if len(row) != width:
                raise NotationError(f"row {name} has {counted(len(row), 'cell')}, and needs {width}")
        board = cls(tuple(card for row in rows for card in row))
        if faults := _head_faults(board) or _card_faults(board):
            raise NotationError("; ".join(faults))
        return board

    @classmethod
    def parse(cls, text: str) -> Board:
        """Read the canonical text that `str` writes."""
        rows = [line.split() for line in text.strip().splitlines()]
        return cls.from_rows([[None if word == GAP else Card.parse(word) for word in row] for row in rows])

    def __str__(self) -> str:
        return "\n".join(" ".join(str(card) if card else GAP for card in self.row(n)) for n in range(ROWS))

    def __getitem__(self, cell: int) -> Card | None:
        return self.cells[self.shape.order[cell]]

    def __iter__(self) -> Iterator[Card | None]:
        return iter(self.cells)

    @property
    def shape(self) -> Shape:
        return shape_of_width(len(self.cells) // ROWS)

    def placed(self) -> Iterator[tuple[int, Card]]:
        """Return each card and its cell, in reading order."""
        return ((cell, card) for cell, card in zip(self.shape.cells, self.cells, strict=True) if card)

    def row(self, number: int) -> tuple[Card | None, ...]:
        columns = self.shape.columns
        return self.cells[number * columns : (number + 1) * columns]

    def cell_of(self, card: Card) -> int:
        return self.shape.cells[self.cells.index(card)]

    def left_of(self, cell: int) -> Card | None:
        shape = self.shape
        index = shape.order[cell]
        return self.cells[index - 1] if index % shape.columns else None

    def right_of(self, cell: int) -> Card | None:
        shape = self.shape
        index = shape.order[cell] + 1
        return self.cells[index] if index % shape.columns else None

    @cached_property
    def gaps(self) -> tuple[int, ...]:
        return tuple(cell for cell, card in zip(self.shape.cells, self.cells, strict=True) if card is None)

    @cached_property
    def runs(self) -> tuple[int, ...]:
        """The length of each row's home run, counted from its 2."""
        first_column = self.shape.first_column
        return tuple(_run_length(self.row(number), first_column) for number in range(ROWS))

    @property
    def home(self) -> int:
        """How many cards are home."""
        return sum(self.runs)

    @property
    def home_cards(self) -> frozenset[Card]:
        first = self.shape.first_column
        runs = (self.row(number)[first : first + run] for number, run in enumerate(self.runs))
        return frozenset(card for run in runs for card in run if card)

    @property
    def kept_cards(self) -> frozenset[Card]:
        """The cards that a redeal leaves alone."""
        return self.home_cards.union(ACES) if self.shape.fixed_heads else self.home_cards

    @property
    def finished_rows(self) -> int:
        """How many rows are complete."""
        return self.runs.count(self.shape.full_run)

    @property
    def is_won(self) -> bool:
        return self.finished_rows == ROWS

    def is_home(self, cell: int) -> bool:
        """Whether a redeal leaves this cell's card alone, as it does a fixed Ace."""
        row, column = row_and_column(cell)
        return column < self.shape.first_column + self.runs[row]

    def fits(self, gap: int, two_way: bool) -> tuple[Card, ...]:
        """Return the cards that this gap takes."""
        shape, left = self.shape, self.left_of(gap)
        cards = list(TWOS) if row_and_column(gap)[1] == 0 else []
        if left and (above := shape.above(left)):
            cards.append(above)
        if two_way and (right := self.right_of(gap)) and (below := shape.below(right)) and below not in cards:
            cards.append(below)
        return tuple(cards)

    def places_for(self, card: Card, two_way: bool) -> tuple[Place, ...]:
        """Return where a gap would take a card: first after the card below or at the rows' starts."""
        shape = self.shape
        if card.rank == ACE:
            return ()
        if card.rank == TWO and not shape.fixed_heads:
            places = [Place(cell_at(row, 0), None) for row in range(ROWS)]
        else:
            places = [self._place_beside(Card(card.rank - 1, card.suit), 1)]
        if two_way and (above := shape.above(card)):
            places.append(self._place_beside(above, -1))
        return tuple(places)

    def _place_beside(self, neighbour: Card, side: int) -> Place:
        row, column = row_and_column(self.cell_of(neighbour))
        return Place(
            cell_at(row, column + side) if 0 <= column + side < self.shape.columns else None, neighbour
        )

    def moved(self, move: Move) -> Board:
        """Return the table after a move, which is taken to be legal."""
        cells = list(self.cells)
        cells[cells.index(move.card)] = None
        cells[self.shape.order[move.cell]] = move.card
        return Board(tuple(cells))

    def brings_home(self, move: Move) -> bool:
        """Whether a move adds a loose card to a home run."""
        return not self.is_home(self.cell_of(move.card)) and self.moved(move).is_home(move.cell)


def _run_length(row: Sequence[Card | None], first_column: int) -> int:
    head = row[0]
    length = 0
    while head and row[first_column + length] == (TWO + length, head.suit):
        length += 1
    return length


def _head_faults(board: Board) -> list[str]:
    heads = (board[cell_at(row, 0)] for row in range(ROWS))
    if board.shape.fixed_heads and not all(head and head.rank == ACE for head in heads):
        return [f"the rows have {board.shape.columns} cells, as in the Moons, but an Ace does not head each"]
    return []


def _card_faults(board: Board) -> list[str]:
    shape = board.shape
    places: dict[Card, list[str]] = {
        card: [] for card in (ACES + shape.cards if shape.fixed_heads else shape.cards)
    }
    strays = []
    for cell, card in board.placed():
        if card in places:
            places[card].append(cell_name(cell))
        else:
            strays.append(f"{card} at {cell_name(cell)}")
    faults = [
        f"{card} appears {'twice' if len(cells) == 2 else f'{len(cells)} times'} ({_listed(cells)})"
        for card, cells in places.items()
        if len(cells) > 1
    ]
    if strays:
        faults.append(f"a table of {shape.columns} columns has no place for {_listed(strays)}")
    if missing := [str(card) for card, cells in places.items() if not cells]:
        faults.append(f"{_listed(missing)} {'is' if len(missing) == 1 else 'are'} missing")
    return faults


def _listed(words: Sequence[str], most: int = 6) -> str:
    if len(words) > most:
        words = [*words[: most - 1], f"{len(words) - most + 1} more"]
    return words[0] if len(words) == 1 else f"{', '.join(words[:-1])} and {words[-1]}"
