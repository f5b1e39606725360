"""Play arcade runs with the simulated players, and print the tables of docs/guide/figures.md.

python -m tools.bench.arcade [first] [ladder] [top] [middle] [twists] [offers] [--runs N] [--first NUMBER]
"""

from __future__ import annotations

import argparse
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache
from itertools import pairwise
from math import sqrt
from statistics import fmean, median, quantiles
from typing import NamedTuple

from tqdm import tqdm

from gaps.core.arcade.edition import NEWEST
from gaps.core.arcade.perks import Family, Perk
from gaps.core.arcade.run import Run
from gaps.core.arcade.steps import RunEnding
from gaps.play.wording.names import clock
from gaps.play.wording.perks import name
from tools.bench.arcade_players import Chooser, at_random, minding_the_twist, only, play_run, well
from tools.training.players import CASUAL, MASHER, PLANNER, Player

NEWCOMER = MASHER._replace(name="newcomer", pace=3.0)
SLOW_CASUAL = CASUAL._replace(name="slow casual", pace=3.0)
TOP = len(NEWEST.levels)
MIDDLE = (TOP + 1) // 2
LONG = MIDDLE + 1  # the first level of eight tables, six of them twisted

_CHOOSERS: dict[str, Chooser] = {
    "at random": at_random,
    "well": well,
    "only powers": only(Family.POWER),
    "only scoring": only(Family.SCORING),
}
Rows = Iterator[Sequence[object]]


class Outcome(NamedTuple):
    """What is kept of a run that has been played."""

    ending: RunEnding | None
    score: int
    time: float

    @property
    def won(self) -> bool:
        return self.ending is RunEnding.FINISHED


def first(numbers: range) -> Rows:
    """How the players who take 3 s a move do at the first level."""
    return _players(_part(numbers, 2), 1, (SLOW_CASUAL, "at random"), (NEWCOMER, "at random"))


def ladder(numbers: range) -> Rows:
    """How often each level is won with random picks."""
    yield "Level", "Planner wins", "Of the level below", "Length of a win", "Casual wins", "Slow casual wins"
    below = 0.0
    for level, hardship in enumerate(NEWEST.levels, 1):
        wins = [each for each in _played(numbers, level, PLANNER, "at random") if each.won]
        casuals = (_played(_part(numbers, 4), level, player, "at random") for player in (CASUAL, SLOW_CASUAL))
        yield (
            f"{level} {name(hardship)}",
            f"{len(wins) / len(numbers):.1%}",
            f"×{len(wins) / below:.2f}" if below else "",
            clock(median(each.time for each in wins)) if wins else "",
            *(_share(each.won for each in outcomes) for outcomes in casuals),
        )
        below = len(wins)


def top(numbers: range) -> Rows:
    """How the planner does at the top level."""
    return _players(numbers, TOP, (PLANNER, "well"))


def middle(numbers: range) -> Rows:
    """Whether thought and points pay at the middle level."""
    builds = [
        (player, chooses) for player in (CASUAL, PLANNER) for chooses in ("only powers", "only scoring")
    ]
    return _players(_part(numbers, 2), MIDDLE, (MASHER, "at random"), (CASUAL, "at random"), *builds)


def twists(numbers: range) -> Rows:
    """What the planner gains by minding the coming twist. The gain is small, so it takes twice the runs."""
    twice = range(numbers.start, numbers.start + 2 * len(numbers))
    pairs = [_with_and_without_minding(number) for number in tqdm(twice, disable=None, leave=False)]
    gained = sum(minding.won > blind.won for minding, blind in pairs)
    lost = sum(minding.won < blind.won for minding, blind in pairs)
    yield "Level", "Runs", "Wins choosing well", "Minding the twist", "Gained", "Lost", "Standard errors"
    yield (
        LONG,
        len(pairs),
        _share(blind.won for _, blind in pairs),
        _share(minding.won for minding, _ in pairs),
        gained,
        lost,
        f"{(gained - lost) / sqrt(gained + lost or 1):.1f}",
    )


def offers(numbers: range) -> Rows:
    """How many perks a run of the middle level offers, and how many of them the next run offers too."""
    stages = range(1, NEWEST.last_stage(MIDDLE))
    offered = [{perk for stage in stages for perk in NEWEST.offer(number, stage)} for number in numbers]
    shared = median(len(one & other) / len(one) for one, other in pairwise(offered))
    yield "Perks", "Offered in a run", "Shared with another run"
    yield len(NEWEST.perks), f"{median(map(len, offered)):g}", f"{shared:.0%}"


_TABLES: dict[str, Callable[[range], Rows]] = {
    table.__name__: table for table in (first, ladder, top, middle, twists, offers)
}


def _players(numbers: range, level: int, *entrants: tuple[Player, str]) -> Rows:
    yield f"At level {level}", "Chooses", "Runs", "Wins", "Ended by the clock", "Score", "Length (quartiles)"
    for player, chooses in entrants:
        outcomes = _played(numbers, level, player, chooses)
        low, half, high = map(clock, quantiles(each.time for each in outcomes))
        yield (
            player.name.capitalize(),
            chooses,
            len(outcomes),
            _share(each.won for each in outcomes),
            _share(each.ending is RunEnding.CLOCK for each in outcomes),
            f"{median(each.score for each in outcomes):,.0f}",
            f"{half} ({low}–{high})",
        )


@cache
def _played(numbers: range, level: int, player: Player, chooses: str) -> list[Outcome]:
    return [
        _outcome(number, level, player, _CHOOSERS[chooses])
        for number in tqdm(numbers, disable=None, leave=False)
    ]


def _outcome(number: int, level: int, player: Player, choose: Chooser) -> Outcome:
    run = play_run(number, level, player, choose)
    return Outcome(run.ending, run.score, run.time)


def _with_and_without_minding(number: int) -> tuple[Outcome, Outcome]:
    """Play a run both ways, or just once if the two would choose alike."""
    agreed = []

    def blindly(run: Run) -> Perk:
        agreed.append(well(run) is minding_the_twist(run))
        return well(run)

    blind = _outcome(number, LONG, PLANNER, blindly)
    return blind if all(agreed) else _outcome(number, LONG, PLANNER, minding_the_twist), blind


def _part(numbers: range, parts: int) -> range:
    """Return the first of that many parts, for a figure that needs fewer runs."""
    return numbers[: max(len(numbers) // parts, 2)]


def _share(facts: Iterable[bool]) -> str:
    return f"{fmean(facts):.1%}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("tables", nargs="*", help=f"of {', '.join(_TABLES)}; by default all")
    parser.add_argument("--runs", type=int, default=1000)
    parser.add_argument("--first", type=int, default=10_001, help="the first run's number")
    arguments = parser.parse_args()
    if unknown := set(arguments.tables) - set(_TABLES):
        parser.error(f"there is no table of {', '.join(sorted(unknown))}")
    for table in arguments.tables or _TABLES:
        for index, row in enumerate(_TABLES[table](range(arguments.first, arguments.first + arguments.runs))):
            print(f"| {' | '.join(map(str, row))} |", flush=True)
            if not index:
                print("|---" * len(row) + "|")
        print()


if __name__ == "__main__":
    main()
