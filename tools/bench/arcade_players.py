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
from tools.training.players import Player, play_round
from tools.training.powers import power_to_use, way_home

Chooser = Callable[[Run], Perk]

POWER_PACE = 2  # a power takes as long as that many moves
UNAIDED_PACE = 1.4  # times as slow, when nothing shows which cards can move

# What a perk adds to the planner's chance of winning, in thousandths: taken first; taken last; and more if it
# is a raise, for each power taken so far, and for each perk taken that multiplies. The second five are for
# the levels that lock the powers. Fitted by least squares to random picks, on draws that are no run's.
_WORTH = {
    "swap": ((-3, 86, -7, -13, -5), (-1, -37, -3, 2, 8)),
    "wild": ((5, 124, -19, -12, -3), (-7, 7, -2, -3, -2)),
    "magnet": ((-29, 48, 26, -13, 3), (-15, -53, 4, 2, 9)),
    "park": ((-39, 98, -19, -13, -5), (-7, -12, 19, -3, 3)),
    "slide": ((-96, 14, -2, -6, -3), (-17, -17, 4, -3, 6)),
    "hop": ((-68, 75, -3, -19, -13), (-15, -7, 4, -2, 1)),
    "hourglass": ((184, 54, -62, 19, 20), (34, 101, -9, -10, -9)),
    "rewind": ((-93, 50, 0, -4, -17), (-14, 18, 0, -1, -8)),
    "hearts": ((38, 8, -39, 14, -6), (13, 33, -18, -2, -6)),
    "rows": ((42, -14, 8, 8, 1), (0, -12, -8, 1, 1)),
    "rainbow": ((30, 2, -9, 11, -2), (-6, 40, 2, -2, -4)),
    "long-chain": ((31, 36, -6, -5, -10), (10, 24, -3, 2, -4)),
    "follow": ((12, -6, -6, -1, -3), (-7, 45, -3, -2, -10)),
    "crown": ((45, 56, 25, -9, -12), (14, 55, 3, -11, -9)),
    "flush": ((17, 29, -21, 11, -2), (5, 74, 1, -13, -8)),
    "snowball": ((26, 39, -6, 2, -5), (19, 35, -15, -3, -3)),
    "ember": ((70, 14, -16, -3, 2), (14, 56, 6, -12, -5)),
    "two-way": ((88, 19, 78, 6, 6), (13, 16, 13, 9, 5)),
    "haste": ((-195, -218, 184, -9, -20), (-41, -76, 45, 0, -8)),
    "ambition": ((34, -65, 71, 2, 2), (17, -25, 3, 11, 4)),
    "tightrope": ((-14, -47, 51, 30, -20), (-33, -52, 38, 11, 1)),
    "phoenix": ((-6, -25, 36, 5, -4), (6, -49, -13, 8, 7)),
    "brink": ((-21, -31, 57, 9, 1), (5, 5, 8, 5, -2)),
    "glass": ((38, 18, 36, 10, -14), (23, -13, -19, 7, 5)),
    "fuse": ((-61, -21, 109, -13, -16), (-3, -10, 31, -2, -7)),
}
# The same, for the coming twist: under one that eats time, and for a new perk of a family that it weighs on.
_HURRYING_TWISTS = {"rush", "fog", "meter"}
_WORTH_IN_A_HURRY = {"hourglass": 60, "two-way": 30, "haste": -50, "fuse": -30}
_WORTH_UNDER_A_LOAD = -80


def at_random(run: Run) -> Perk:
    return random.Random(f"{run.number} {run.stage}").choice(run.offer)


def only(family: Family) -> Chooser:
    """Return a chooser that always takes the perk of this family."""
    return lambda run: next(perk for perk in run.offer if perk.family is family)


def well(run: Run) -> Perk:
    """Choose the perk that is worth most, with no thought for the coming twist."""
    return max(run.offer, key=lambda perk: _worth(run, perk))


def minding_the_twist(run: Run) -> Perk:
    """Choose as `well` does, but weigh the coming twist too."""

    def worth(perk: Perk) -> float:
        is_hurried = run.twist is not None and run.twist.id in _HURRYING_TWISTS
        is_loaded = perk.family in dict(run.tuning.loads) and not run.rank(perk)
        return (
            _worth(run, perk)
            + is_hurried * _WORTH_IN_A_HURRY.get(perk.id, 0)
            + is_loaded * _WORTH_UNDER_A_LOAD
        )

    return max(run.offer, key=worth)


def _worth(run: Run, perk: Perk) -> float:
    lateness = (run.stage - 2) / (run.last_stage - 2)
    powers = sum(run.rank(held) for held in run.perks if held.power)
    multipliers = sum(run.rank(held) for held in run.perks if held.boost or held.family is Family.SCORING)
    facts = (1 - lateness, lateness, run.rank(perk) > 0, powers, multipliers)
    weights = _WORTH[perk.id][run.tuning.target_unlocks_powers]
    return sum(weight * fact for weight, fact in zip(weights, facts, strict=True))


def play_run(number: int, level: int, player: Player, choose: Chooser) -> Run:
    run = Run(number, edition=NEWEST, level=level)
    while not run.is_over:
        if run.offer:
            run.take(run.time, Choice(choose(run)))
        play_table(run, player)
    return run


def play_table(run: Run, player: Player) -> None:
    """Play until the table or the run ends. Luck depends on the run and stage alone, so choices compare."""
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
    return [power_to_use(one_way, run.usable_powers, player, rng) or (REDEAL if run.redeals_left else END)]
