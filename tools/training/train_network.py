"""Train the solver's network from nothing, by self-play on random tables.

OPENBLAS_NUM_THREADS=1 python -m tools.training.train_network classic|two-way [--seed N] [--output FILE]
"""

from __future__ import annotations

import argparse
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np

from gaps.core.rules import GapPlacement
from gaps.solver.search.network import Network
from gaps.solver.search.packed import SIZE
from gaps.solver.shipped import network_file
from tools.training.learner import Learner
from tools.training.native import LESSON_SIZE, play_rounds
from tools.training.tables import first_deals, random_runs, redealt_tables

_ROUNDS, _BATCH = 500, 768  # rounds in a generation; lessons in a gradient step
_REUSE = 3  # how often a lesson is drawn, on average
_REMEMBERED_SHARE = 0.6  # of all lessons so far, the newest


class Phase(NamedTuple):
    generations: int
    width: int
    first_deals: int  # the other rounds start after a redeal, which even an untrained network sometimes wins
    rate: float


CLASSIC_PHASES = [
    Phase(30, 20, 0, 3e-3),
    Phase(40, 30, 300, 3e-3),
    *[Phase(60, 50, 425, 2e-3)] * 3,
    *[Phase(50, 120, 425, 1.5e-3)] * 3,
    Phase(40, 250, 425, 1e-3),
    Phase(30, 250, 425, 4e-4),
]
TWO_WAY_PHASES = [
    Phase(15, 10, 0, 3e-3),
    Phase(40, 20, 400, 3e-3),
    Phase(40, 30, 400, 2e-3),
    Phase(20, 40, 400, 7e-4),
]


def train(phases: Sequence[Phase], two_way: bool, seed: int) -> Iterator[tuple[Network, float]]:
    """After each phase, the network and the share of first deals that it won."""
    rng = np.random.default_rng(seed)
    learner = Learner(rng, two_way)
    # Room for the most there could be; the system only supplies the pages that get written.
    memory = np.empty(
        (sum(phase.generations for phase in phases) * _ROUNDS * 64, LESSON_SIZE, SIZE), np.uint8
    )
    stored = 0
    for phase in phases:
        wins = 0
        for _ in range(phase.generations):
            redeals = redealt_tables(
                random_runs(_ROUNDS - phase.first_deals, rng), GapPlacement.AFTER_RUNS, rng
            )
            tables = np.concatenate([first_deals(phase.first_deals, rng), redeals])
            outcomes, lessons = play_rounds(tables, learner.network(), two_way, phase.width)
            wins += int(np.count_nonzero(outcomes["length"][: phase.first_deals]))
            lessons = lessons[::2]  # neighbouring layers teach much the same
            memory[stored : stored + len(lessons)] = lessons
            stored += len(lessons)
            for _ in range(1 + len(lessons) * _REUSE // _BATCH):
                drawn = rng.integers(int(stored * (1 - _REMEMBERED_SHARE)), stored, _BATCH)
                learner.learn(memory[drawn], phase.rate)
        yield learner.network(), wins / max(1, phase.generations * phase.first_deals)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rules", choices=["classic", "two-way"])
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--output", type=Path, help="default: the file that the game uses")
    arguments = parser.parse_args()
    two_way = arguments.rules == "two-way"
    phases = TWO_WAY_PHASES if two_way else CLASSIC_PHASES
    for phase, (network, won) in zip(phases, train(phases, two_way, arguments.seed), strict=True):
        network.save(arguments.output or network_file(two_way))
        print(f"width {phase.width}: won {won:.1%} of first deals", flush=True)


if __name__ == "__main__":
    main()
