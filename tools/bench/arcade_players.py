"""The simulated players in an arcade run: what they choose, and how long they take."""

from __future__ import annotations

import random
from collections.abc import Callable, Sequence
from dataclasses import replace

from gaps.core.arcade.edition import NEWEST
from gaps.core.arcade.perks import Perk
from gaps.core.arcade.run import Run
from gaps.core.arcade.steps import END, Choice, RunStep, Use
from gaps.core.moves import REDEAL
from tools.training.players import Player, play_round
from tools.training.powers import power_to_use, way_home

Chooser = Callable[[Run], Perk | None]

POWER_PACE = 2  # a power takes as long as that many moves
UNAIDED_PACE = 1.4  # times as slow, when nothing shows which cards can move

# By how much each perk multiplied the casual player's score, taken after table 1 and after table 4.
# Measured on other draws of tables and offers than the benchmark's.
_WORTH = {
    "swap": (1.85, 1.25),
    "wild": (1.75, 1.3),
    "magnet": (1.75, 1.2),
    "park": (1.9, 1.25),
    "slide": (1.7, 1.2),
    "hop": (1.45, 1.15),
    "second-wind": (1.75, 1.2),
    "hearts": (1.6, 1.35),
    "rows": (1.5, 1.25),
    "avalanche": (1.3, 1.15),
    "rainbow": (1.5, 1.3),
    "showman": (1.15, 1.15),
    "long-chain": (1.7, 1.35),
    "follow": (1.35, 1.25),
    "two-way": (1.55, 1.35),
    "haste": (1.9, 1.3),
    "unaided": (1.7, 1.2),
    "tightrope": (1.2, 1.45),
    "purist": (1.6, 1.3),
    "phoenix": (1.6, 1.25),
    "brink": (1.4, 1.15),
}
_POWERS = {"swap", "wild", "magnet", "park", "slide", "hop"}
_PARTNERS = {
    "showman": _POWERS,
    "brink": {"phoenix"},
    "phoenix": {"brink"},
    "tightrope": {"second-wind"},
}
_PARTNER_WORTH = 0.25


def declining(run: Run) -> None:
    return None


def at_random(run: Run) -> Perk:
    return random.Random(f"{run.number} {run.stage}").choice(run.offer)


def well(run: Run) -> Perk:
    held, lateness = {perk.id for perk in run.perks}, min(len(run.tallies) - 1, 3) / 3

    def worth(perk: Perk) -> float:
        early, late = _WORTH[perk.id]
        return early + (late - early) * lateness + _PARTNER_WORTH * len(_PARTNERS.get(perk.id, set()) & held)

    return max(run.offer, key=worth)


def opening_with(choices: Sequence[Perk | None]) -> Chooser:
    """It chooses well after those."""
    return lambda run: choices[len(run.tallies) - 1] if len(run.tallies) <= len(choices) else well(run)


def play_run(number: int, player: Player, choose: Chooser) -> Run:
    run = Run(number, edition=NEWEST)
    while not run.is_over:
        if run.offer:
            run.take(run.time, Choice(choose(run)))
        play_table(run, player)
    return run


def play_table(run: Run, player: Player) -> None:
    """Its luck depends on the run and stage alone, so that two choices can be compared."""
    stage, rng = run.stage, random.Random(f"{run.number} {run.stage} {player.name}")
    pace = player.pace * (1 if run.terms.aids else UNAIDED_PACE)
    while run.stage == stage and not run.is_over:
        for step in _next_steps(run, player, rng):
            run.take(run.time + pace * (POWER_PACE if isinstance(step, Use) else 1), step)


def _next_steps(run: Run, player: Player, rng: random.Random) -> Sequence[RunStep]:
    position = run.game.position
    one_way = replace(position, rules=replace(position.rules, two_way=False))
    if line := play_round(one_way, player, rng) or (position.rules.two_way and way_home(position, player)):
        return line
    at_hand = [perk for perk in run.perks if run.table.uses_left(perk)]
    return [power_to_use(one_way, at_hand, player, rng) or (REDEAL if run.lives else END)]
