"""Every line from a position, less those that cannot matter. What a finished sweep never met cannot happen.

Most one-way moves can be played in either order, and one order is enough. So a gap that was passed over for
a later one *sleeps*: it is not filled until a move is made whose order with its own does matter.
"""

from collections.abc import Callable, Iterator

import numpy as np

from gaps.core.board import Board
from gaps.core.moves import Move
from gaps.core.position import Position
from gaps.solver.search.frame import Frame
from gaps.solver.search.packed import (
    LOW,
    SIZE,
    Bytes,
    Indices,
    Mask,
    Moves,
    cell_slots,
    hash_changes,
    hash_of,
    legal_moves,
    pack,
    play,
    sources,
    targets,
)
from gaps.solver.search.reach import Cells, Reach, card_codes, cells_of
from gaps.solver.search.seen import SeenTables
from gaps.solver.search.trail import Trail, line_to

_MOST_POSITIONS, _WIDEST = 2_000_000, 200_000  # in all, and in a layer; they bound the memory
_BATCH = 4000  # tables whose working arrays fit the processor's cache
_SIFT_EVERY = 2  # layers: a table's reach costs several times as much as making the table
_SCRAMBLE = np.uint64(0x9E3779B97F4A7C15)


class Sweep:
    """Visits every line of one round that can matter.

    `matters` picks the tables to go on from; two-way moves have no `Reach`, and keep all.
    """

    def __init__(self, position: Position, matters: Callable[[Reach], Mask]) -> None:
        self.is_complete = False
        self.frame, self._two_way, self._matters = Frame.of(position.board), position.rules.two_way, matters
        self._slots = cell_slots(self.frame)
        self._seen = SeenTables(_MOST_POSITIONS, len(self._slots) + np.uint64().itemsize)
        self._trails: list[Trail] = []

    def layers(self, board: Board, should_stop: Callable[[], bool]) -> Iterator[tuple[Bytes, Moves]]:
        """Yield the tables one move further on each time, and the moves that are played from them.

        Once complete it may go on from another board, and then leaves out all that it has met before.
        """
        self.is_complete, self._trails = False, []
        tables, asleep, slots, seen = pack(board), np.zeros(1, dtype=np.uint64), self._slots, self._seen
        hashes = hash_of(tables, card_codes(self.frame).ravel())
        while len(tables):
            moves = legal_moves(tables, self._two_way, self.frame)
            moves = moves.only(np.flatnonzero(cells_of(targets(tables, moves)) & asleep[moves.table] == 0))
            yield tables, moves
            if len(moves.card) > min(seen.room, _WIDEST) or should_stop():
                return
            after, asleep = play(tables, moves), self._asleep_after(tables, moves, asleep[moves.table])
            hashes = hashes[moves.table] ^ hash_changes(tables, moves)
            keys = np.hstack([after.take(slots, axis=1), asleep[:, None].view(np.uint8)])
            kept = seen.admit(keys, np.asarray(hashes ^ asleep * _SCRAMBLE >> 32, dtype=np.uint64))
            if not (self._two_way or len(self._trails) % _SIFT_EVERY):
                kept = self._sifted(kept, after, asleep, should_stop)
            self._trails.append(Trail.of(tables, moves, kept))
            tables, hashes, asleep = after.take(kept, axis=0), hashes[kept], asleep[kept]
        self.is_complete = True

    def line_to(self, table: int) -> tuple[Move, ...]:
        """Return the moves to one table of the latest layer."""
        return line_to(table, self._trails, self.frame)

    def _asleep_after(self, tables: Bytes, moves: Moves, asleep: Cells) -> Cells:
        """Return the gaps that sleep after each move."""
        if self._two_way:
            return asleep
        slots = targets(tables, moves)
        # Gaps take turns in reading order, but the starts of rows go last, and so never sleep.
        turn = cells_of(slots) * (slots & LOW != self.frame.padding + 1)
        on_offer = np.zeros(len(tables), dtype=np.uint64)
        np.add.at(on_offer, moves.table, turn)
        passed_over = on_offer[moves.table] & turn - 1
        # A move wakes the gap right of its card, and the gap that takes the card which it goes beside.
        two_below = tables.take(moves.table * SIZE + moves.card - 2)
        woken = cells_of(sources(tables, moves) + 1) | cells_of(two_below + 1)
        return np.asarray((asleep | passed_over) & ~woken)

    def _sifted(self, new: Indices, tables: Bytes, asleep: Cells, should_stop: Callable[[], bool]) -> Indices:
        """Return the new tables that matter, and whose gaps can all wake.

        A gap that never can might as well have been filled first, which another line has done.
        """
        keep = np.ones(len(new), dtype=np.bool_)
        for start in range(0, len(new), _BATCH):
            if should_stop():
                break
            batch = new[start : start + _BATCH]
            reach = Reach.of(tables.take(batch, axis=0), asleep[batch], self.frame)
            keep[start : start + _BATCH] = reach.all_wake & self._matters(reach)
        return new[keep]
