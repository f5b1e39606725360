"""Play arcade runs with the simulated players, and with the adviser's lines at the planner's pace.

python -m tools.bench.arcade [--runs N] [--first NUMBER] [--seconds S]
"""

from __future__ import annotations

import argparse
import random
from collections.abc import Callable, Sequence
from functools import partial
from statistics import median, quantiles

from tqdm import tqdm

from gaps.core.arcade.run import Run
from gaps.core.arcade.steps import END, RunEnding
from gaps.core.moves import REDEAL, Move
from gaps.core.position import Position
from gaps.solver.search.adviser import advise
from tools.training.players import CASUAL, MASHER, PLANNER, PLAYERS, play_round

NEWCOMER = MASHER._replace(name="newcomer", pace=3.0)
SLOW_CASUAL = CASUAL._replace(name="slow casual", pace=3.0)

_COLUMNS = (
    "Player",
    "Seconds a move",
    "Score",
    "Tables cleared",
    "First table cleared",
    "… at",
    "Length (quartiles)",
    "Longest",
    "Ended by the clock",
    "Finished",
)


def play_run(number: int, pace: float, line_from: Callable[[Position], Sequence[Move]]) -> Run:
    """A redeal takes as long as a move."""
    run = Run(number)
    while not run.is_over:
        stage = run.stage
        for move in line_from(run.game.position):
            run.take(run.time + pace, move)
        if run.stage == stage:
            run.take(run.time + pace, REDEAL if run.lives else END)
    return run


def summary(name: str, pace: float, runs: Sequence[Run]) -> str:
    def share(counts: Callable[[Run], object]) -> str:
        return f"{sum(bool(counts(run)) for run in runs) / len(runs):.1%}"

    first_clears = [run.steps[run.tallies[0].game.place - 1].time for run in runs if run.tallies]
    low, middle, high = map(_minutes, quantiles(run.time for run in runs))
    return _row(
        name.capitalize(),
        str(pace),
        f"{median(run.score for run in runs):,.0f}",
        f"{median(len(run.tallies) for run in runs):g}",
        share(lambda run: run.tallies),
        _minutes(median(first_clears)),
        f"{middle} ({low}–{high})",
        _minutes(max(run.time for run in runs)),
        share(lambda run: run.ending is RunEnding.CLOCK),
        share(lambda run: run.ending is RunEnding.FINISHED),
    )


def _minutes(seconds: float) -> str:
    return "{}:{:02}".format(*divmod(round(seconds), 60))


def _row(*cells: str) -> str:
    return f"| {' | '.join(cells)} |"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=200)
    parser.add_argument("--first", type=int, default=1, help="the first run's number")
    parser.add_argument(
        "--seconds", type=float, default=1.0, help="the adviser's, for a round; 0 leaves it out"
    )
    arguments = parser.parse_args()
    numbers = range(arguments.first, arguments.first + arguments.runs)
    entrants: list[tuple[str, float, Callable[[Position], Sequence[Move]]]] = [
        (player.name, player.pace, partial(play_round, player=player, rng=random.Random(0)))
        for player in (*PLAYERS, NEWCOMER, SLOW_CASUAL)
    ]
    if arguments.seconds:
        entrants.append(("adviser", PLANNER.pace, lambda position: advise(position, arguments.seconds).line))
    print(_row(*_COLUMNS), "|---" * len(_COLUMNS) + "|", sep="\n")
    for name, pace, line_from in entrants:
        runs = [play_run(number, pace, line_from) for number in tqdm(numbers, disable=None, leave=False)]
        print(summary(name, pace, runs), flush=True)


if __name__ == "__main__":
    main()
