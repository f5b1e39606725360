"""A table that is being filled in: what is in its cells, what is still to place, and what is wrong."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from enum import Enum, auto
from functools import cached_property

from gaps.core.board import Board
from gaps.core.cards import ACE, ACES, Card
from gaps.core.deals import Shuffler, redeal
from gaps.core.game import Game
from gaps.core.moves import ROWS, row_and_column
from gaps.core.notation.cells import NOT_GIVEN, Cell, TableError
from gaps.core.position import Position
from gaps.core.rules import GapPlacement, Rules
from gaps.core.shape import Shape


class Fault(Enum):
    """What is wrong with a cell's entry."""

    UNREADABLE = auto()
    TWICE = auto()
    TOO_HIGH = auto()  # for so short a table
    NEEDS_ACE = auto()
    STRAY_ACE = auto()
    EXTRA_GAP = auto()


@dataclass(frozen=True)
class Sheet:
    """The rules and the entries of a table that is being filled in. Immutable."""

    rules: Rules
    entries: Mapping[int, Cell] = field(default_factory=dict)  # those beyond the table wait for it to widen
    given: frozenset[int] = frozenset()  # what a redeal leaves known: the home runs, and most rules' gaps

    @classmethod
    def from_error(cls, error: TableError) -> Sheet:
        """Return what the reader made out of a table with a mistake in it."""
        return cls(error.rules.fitted_to(error.shape), dict(zip(error.shape.cells, error.cells, strict=True)))

    @classmethod
    def after_redeal(cls, position: Position) -> Sheet:
        """Start from what is known of the table after a redeal."""
        board, rules, left = position.board, position.rules, position.redeals_left
        known: dict[int, Cell] = {cell: card for cell, card in board.placed() if board.is_home(cell)}
        if rules.gaps is not GapPlacement.RANDOM:
            known |= dict.fromkeys(redeal(board, rules.gaps, Shuffler(1))[0].gaps)  # any shuffle gives these
        return cls(replace(rules, redeals=left and left - 1), known, frozenset(known))

    def __getitem__(self, cell: int) -> Cell:
        return self.entries.get(cell, NOT_GIVEN)

    @property
    def shape(self) -> Shape:
        return self.rules.shape

    @property
    def pack(self) -> tuple[Card, ...]:
        """Every card that the table must hold."""
        return ACES * self.shape.fixed_heads + self.shape.cards

    @cached_property
    def blanks(self) -> list[int]:
        """The cells that have no entry yet."""
        return [cell for cell in self.shape.cells if self[cell] == NOT_GIVEN]

    @property
    def unplaced(self) -> list[Card]:
        return [card for card in self.pack if card not in self._counts]

    @property
    def gaps_left(self) -> int:
        return ROWS - self._counts[None]

    @cached_property
    def faults(self) -> dict[int, Fault]:
        return {cell: fault for cell in self.shape.cells if (fault := self._fault_at(cell))}

    @property
    def is_complete(self) -> bool:
        return not (self.blanks or self.faults)

    def is_locked(self, cell: int) -> bool:
        """Whether a cell cannot be changed. A given gap can, since people lay gaps by rules of their own."""
        return cell in self.given and self[cell] is not None

    def with_entries(self, entries: Mapping[int, Cell]) -> Sheet:
        return replace(self, entries={**self.entries, **entries}, given=self.given - entries.keys())

    def cleared(self) -> Sheet:
        """Return the sheet with only its given cells."""
        return replace(self, entries={cell: self[cell] for cell in self.given})

    def game(self) -> Game:
        """Start a game on a complete sheet. It lies as it was entered; twos first is a way of dealing."""
        cards = (entry if isinstance(entry := self[cell], Card) else None for cell in self.shape.cells)
        return Game(Board(tuple(cards)), replace(self.rules, twos_first=False))

    @cached_property
    def _counts(self) -> Counter[Cell]:
        return Counter(self[cell] for cell in self.shape.cells)

    def _fault_at(self, cell: int) -> Fault | None:
        entry = self[cell]
        if isinstance(entry, str):
            return Fault.UNREADABLE if entry != NOT_GIVEN else None
        is_head = row_and_column(cell)[1] < self.shape.first_column
        if is_head != (entry is not None and entry.rank == ACE):
            return Fault.NEEDS_ACE if is_head else Fault.STRAY_ACE
        if entry is None:
            return Fault.EXTRA_GAP if self.gaps_left < 0 else None
        if entry.rank > self.shape.top:
            return Fault.TOO_HIGH
        return Fault.TWICE if self._counts[entry] > 1 and not self.is_locked(cell) else None
