"""Two ways to remember which tables a search has met: a quick one, and an exact one for proofs."""

import numpy as np

from gaps.solver.search.packed import Bytes, Hashes, Indices

_SERIAL_BITS = 22
_ENTRIES = 2**20


class SeenHashes:
    """The tables met, by hash. It may forget one, and very rarely it mistakes one for another."""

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
    """The tables met, kept whole, so that it never errs. A hash only says where to start looking."""

    def __init__(self, capacity: int, size: int) -> None:
        """A table is given as `size` bytes, a multiple of four."""
        # The system supplies only the pages that get written. Entry 0 stands for an empty place.
        self._cells = np.empty((1 + capacity, size), dtype=np.uint8)
        self._places = np.zeros(2 ** (capacity.bit_length() + 1), dtype=np.int32)
        self._count = 1

    @property
    def room(self) -> int:
        """How many more tables it can take."""
        return len(self._cells) - self._count

    def admit(self, tables: Bytes, hashes: Hashes) -> Indices:
        """Remember these, and say which were new; of equal ones, only one. All must fit in `room`."""
        first, mask = self._count, len(self._places) - 1
        # All are written down for now, so that they can be compared with one another too.
        self._cells[first : first + len(tables)] = tables
        words = self._cells.view(np.uint32)
        places = hashes.view(np.int64) & mask
        waiting = np.arange(len(tables))
        while len(waiting):
            at = places.take(waiting)
            is_free = self._places.take(at) == 0
            self._places[at[is_free]] = first + waiting[is_free]
            holders = self._places.take(at)
            others = np.flatnonzero(holders != first + waiting)
            waiting, holders = waiting.take(others), holders.take(others)
            waiting = waiting[
                (words.take(holders, axis=0) != words.take(first + waiting, axis=0)).any(axis=1)
            ]
            places[waiting] = (places.take(waiting) + 1) & mask
        new = np.flatnonzero(self._places.take(places) == first + np.arange(len(tables)))
        self._count += len(new)
        self._cells[first : self._count] = self._cells.take(first + new, axis=0)
        self._places[places.take(new)] = np.arange(first, self._count)
        return new
