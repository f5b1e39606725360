"""Play arcade runs with the simulated players, and print the tables of docs/guide/figures.md.

python -m tools.bench.arcade [players] [perks] [builds] [--runs N] [--first NUMBER]
"""

from __future__ import annotations

import argparse
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import count, islice
from statistics import fmean, geometric_mean, median, quantiles

from tqdm import tqdm

from gaps.core.arcade.edition import SECOND
from gaps.core.arcade.perks import PERKS, Perk
from gaps.core.arcade.run import Run
from gaps.core.arcade.steps import Choice, RunEnding
from gaps.play.wording.names import clock
from gaps.play.wording.perks import name
from tools.bench.arcade_players import Chooser, at_random, declining, opening_with, play_run, well
from tools.training.players import CASUAL, MASHER, PLANNER, Player

NEWCOMER = MASHER._replace(name="newcomer", pace=3.0)
SLOW_CASUAL = CASUAL._replace(name="slow casual", pace=3.0)

_CHOOSERS: dict[str, Chooser] = {"nothing": declining, "at random": at_random, "well": well}
_ENTRANTS = (
    (MASHER, "at random"),
    (MASHER, "well"),
    (CASUAL, "nothing"),
    (CASUAL, "at random"),
    (CASUAL, "well"),
    (PLANNER, "at random"),
    (PLANNER, "well"),
    (NEWCOMER, "at random"),
    (SLOW_CASUAL, "at random"),
)
_BUILDS = (
    ("wild", "park", "purist"),
    ("swap", "slide", "two-way"),
    ("haste", "phoenix", "brink"),
    ("magnet", "park", "second-wind"),
    ("wild", "park", "showman"),
    ("long-chain", "unaided", "phoenix"),
    ("hearts", "rows", "rainbow"),
)
Rows = Iterator[Sequence[str]]


def players(numbers: range) -> Rows:
    yield (
        *("Player", "Chooses", "Score", "Tables cleared", "Last paid most"),
        *("Length (quartiles)", "Longest", "Ended by the clock", "Finished"),
    )
    for player, chooses in _ENTRANTS:
        runs = _played(numbers, player, _CHOOSERS[chooses])
        low, middle, high = map(clock, quantiles(run.time for run in runs))
        yield (
            player.name.capitalize(),
            chooses,
            _score(runs),
            f"{median(len(run.tallies) for run in runs):g}",
            _share(map(_last_paid_most, runs)),
            f"{middle} ({low}–{high})",
            clock(max(run.time for run in runs)),
            _share(run.ending is RunEnding.CLOCK for run in runs),
            _share(run.ending is RunEnding.FINISHED for run in runs),
        )


def perks(numbers: range) -> Rows:
    """At each offer that a casual player who chooses well meets, the run is played out all four ways."""
    gains: dict[Perk, list[float]] = defaultdict(list)
    wins: dict[Perk, list[bool]] = defaultdict(list)
    for run in tqdm(_played(numbers, CASUAL, well), disable=None, leave=False):
        chosen = [step.perk for _, step in run.steps if isinstance(step, Choice)]
        for made, taken in enumerate(chosen):
            scores = {
                perk: play_run(run.number, CASUAL, opening_with([*chosen[:made], perk])).score
                for perk in (*SECOND.offer(run.number, made + 1), None)
                if perk is not taken
            } | {taken: run.score}
            for perk in SECOND.offer(run.number, made + 1):
                gains[perk].append(scores[perk] / scores[None])
                wins[perk].append(all(scores[perk] > scores[other] for other in scores if other is not perk))
    yield "Perk", "Offers", "Score against declining", "Best of its offer"
    for perk in filter(gains.__contains__, PERKS.values()):
        yield name(perk), str(len(gains[perk])), f"×{geometric_mean(gains[perk]):.2f}", _share(wins[perk])


def builds(numbers: range) -> Rows:
    """Each on the first runs whose first offers allow it."""
    yield "First three perks", "Score", "Best tenth from"
    for ids in _BUILDS:
        build = [PERKS[id] for id in ids]
        allowing = (number for number in count(numbers.start) if _offers(number, build))
        runs = _played(list(islice(allowing, len(numbers))), CASUAL, opening_with(build))
        tenth = quantiles((run.score for run in runs), n=10)[-1]
        yield ", ".join(map(name, build)), _score(runs), f"{tenth:,.0f}"


_TABLES: dict[str, Callable[[range], Rows]] = {"players": players, "perks": perks, "builds": builds}


def _played(numbers: Sequence[int], player: Player, choose: Chooser) -> list[Run]:
    return [play_run(number, player, choose) for number in tqdm(numbers, disable=None, leave=False)]


def _offers(number: int, build: Sequence[Perk]) -> bool:
    return all(perk in SECOND.offer(number, stage) for stage, perk in enumerate(build, 1))


def _last_paid_most(run: Run) -> bool:
    cleared = run.table_points[: len(run.tallies)]
    return bool(cleared) and all(points < cleared[-1] for points in cleared[:-1])


def _score(runs: Sequence[Run]) -> str:
    return f"{median(run.score for run in runs):,.0f}"


def _share(facts: Iterable[bool]) -> str:
    return f"{fmean(facts):.0%}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("tables", nargs="*", help=f"of {', '.join(_TABLES)}; by default all")
    parser.add_argument("--runs", type=int, default=200)
    parser.add_argument("--first", type=int, default=1, help="the first run's number")
    arguments = parser.parse_args()
    if unknown := set(arguments.tables) - set(_TABLES):
        parser.error(f"there is no table of {', '.join(sorted(unknown))}")
    for table in arguments.tables or _TABLES:
        for index, row in enumerate(_TABLES[table](range(arguments.first, arguments.first + arguments.runs))):
            print(f"| {' | '.join(row)} |", flush=True)
            if not index:
                print("|---" * len(row) + "|")
        print()


if __name__ == "__main__":
    main()
