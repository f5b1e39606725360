"""Cells, moves and their notation.

A cell has one number on every table, so that a move reads and writes alike whatever the table's shape:
its place in reading order on 13 columns, 0 to 51. The Moons' 14th column follows, as 52 to 55.
"""

import re
from enum import Enum
from functools import lru_cache
from typing import Final, NamedTuple

from gaps.core.cards import Card
from gaps.core.errors import NotationError, quoted

ROWS = 4
ROW_NAMES = "abcd"

_STRIDE = 13
_MOVE = re.compile(r"([2-9TJQK]|10)([CDHS])-([a-d])(1[0-4]|[1-9])", re.IGNORECASE | re.ASCII)


def cell_at(row: int, column: int) -> int:
    return row * _STRIDE + column if column < _STRIDE else ROWS * _STRIDE + row


def row_and_column(cell: int) -> tuple[int, int]:
    return divmod(cell, _STRIDE) if cell < ROWS * _STRIDE else (cell - ROWS * _STRIDE, _STRIDE)


def cell_name(cell: int) -> str:
    row, column = row_and_column(cell)
    return f"{ROW_NAMES[row]}{column + 1}"


class Move(NamedTuple):
    """A card and the gap that it goes to."""

    card: Card
    cell: int

    def __str__(self) -> str:
        return f"{self.card}-{cell_name(self.cell)}"


class Redeal(Enum):
    """The step that shuffles the cards that are not home."""

    REDEAL = "redeal"
    EXTRA = "extra-redeal"  # one more than the rules give, which only a player who has none left may take

    def __str__(self) -> str:
        return self.value


REDEAL: Final = Redeal.REDEAL
EXTRA_REDEAL: Final = Redeal.EXTRA
Step = Move | Redeal


@lru_cache(maxsize=4096)  # every step has room, and a replay reads thousands
def parse_step(text: str) -> Step:
    """Read `6S-a13` or `redeal`."""
    if text.lower() in (REDEAL.value, EXTRA_REDEAL.value):
        return Redeal(text.lower())
    match = _MOVE.fullmatch(text)
    if not match:
        raise NotationError(f"{quoted(text)} is not a move; write one like 6S-a13, or redeal")
    rank, suit, row, column = match.groups()
    card = Card.parse(rank.replace("10", "T") + suit)
    return Move(card, cell_at(ROW_NAMES.index(row.lower()), int(column) - 1))
