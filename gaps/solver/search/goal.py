"""Where a round should end: in a win, else at the best redeal, else with the most cards home."""

from __future__ import annotations

from functools import cache
from pathlib import Path

import numpy as np

from gaps.core.position import Position
from gaps.core.shape import FULL
from gaps.solver.advice import Ending
from gaps.solver.search.packed import Bytes, Floats
from gaps.solver.shipped import redeal_file

WIN_WORTH = 2.0


@cache
def _redeal_chances(path: Path) -> Floats:
    """The chance of winning the round after a redeal, indexed by the four home runs."""
    with np.load(path) as arrays:
        chances: Floats = arrays["chances"]
    return chances


class Goal:
    """A win is worth 2, a redeal between 0 and 1, and a table with neither less than 0."""

    def __init__(self, position: Position) -> None:
        self._chances = None if position.redeals_left == 0 else _redeal_chances(redeal_file(position.rules))
        self._any_time = position.rules.redeal_any_time

    def worth(self, runs: Bytes, live_gaps: Bytes) -> Floats:
        """What it is worth to end the round at each of some tables."""
        home = runs.sum(axis=0, dtype=np.uint8)
        worth: Floats = home.astype(np.float32) / len(FULL.cards) - 1
        if self._chances is not None:
            allowed = np.flatnonzero((live_gaps == 0) | self._any_time)
            worth[allowed] = self._chances[tuple(runs[:, allowed])]
        worth[home == len(FULL.cards)] = WIN_WORTH
        return worth

    def pull(self, runs: Bytes, live_gaps: Bytes) -> Floats:
        """What to add to the network's scores, to steer for a good ending when no win is in sight."""
        if self._chances is None:
            return np.asarray(runs.sum(axis=0), dtype=np.float32)
        pull: Floats = 20 * self._chances[tuple(runs)] - np.float32(0 if self._any_time else 4) * live_gaps
        return pull


def ending_of(worth: float) -> Ending:
    if worth == WIN_WORTH:
        return Ending.WIN
    return Ending.REDEAL if worth >= 0 else Ending.STOP
