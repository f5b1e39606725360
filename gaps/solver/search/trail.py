"""The way back from a table in a search to the position that it began at."""

from __future__ import annotations

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from gaps.core.moves import Move
from gaps.solver.search.frame import Frame
from gaps.solver.search.packed import Bytes, Indices, Moves, targets, unpack_move


class Trail(NamedTuple):
    """How each table of a layer was reached."""

    parents: NDArray[np.int32]
    cards: Bytes
    slots: Bytes

    @classmethod
    def of(cls, tables: Bytes, moves: Moves, chosen: Indices) -> Trail:
        """Return the trail of the chosen moves."""
        moves = moves.only(chosen)
        return cls(moves.table.astype(np.int32), moves.card, targets(tables, moves))


def line_to(index: int, trails: list[Trail], frame: Frame) -> tuple[Move, ...]:
    """Return the moves to one table of the last layer."""
    line = []
    for trail in reversed(trails):
        line.append(unpack_move(int(trail.cards[index]), int(trail.slots[index]), frame))
        index = int(trail.parents[index])
    return tuple(reversed(line))
