"""Which tables stay in the beam."""

from collections.abc import Callable
from time import perf_counter

import numpy as np

from gaps.solver.search.packed import CARD_CODES, SIZE, SLOTS, Bytes, Floats, Moves, sources, targets

MOST_MOVES = 150
WIDEST = 80_000  # bounds the memory
CROWDING_PENALTY = 0.6

_WIDENS_UNTIL, _NARROWS_FROM, _HALVING_MOVES, _LEAST_SHARE = 30, 78, 9, 0.15
_NARROWEST = 20
_LONG_WIN = 115  # moves; few wins are longer
_MOVES_PER_CARD = 1.5  # a table with cards home is treated as that far into a round
_SAMPLE = 400
_FIRST_PLACES = np.arange(SLOTS, SIZE, dtype=np.uint16) * SLOTS


def _share(depth: int) -> float:
    """Return the share of its greatest width that a beam needs. Rounds are decided in the middle game."""
    widening, narrowing = (depth + 1) / _WIDENS_UNTIL, 2 ** ((_NARROWS_FROM - depth) / _HALVING_MOVES)
    return max(min(1.0, widening, narrowing), _LEAST_SHARE)


def width_at(depth: int, width: int) -> int:
    """Return how many tables a beam of some greatest width keeps after `depth` moves."""
    return max(int(width * _share(depth)), min(width, _NARROWEST))


def at_most(width: int, played: int = 0) -> Callable[[int, int], int]:
    """Return the widths of a beam that starts some moves into a round."""
    return lambda depth, _parents: width_at(depth + played, width)


class Pace:
    """Chooses each layer's width so that a search ends at a deadline, however fast or busy the machine is."""

    def __init__(self, deadline: float, home: int) -> None:
        self._head_start = int(home * _MOVES_PER_CARD)
        self._deadline = deadline
        self._last_call = perf_counter()
        self._recent_seconds = self._recent_tables = 0.0

    def __call__(self, depth: int, parents: int) -> int:
        now, depth = perf_counter(), depth + self._head_start
        self._recent_seconds = 0.7 * self._recent_seconds + now - self._last_call
        self._recent_tables = 0.7 * self._recent_tables + parents
        self._last_call = now
        affordable = (self._deadline - now) * self._recent_tables / max(self._recent_seconds, 1e-4)
        shares_left = sum(map(_share, range(depth, max(_LONG_WIN, depth + 8))))
        return width_at(depth, int(min(max(affordable / shares_left, _NARROWEST), WIDEST)))


def crowding(parents: Bytes, moves: Moves) -> Floats:
    """Return a penalty for the table after each move: the share of the beam with each card where it is.

    Without it the beam fills up with variations on one idea, and they all fail for the same reason.
    """
    places = parents[:, SLOTS:] + _FIRST_PLACES
    sample = places[:: 1 + len(places) // _SAMPLE, CARD_CODES - SLOTS]
    shares = np.bincount(sample.ravel(), minlength=SIZE * SLOTS).astype(np.float32)
    shares *= CROWDING_PENALTY / len(sample)
    totals = shares.take(places) @ np.ones(SIZE - SLOTS, dtype=np.float32)
    card = moves.card.astype(np.intp) * SLOTS
    change = shares.take(card + targets(parents, moves)) - shares.take(card + sources(parents, moves))
    penalties: Floats = totals.take(moves.table) + change
    return penalties
