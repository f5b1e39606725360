"""Cells, moves and their notation. A cell is its place in reading order, 0 to 51."""

from __future__ import annotations

import re
from enum import Enum
from typing import Final, NamedTuple

from gaps.core.cards import Card
from gaps.core.errors import NotationError, quoted

ROWS, COLUMNS = 4, 13
CELLS = ROWS * COLUMNS
ROW_NAMES = "abcd"

_MOVE = re.compile(r"([2-9TJQK]|10)([CDHS])-([a-d])(1[0-3]|[1-9])", re.IGNORECASE | re.ASCII)


def cell_name(cell: int) -> str:
    row, column = divmod(cell, COLUMNS)
    return f"{ROW_NAMES[row]}{column + 1}"


class Move(NamedTuple):
    """A card and the gap that it goes to."""

    card: Card
    cell: int

    def __str__(self) -> str:
        return f"{self.card}-{cell_name(self.cell)}"


class Redeal(Enum):
    REDEAL = "redeal"

    def __str__(self) -> str:
        return self.value


REDEAL: Final = Redeal.REDEAL
Step = Move | Redeal


def parse_step(text: str) -> Step:
    """Read `6S-a13` or `redeal`."""
    if text.lower() == REDEAL.value:
        return REDEAL
    match = _MOVE.fullmatch(text)
    if not match:
        raise NotationError(f"{quoted(text)} is not a move; write one like 6S-a13, or redeal")
    rank, suit, row, column = match.groups()
    card = Card.parse(rank.replace("10", "T") + suit)
    return Move(card, ROW_NAMES.index(row.lower()) * COLUMNS + int(column) - 1)
