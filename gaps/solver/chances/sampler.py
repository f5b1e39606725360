"""Estimates of the chance from many positions, which grow surer as more playouts are made."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from itertools import groupby

import numpy as np

from gaps.core.moves import Move, Step
from gaps.core.position import Position
from gaps.solver.advice import CancelledError
from gaps.solver.analysis import Judgement
from gaps.solver.chances.playouts import MOST_PLAYOUTS, MOST_REDEALS, chance_at_end, play_positions
from gaps.solver.search.packed import Floats

_BATCH = 8192  # playouts; more would fall out of the processor's cache, and be slow to cancel


class Sampler:
    """Keeps the result of every playout. One that is `fresh` shares no playout with one that is not."""

    def __init__(self, cancelled: Callable[[], bool], *, fresh: bool = False) -> None:
        self.results: dict[Position, Floats] = defaultdict(lambda: np.zeros(0, np.float32))
        self.homes: dict[Position, float] = {}  # the average of cards home at the end of the round
        self.moves_made = 0
        self._cancelled, self._first = cancelled, fresh * MOST_PLAYOUTS // 2

    def sample(self, positions: Iterable[Position], count: int) -> None:
        """Bring each position's playouts up to that many."""
        count = min(count, MOST_PLAYOUTS // 2)
        waiting = [each for each in dict.fromkeys(positions) if len(self.results[each]) < count]
        for made, group in groupby(sorted(waiting, key=self._made), self._made):
            alike, size = list(group), _BATCH // (count - made)
            for start in range(0, len(alike), size):
                self._play(alike[start : start + size], range(self._first + made, self._first + count))

    def judge(self, position: Position, step: Step, place: int = 0) -> Judgement:
        """Compare a step with the legal moves, by the playouts made of the tables that those lead to."""
        results: dict[Step, Floats] = {move: self.results[after] for move, after in options(position).items()}
        if not isinstance(step, Move):
            results[step] = np.full(MOST_PLAYOUTS, redeal_chance(position))
        count = min(map(len, results.values()))
        chances = {move: float(found[:count].mean()) for move, found in results.items()}
        # Playouts of one number share their whims, so they are compared in pairs.
        gains = results[max(chances, key=chances.__getitem__)][:count] - results[step][:count]
        return Judgement(position, step, chances, float(gains.std()) / count**0.5, place)

    def _made(self, position: Position) -> int:
        return len(self.results[position])

    def _play(self, positions: list[Position], numbers: range) -> None:
        if self._cancelled():
            raise CancelledError
        played = play_positions(positions, numbers)
        self.moves_made += sum(len(moves) for _, moves in played.turns)
        for position, runs in zip(positions, np.split(played.runs, len(positions), axis=1), strict=True):
            found = chance_at_end(position.rules, position.redeals_left, runs)
            homes = self.homes.get(position, 0) * self._made(position) + float(runs.sum())
            self.results[position] = np.append(self.results[position], found)
            self.homes[position] = homes / self._made(position)


def options(position: Position) -> dict[Move, Position]:
    """Each legal move, and the position that it leads to."""
    return {move: position.after(move) for move in position.legal_moves}


def redeal_chance(position: Position) -> float:
    """The chance if this table is redealt as it stands. It counts an extra redeal as one that was left."""
    left = position.redeals_left
    return float(
        chance_at_end(position.rules, MOST_REDEALS + 1 if left is None else left or 1, position.board.runs)
    )
