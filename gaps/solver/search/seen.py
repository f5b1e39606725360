"""Two ways to remember which tables a search has met: a quick one, and an exact one for proofs."""

from __future__ import annotations

import numpy as np

from gaps.solver.search.frame import PLAIN, Frame
from gaps.solver.search.packed import Bytes, Hashes, Indices, cell_slots

_SERIAL_BITS = 22
_ENTRIES = 2**20


class SeenHashes:
    """It may forget a table, and once in a very long while it mistakes one for another."""

    def __init__(self) -> None:
        self._entries = np.zeros(_ENTRIES, dtype=np.uint64)

    def admit(self, hashes: Hashes) -> Indices:
        """Remember these, and say which were new; of equal ones, only one."""
        slots = hashes.view(np.int64) & (_ENTRIES - 1)
        # An entry is a hash's top bits and a serial number, which tells whose write was the last.
        serials = 2**_SERIAL_BITS
        entries = hashes >> _SERIAL_BITS << _SERIAL_BITS | np.arange(len(hashes), dtype=np.uint64)
        is_new = self._entries.take(slots) ^ entries >= serials
        self._entries[slots] = entries
        difference = self._entries.take(slots) ^ entries
        return np.flatnonzero(is_new & ((difference == 0) | (difference >= serials)))


class SeenTables:
    """It compares whole tables, so it never errs."""

    def __init__(self, frame: Frame = PLAIN) -> None:
        self._slots = cell_slots(frame)
        self._tables: set[bytes] = set()

    def admit(self, tables: Bytes) -> Indices:
        """Remember these, and say which were new; of equal ones, only one."""
        keys = tables.take(self._slots, axis=1).view(f"S{len(self._slots)}").ravel().tolist()
        new = {key: index for index, key in enumerate(keys) if key not in self._tables}
        self._tables.update(new)
        return np.fromiter(new.values(), dtype=np.intp, count=len(new))
