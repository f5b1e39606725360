"""A cursor on a sheet, and the edits that can be made there. Each of them can be undone."""

from collections import deque
from contextlib import suppress
from dataclasses import replace

from gaps.core.cards import ACE, SUITS, Card
from gaps.core.errors import NotationError
from gaps.core.moves import ROWS, cell_at, row_and_column
from gaps.core.notation.cells import NOT_GIVEN, Cell, typed_card
from gaps.core.rules import Rules
from gaps.play.editor.sheet import Sheet

_MOST_UNDOS = 500


class Editor:
    """A sheet, the cursor on it, and the edits that can be undone."""

    def __init__(self, sheet: Sheet) -> None:
        self._past: deque[tuple[Sheet, int]] = deque(maxlen=_MOST_UNDOS)
        self._load(sheet)

    @property
    def can_undo(self) -> bool:
        return bool(self._past)

    def undo(self) -> None:
        if self._past:
            self.sheet, self.cursor = self._past.pop()

    def start_on(self, sheet: Sheet) -> None:
        """Take another sheet, with the cursor at its first fault or blank. Undo brings the old one back."""
        self._set_sheet(sheet)
        self._load(sheet)

    def set_rules(self, rules: Rules) -> None:
        self.start_on(replace(self.sheet, rules=rules))

    def go_to(self, cell: int) -> bool:
        """Move the cursor to a cell unless that is locked. Returns whether it is there."""
        if not self.sheet.is_locked(cell):
            self.cursor = cell
        return self.cursor == cell

    def step(self, across: int, down: int) -> bool:
        """Move to the nearest cell that way that is not locked, if any. The rows run on into each other."""
        shape, (row, column) = self.sheet.shape, row_and_column(self.cursor)
        if across:
            ahead = shape.cells[shape.order[self.cursor] :: across][1:]
        else:
            ahead = tuple(cell_at(other, column) for other in range(ROWS)[row::down][1:])
        return any(map(self.go_to, ahead))

    def accepts(self, card: Card | None) -> bool:
        """Whether this may be entered: all but a fifth gap, so a dash typed for a given gap is harmless."""
        return bool(self._entry_for(card)) or self.sheet.gaps_left > 0 or self.sheet[self.cursor] is None

    def put(self, card: Card | None) -> None:
        """Enter a card or a gap, and move on."""
        self._change({self.cursor: self._entry_for(card)})
        self._move_on()
        self._place_the_last()

    def erase(self) -> None:
        self._change({self.cursor: NOT_GIVEN})

    def backspace(self) -> None:
        """Empty this cell, or if it is blank the one before."""
        if self.sheet[self.cursor] == NOT_GIVEN:
            order = self.sheet.shape.order
            before = [cell for cell in self._free_cells() if order[cell] <= order[self.cursor]]
            self.cursor = before[-2:][0]
        self.erase()

    def swap(self, one: int, other: int) -> None:
        """Exchange two cells' entries, unless either is locked."""
        sheet = self.sheet
        if not (sheet.is_locked(one) or sheet.is_locked(other)):
            self._change({one: sheet[other], other: sheet[one]})
            self.cursor = other

    def insert(self) -> None:
        """Make room for a card that was left out."""
        cells = self._sliding_cells()
        self._change(dict(zip(cells, [NOT_GIVEN, *(self.sheet[cell] for cell in cells[:-1])], strict=True)))

    def remove(self) -> None:
        """Close up over a card too many."""
        cells = self._sliding_cells()
        self._change(dict(zip(cells, [*(self.sheet[cell] for cell in cells[1:]), NOT_GIVEN], strict=True)))

    def _load(self, sheet: Sheet) -> None:
        """Take a sheet, with the cursor on its first fault, blank or free cell."""
        self.sheet = sheet
        unlocked = (cell for cell in sheet.shape.cells if not sheet.is_locked(cell))
        self.cursor = next(iter([*sheet.faults, *sheet.blanks, *unlocked]))

    def _entry_for(self, card: Card | None) -> Card | None:
        """Return what a typed card puts in a cell. An Ace stands for a gap, but in the Moons."""
        return card if card and (card.rank != ACE or self.sheet.shape.fixed_heads) else None

    def _set_sheet(self, sheet: Sheet) -> None:
        """Replace the sheet, keeping the old one for Undo if they differ."""
        if sheet != self.sheet:
            self._past.append((self.sheet, self.cursor))
            self.sheet = sheet

    def _change(self, entries: dict[int, Cell]) -> None:
        self._set_sheet(self.sheet.with_entries({c: e for c, e in entries.items() if e != self.sheet[c]}))

    def _move_on(self) -> None:
        """Move to the next cell that is blank or, if none is, at fault."""
        order, here = self.sheet.shape.order, self.cursor
        waiting = self.sheet.blanks or list(self.sheet.faults) or [here]
        self.cursor = next((cell for cell in waiting if order[cell] > order[here]), waiting[0])

    def _place_the_last(self) -> None:
        """Fill in the only card left. The cursor stays on it, so that typing it anyway does no harm."""
        sheet = self.sheet
        left = {*sheet.unplaced, *[None] * sheet.gaps_left}
        if len(left) == 1 and not sheet.faults:
            self.sheet = sheet.with_entries(dict.fromkeys(sheet.blanks, left.pop()))

    def _free_cells(self) -> list[int]:
        """Return the cells that a redeal does not give, and the cursor's."""
        return [
            cell for cell in self.sheet.shape.cells if cell not in self.sheet.given or cell == self.cursor
        ]

    def _sliding_cells(self) -> list[int]:
        """Return the cells from the cursor to the next blank, or else to the end of its row."""
        sheet, cells = self.sheet, self._free_cells()
        cells = cells[cells.index(self.cursor) :]
        if blank := next((index for index, cell in enumerate(cells) if index and cell in sheet.blanks), None):
            return cells[: blank + 1]
        return [cell for cell in cells if row_and_column(cell)[0] == row_and_column(self.cursor)[0]]


def rank_typed(letters: str) -> int | None:
    """Return the rank that these letters spell, in any way that a table may."""
    with suppress(NotationError):
        return card.rank if (card := typed_card(f"{letters}♠")) else None
    return None


def after_key(pending: str, key: str) -> Card | str | None:
    """Return the card that a key completes, or the letters now pending, or None for any other key."""
    if (rank := rank_typed(pending)) and key.upper() in SUITS:
        return Card(rank, key.upper())
    # A second rank takes the place of the first, which mends a slip without a Backspace.
    return next(filter(rank_typed, (pending + key, key)), None)
