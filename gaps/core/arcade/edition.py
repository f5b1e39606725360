"""The arcade's editions. A saved run is scored by replaying it, so a released edition must never change."""

from __future__ import annotations

from typing import NamedTuple

from gaps.core.arcade.perks import PERKS, Family, Perk
from gaps.core.arcade.stages import seeded_number
from gaps.core.arcade.tuning import Tuning


class Edition(NamedTuple):
    """The rules of a run: its numbers, its perks, and how they are offered."""

    number: int
    tuning: Tuning
    perks: tuple[Perk, ...] = ()

    def offer(self, run: int, stage: int) -> tuple[Perk, ...]:
        """Return the perks on offer after that stage: one of each family, whatever was chosen before."""
        pile = sorted(self.perks, key=lambda perk: seeded_number(run, perk.id))
        families = ([perk for perk in pile if perk.family is family] for family in Family)
        return tuple(perks[stage - 1] for perks in families if perks)


def _perks(*families: str) -> tuple[Perk, ...]:
    return tuple(PERKS[id] for ids in families for id in ids.split())


FIRST = Edition(1, Tuning())
SECOND = Edition(
    2,
    Tuning(
        waits_for_first_move=True,
        ends_when_stuck=False,
        start_seconds=60,
        card_seconds=(2, 3, 4, 5),
        redealt_card_seconds=None,
        most_redeals=2,
        miss_links=1,
        follow_links=1,
        card_points=20,
        stage_points=20,
        first_round_factor=1,
        clear_points=(500, 250, 100),
        spare_second_points=5,
        last_second_points=500,
    ),
    _perks(
        "swap wild magnet park slide hop second-wind",
        "hearts rows avalanche rainbow showman long-chain follow",
        "two-way haste unaided tightrope purist phoenix brink",
    ),
)
EDITIONS = {edition.number: edition for edition in (FIRST, SECOND)}
NEWEST = SECOND
