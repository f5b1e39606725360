"""The simulated players in an arcade run: what they choose, and how long they take."""

from __future__ import annotations

import random
from collections.abc import Callable, Sequence
from dataclasses import replace

from gaps.core.arcade.edition import NEWEST
from gaps.core.arcade.perks import Family, Perk
from gaps.core.arcade.run import Run
from gaps.core.arcade.steps import END, Choice, RunStep, Use
from gaps.core.moves import REDEAL
from tools.training.players import PLANNER, Player, play_round
from tools.training.powers import power_to_use, way_home

Chooser = Callable[[Run, Player], Perk | None]

POWER_PACE = 2  # a power takes as long as that many moves
UNAIDED_PACE = 1.4  # times as slow, when nothing shows which cards can move

# What a perk adds to the logarithm of the score, in hundredths: taken first; taken fifth or later; and more
# when short of a life, with an empty clock, for each power held, and for the planner. Fitted by least squares
# to runs played out with and without each perk, on other draws of tables and offers than the benchmark's.
_WORTH = {
    "swap": (49, 35, 11, -21, -10, 0),
    "wild": (50, 27, 13, -42, -8, 13),
    "magnet": (50, 33, 1, -42, -5, -15),
    "park": (66, 38, 7, -12, -12, -8),
    "slide": (55, 29, 7, -25, -12, -16),
    "hop": (43, 19, 9, -26, -8, -4),
    "second-wind": (62, 37, 4, -25, -9, -29),
    "hearts": (48, 30, -5, -15, 0, 3),
    "rows": (45, 25, -8, -8, 0, -2),
    "avalanche": (27, 12, -2, -3, 1, 3),
    "rainbow": (44, 32, -6, -10, -3, 0),
    "showman": (29, 14, -5, -16, 11, -16),
    "long-chain": (50, 38, -7, -4, -1, 25),
    "follow": (27, 28, -7, -3, 1, 15),
    "two-way": (41, 29, -9, 9, 2, 2),
    "haste": (69, 38, 7, -34, -14, -31),
    "unaided": (58, 23, 6, -13, -15, -34),
    "tightrope": (22, 35, 21, -24, 0, 29),
    "purist": (36, -14, 6, 2, 17, 39),
    "phoenix": (73, 42, -14, -19, -8, -22),
    "brink": (46, 38, 3, -19, -9, -25),
}
_PAIRS = {
    frozenset(pair.split()): worth
    for pair, worth in {
        "phoenix brink": 15,
        "second-wind tightrope": 10,
        "haste unaided": -18,
        "purist phoenix": -26,
        "purist brink": -22,
    }.items()
}
_HURRIED = {"haste", "unaided"}
_HURRIED_POWER = -14  # a power makes a run longer, which those leave no time for


def declining(run: Run, player: Player) -> None:
    return None


def at_random(run: Run, player: Player) -> Perk:
    return random.Random(f"{run.number} {run.stage}").choice(run.offer)


def well(run: Run, player: Player) -> Perk:
    held, lateness = {perk.id for perk in run.perks}, min(len(run.tallies) - 1, 4) / 4
    powers, emptiness = sum(bool(perk.power) for perk in run.perks), 1 - run.clock / run.tuning.most_seconds
    facts = (1 - lateness, lateness, run.redeals_left < 2, emptiness, powers, player is PLANNER)

    def worth(perk: Perk) -> float:
        alone = sum(weight * fact for weight, fact in zip(_WORTH[perk.id], facts, strict=True))
        paired = sum(_PAIRS.get(frozenset((perk.id, other)), 0) for other in held)
        return alone + paired + (_HURRIED_POWER * len(held & _HURRIED) if perk.family is Family.POWER else 0)

    return max(run.offer, key=worth)


def opening_with(choices: Sequence[Perk | None]) -> Chooser:
    """It chooses well after those."""

    def choose(run: Run, player: Player) -> Perk | None:
        made = len(run.tallies) - 1
        return choices[made] if made < len(choices) else well(run, player)

    return choose


def play_run(number: int, player: Player, choose: Chooser) -> Run:
    run = Run(number, edition=NEWEST)
    while not run.is_over:
        if run.offer:
            run.take(run.time, Choice(choose(run, player)))
        play_table(run, player)
    return run


def play_table(run: Run, player: Player) -> None:
    """Its luck depends on the run and stage alone, so that two choices can be compared."""
    stage, rng = run.stage, random.Random(f"{run.number} {run.stage} {player.name}")
    pace = player.pace * (1 if run.tuning.aids else UNAIDED_PACE)
    while run.stage == stage and not run.is_over:
        for step in _next_steps(run, player, rng):
            run.take(run.time + pace * (POWER_PACE if isinstance(step, Use) else 1), step)


def _next_steps(run: Run, player: Player, rng: random.Random) -> Sequence[RunStep]:
    position = run.game.position
    one_way = replace(position, rules=replace(position.rules, two_way=False))
    if line := play_round(one_way, player, rng) or (position.rules.two_way and way_home(position, player)):
        return line
    at_hand = [perk for perk in run.perks if run.table.uses_left(perk)]
    return [power_to_use(one_way, at_hand, player, rng) or (REDEAL if run.redeals_left else END)]
