"""How a table of any shape is laid into the 13 columns that the search and its network know."""

from __future__ import annotations

from typing import NamedTuple

from gaps.core.board import Board
from gaps.core.cards import KING, SUITS
from gaps.core.moves import ROWS


class Frame(NamedTuple):
    """How a short table, or a Moon's, is made to look like a full one.

    A short table is the end of a full game: its ranks and columns are raised until its top rank is the
    King, and the room on the left is padded with home runs that never move.

    The Moons leave their Aces out, and the first cell of each row takes only the 2 of that row's suit.
    """

    padding: int = 0  # columns
    row_suits: tuple[int, ...] = ()  # as places in SUITS; none if any suit may go in any row

    @classmethod
    def of(cls, board: Board) -> Frame:
        shape = board.shape
        aces = [board.row(row)[0] for row in range(ROWS) if shape.fixed_heads]
        return cls(KING - shape.top, tuple(SUITS.index(ace.suit) for ace in aces if ace))


PLAIN = Frame()
