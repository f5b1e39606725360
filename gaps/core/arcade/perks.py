"""The second edition's perks, and which of them a run offers. Saved runs need both to stay as they are."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import Any

from gaps.core.arcade import powers
from gaps.core.arcade.edition import Edition, Homecoming
from gaps.core.arcade.powers import Power
from gaps.core.arcade.stages import lot


class Family(StrEnum):
    POWER = "power"
    SCORING = "scoring"
    WAGER = "wager"


@dataclass(frozen=True, eq=False, repr=False)
class Perk:
    id: str
    family: Family
    changes: Mapping[str, Any] = field(default_factory=dict)  # to the edition's fields
    boost: Callable[[Homecoming], float] | None = (
        None  # in whole numbers or halves, which floats hold exactly
    )
    power: Power | None = None
    lives: int = 0  # more or fewer that can be held; one more is given at once

    def __repr__(self) -> str:
        return self.id

    def applied_to(self, tuning: Edition) -> Edition:
        boosts = (*tuning.boosts, self.boost) if self.boost else tuning.boosts
        return replace(tuning, boosts=boosts, most_lives=tuning.most_lives + self.lives, **self.changes)


def _power(id: str, power: Power) -> Perk:
    return Perk(id, Family.POWER, power=power)


def _scoring(id: str, boost: Callable[[Homecoming], float] | None = None, **changes: object) -> Perk:
    return Perk(id, Family.SCORING, changes, boost)


def _wager(id: str, boost: Callable[[Homecoming], float] | None = None, **changes: object) -> Perk:
    return Perk(id, Family.WAGER, changes, boost)


_ALL = (
    _power("swap", Power(2, powers.any_card, "it swaps two loose cards")),
    _power("wild", Power(2, powers.any_gap, "it moves a loose card into a gap")),
    _power("magnet", Power(2, powers.its_home, "it brings home the card that a row needs next")),
    _power("park", Power(3, powers.any_end_for_a_top_card, "it takes a suit's highest card to a row's end")),
    _power(
        "slide", Power(3, powers.its_rows_end, "it takes a loose card to its row's end", powers.closed_up)
    ),
    _power("hop", Power(3, powers.next_door, "it swaps a loose card with a loose card or gap next to it")),
    Perk("second-wind", Family.POWER, lives=1),
    _scoring("hearts", lambda home: 4 if home.card.suit == "H" else 1),
    _scoring("rows", lambda home: 1 + home.finished_rows),
    _scoring("avalanche", lambda home: 2 * home.together if home.together > 1 else 1),
    _scoring("rainbow", lambda home: 2 if home.previous and home.previous.suit != home.card.suit else 1),
    _scoring("showman", lambda home: 1 + home.powers_used / 2),
    _scoring("long-chain", most_multiplier=10, links_per_level=2),
    _scoring("follow", follow_links=0),
    _wager("two-way", two_way=True, card_seconds=(3, 4, 5, 6)),
    _wager("haste", lambda home: 3, clock_speed=133),
    _wager("unaided", lambda home: 3, aids=False),
    Perk("tightrope", Family.WAGER, boost=lambda home: 3, lives=-1),
    _wager("purist", lambda home: 0 if home.redeals else 2.5),
    _wager("phoenix", lambda home: 1 + home.redeals, redeal_breaks_chain=False),
    _wager("brink", lambda home: 1 if home.lives else 5),
)
PERKS = {perk.id: perk for perk in _ALL}


def offer(run: int, stage: int) -> tuple[Perk, ...]:
    """After that stage: one of each family. A whole run offers every perk once, whatever is chosen."""
    shuffled = sorted(PERKS.values(), key=lambda perk: lot(run, perk.id))
    return tuple([perk for perk in shuffled if perk.family is family][stage - 1] for family in Family)
