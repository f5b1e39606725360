"""Where a round should end: in a win, else at the best redeal, else with the most cards home."""

from functools import cache
from pathlib import Path

import numpy as np

from gaps.core.board import Board
from gaps.core.moves import ROWS
from gaps.core.position import Position
from gaps.core.shape import FULL
from gaps.solver.advice import WIN_WORTH, Ending
from gaps.solver.search.frame import Frame
from gaps.solver.search.packed import Bytes, Floats
from gaps.solver.shipped import redeal_file


@cache
def _redeal_chances(path: Path, padding: int, has_free_suits: bool) -> Floats:
    """Return the chance of winning the round after a redeal, by the four home runs with their padding."""
    with np.load(path) as arrays:
        chances: Floats = arrays["chances"]
    if has_free_suits and not padding:
        return chances
    # The table was learnt on 13 columns, where an empty row takes any 2. That freedom is worth a lot,
    # so it is taken out of the odds, and put back where the rows of this shape have it.
    odds, runs = chances / (1 - chances), np.indices(chances.shape)
    begun = odds[tuple(np.maximum(runs, 1))]
    if has_free_suits:
        freedom = np.array([odds[(0,) * empty + (1,) * (ROWS - empty)] for empty in range(ROWS + 1)])
        begun *= (freedom / freedom[0])[(runs == padding).sum(axis=0)]
    return np.asarray(begun / (1 + begun), dtype=np.float32)


class Goal:
    """What the endings of a round are worth. All runs here include their frame's padding."""

    def __init__(self, position: Position) -> None:
        frame = Frame.of(position.board)
        chances = _redeal_chances(redeal_file(position.rules), frame.padding, not frame.row_suits)
        self._chances = None if position.redeals_left == 0 else chances
        self._padding = frame.padding
        self._any_time = position.rules.redeal_any_time

    def worth(self, runs: Bytes, live_gaps: Bytes) -> Floats:
        """Return what it is worth to end the round at each of some tables."""
        home = runs.sum(axis=0, dtype=np.uint8)
        worth: Floats = np.divide(home, len(FULL.cards), dtype=np.float32) - np.float32(1)
        if self._chances is not None:
            allowed = np.flatnonzero((live_gaps == 0) | self._any_time)
            worth[allowed] = self._chances[tuple(runs[:, allowed])]
        worth[home == len(FULL.cards)] = WIN_WORTH
        return worth

    def worth_when_over(self, board: Board) -> float:
        """Return what a table is worth if no move there leads anywhere."""
        runs = np.array(board.runs, dtype=np.uint8)[:, None] + self._padding
        return float(self.worth(runs, live_gaps=np.zeros(1, dtype=np.uint8))[0])

    def pull(self, runs: Bytes, live_gaps: Bytes) -> Floats:
        """Return what to add to the network's scores, to steer for a good ending with no win in sight."""
        if self._chances is None:
            return np.asarray(runs.sum(axis=0), dtype=np.float32)
        pull: Floats = 20 * self._chances[tuple(runs)] - np.float32(0 if self._any_time else 4) * live_gaps
        return pull


def ending_of(worth: float) -> Ending:
    """Return the kind of ending that has this worth."""
    if worth == WIN_WORTH:
        return Ending.WIN
    return Ending.REDEAL if worth >= 0 else Ending.STOP
