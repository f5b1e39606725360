"""Give simulated players the puzzles that their ratings call for, with seeds that had no part in the ratings.

python -m tools.bench.puzzles [--players N]
"""

from __future__ import annotations

import argparse
import random
from statistics import fmean, median, stdev

from gaps.core.puzzles.standing import Standing
from gaps.core.puzzles.tries import DAY, Try
from tools.training.players import CASUAL, MASHER, PLANNER
from tools.training.puzzles.rated.thinkers import Solver, Thinker, wins

# None of these thinkers is on the panel.
LADDERS: tuple[tuple[Solver, ...], ...] = (
    (MASHER, CASUAL, PLANNER),
    tuple(map(Thinker, (3, 12, 24, 48, 100, 200, 400))),
)
SETTLING, CAREER = 30, 100  # puzzles

_A_DAY = 10  # puzzles
_COLUMNS = ("Player", "After 10", f"After {SETTLING}", f"After {CAREER}", "Settles at", "Then solves")


def career(solver: Solver, puzzles: int, rng: random.Random) -> Standing:
    standing = Standing([])
    while len(standing.history) < puzzles and (listing := standing.next_puzzle()):
        time = (len(standing.history) + rng.random()) * DAY / _A_DAY
        solved = bool(wins(listing.puzzle().game().position, solver, 1, rng))
        standing.add(Try(listing.id, time, solved, listing.rating))
    return standing


def _row(solver: Solver, players: int) -> list[str]:
    seeds = (random.Random(f"benchmark {solver.name} {number}") for number in range(players))
    histories = [career(solver, CAREER, rng).history for rng in seeds]
    ratings = ([history[after - 1].after.value for history in histories] for after in (10, SETTLING, CAREER))
    settled = median(1 + sum(not one.after.is_settled for one in history) for history in histories)
    solved = fmean(one.solved for history in histories for one in history[SETTLING:])
    spreads = (f"{fmean(values):,.0f} ± {stdev(values):.0f}" for values in ratings)
    return [solver.name.capitalize(), *spreads, f"{settled:.0f}", f"{solved:.0%}"]


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.bench.puzzles", description=__doc__)
    parser.add_argument("--players", type=int, default=30, help="of each kind")
    players = parser.parse_args().players
    print("|", " | ".join(_COLUMNS), "|\n" + "|---" * len(_COLUMNS) + "|")
    for ladder in LADDERS:
        for solver in ladder:
            print("|", " | ".join(_row(solver, players)), "|", flush=True)


if __name__ == "__main__":
    main()
