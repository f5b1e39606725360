"""Where one-way moves could ever take each card in this round, or further.

Let a card lie in all the cells that it may reach at once, and let a cell that may once be a gap stay one.
What cannot happen even so cannot happen at all. A set of cells is a 64-bit word, with a bit for each slot.
"""

from __future__ import annotations

from itertools import combinations
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from gaps.core.moves import ROWS
from gaps.core.shape import FULL
from gaps.solver.search.frame import Frame
from gaps.solver.search.packed import (
    CARD_CODES,
    LOW,
    SLOTS,
    STRIDE,
    Bytes,
    Indices,
    Mask,
    Reader,
    gap_slots,
    has_card_above,
)

Cells = NDArray[Any]  # always uint64

_FIRST_SLOTS = sum(1 << slot for slot in range(1, SLOTS, STRIDE))
_GROUPS_OF_SUITS = [list(group) for size in range(ROWS) for group in combinations(range(ROWS), size + 1)]
_union = np.bitwise_or.reduce


def cells_of(slots: Bytes) -> Cells:
    """Return each slot as a set of one cell."""
    return np.left_shift(1, slots, dtype=np.uint64, casting="unsafe")


def card_codes(frame: Frame) -> Bytes:
    """Return the cards' codes by rank and suit, without the padding."""
    return CARD_CODES.reshape(ROWS, -1).T[frame.padding :]


def _heads(frame: Frame) -> Cells:
    """Return, for each suit, where its 2 may start a row."""
    heads = [_FIRST_SLOTS] * ROWS
    for row, suit in enumerate(frame.row_suits):
        heads[suit] = 1 << row * STRIDE + 1
    return np.array(heads, dtype=np.uint64)[:, None] << frame.padding


class Reach(NamedTuple):
    """Where each card lies and may go. The arrays of cells run over ranks, suits and tables."""

    lying: Cells
    targets: Cells  # where each card may be moved to
    all_wake: Mask  # every sleeping gap may come to be used
    frame: Frame

    @classmethod
    def of(cls, tables: Bytes, asleep: Cells, frame: Frame) -> Reach:
        """Work out each table's reach.

        A gap that is `asleep` takes nothing until its card, or the one on its left, has been disturbed.
        """
        read, slots, heads = Reader(tables), gap_slots(tables), _heads(frame)
        lying = cells_of(tables.T[card_codes(frame)])
        takers = read[slots - 1] + 1
        alarms = cells_of(slots - 1) | cells_of(read[takers] + 1) * has_card_above(takers)
        gaps = _ever_open(lying, cells_of(slots), asleep, alarms, heads)
        targets = np.empty_like(lying)
        for rank in range(len(lying)):
            np.bitwise_and((lying[rank - 1] | targets[rank - 1]) << 1 if rank else heads, gaps, targets[rank])
        return cls(lying, targets, asleep & ~gaps == 0, frame)

    def may_be_won(self) -> Mask:
        """Mark the tables for which a win is not ruled out."""
        return _has_a_row_each(self.lying | self.targets, self.frame)


def won(tables: Bytes, frame: Frame) -> Indices:
    """Return the indices of the tables that are won."""
    tidy = np.flatnonzero((gap_slots(tables) & LOW == FULL.columns).all(axis=0))
    return tidy[_has_a_row_each(cells_of(tables[tidy].T[card_codes(frame)]), frame)] if len(tidy) else tidy


def _has_a_row_each(cells: Cells, frame: Frame) -> Mask:
    """Whether each suit can lie in order in a row of its own: any few of them must have as many rows."""
    columns = np.arange(len(cells), dtype=np.uint64)[:, None, None]
    rows = np.bitwise_and.reduce(cells >> columns) & _heads(frame)
    enough = [np.bitwise_count(_union(rows[suits])) >= len(suits) for suits in _GROUPS_OF_SUITS]
    return np.asarray(np.all(enough, axis=0))


def _ever_open(lying: Cells, gaps: Cells, asleep: Cells, alarms: Cells, heads: Cells) -> Cells:
    """Return the cells that may be gaps. Each of the `gaps` that sleeps wakes once one of its `alarms` is."""
    found = _union(gaps) & ~asleep
    growing, is_open = np.arange(len(found)), found.copy()
    while len(growing):
        before, wanted = is_open.copy(), heads
        for cards in lying:
            targets = wanted & is_open
            is_open |= _union(cards * (targets != 0))
            targets |= cards
            wanted = np.left_shift(targets, 1, out=targets)
        is_open |= _union(gaps * (alarms & is_open != 0))
        left = np.flatnonzero(is_open != before)
        if 3 * len(left) <= 2 * len(growing):
            found[growing] = is_open
            growing, is_open, lying, gaps, alarms = (
                each.take(left, axis=-1) for each in (growing, is_open, lying, gaps, alarms)
            )
    return np.asarray(found)
