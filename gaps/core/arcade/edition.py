"""The numbers of a run. A saved run is scored by replaying it, so a released edition must never change."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, replace
from math import prod
from typing import NamedTuple

from gaps.core.cards import Card


class Homecoming(NamedTuple):
    """A card that is home for the first time, and all that its points may depend on."""

    card: Card
    stage: int
    chain: int  # with this card's link
    lives: int
    redeals: int  # on this table, like the next
    powers_used: int
    finished_rows: int  # before this step
    previous: Card | None  # the card that paid last
    together: int  # the cards that this step brought home


@dataclass(frozen=True)
class Edition:
    """The defaults are the first edition's."""

    number: int = 1
    has_perks: bool = False
    waits_for_first_move: bool = False
    ends_when_stuck: bool = True  # with no life, though undo or a power could help
    two_way: bool = False
    aids: bool = True  # the table shows which cards can move, and what its gaps take

    start_seconds: int = 80
    most_seconds: int = 100  # on the clock
    clock_speed: int = 100  # per cent
    card_seconds: tuple[int, ...] = (4,)  # at a multiplier of 1, 2…; the last holds for the rest
    redealt_card_seconds: int | None = 1  # instead, once the table has been redealt
    clear_seconds: int = 10
    hint_seconds: int = 10
    undo_seconds: int = 3

    start_lives: int = 2
    most_lives: int = 3  # never more than the redeals that rules can give, so each table is an ordinary game
    clear_lives: int = 1

    links_per_level: int = 3  # of the chain
    most_multiplier: int = 5
    miss_links: int = 3  # lost by a move that brings no card home
    follow_links: int = 3  # the same, if it fills the gap that the move before it left
    redeal_breaks_chain: bool = True

    card_points: int = 10
    stage_points: int = 0  # more for a card, for each table cleared
    first_round_factor: int = 2
    boosts: tuple[Callable[[Homecoming], float], ...] = ()  # each multiplies a card's points
    clear_points: tuple[int, ...] = (1500, 600, 200)  # times the stage: for no redeal, one, and more
    spare_second_points: int = 0  # times the stage, for each second that the clock has no room for
    last_second_points: int = 50  # for each second left when the last table is cleared

    @property
    def most_chain(self) -> int:
        return self.links_per_level * (self.most_multiplier - 1)

    def multiplier(self, chain: int) -> int:
        return 1 + min(chain, self.most_chain) // self.links_per_level

    def points_for(self, home: Homecoming) -> int:
        plain = (self.card_points + self.stage_points * (home.stage - 1)) * self.multiplier(home.chain)
        factor = 1 if home.redeals else self.first_round_factor
        return int(plain * factor * prod(boost(home) for boost in self.boosts))

    def seconds_for(self, home: Homecoming) -> int:
        if home.redeals and self.redealt_card_seconds:
            return self.redealt_card_seconds
        return self.card_seconds[: self.multiplier(home.chain)][-1]

    def clear_bonus(self, stage: int, redeals: int) -> int:
        return stage * self.clear_points[: redeals + 1][-1]


FIRST = Edition()
SECOND = replace(
    FIRST,
    number=2,
    has_perks=True,
    waits_for_first_move=True,
    ends_when_stuck=False,
    start_seconds=60,
    card_seconds=(2, 3, 4, 5),
    redealt_card_seconds=None,
    most_lives=2,
    miss_links=1,
    follow_links=1,
    card_points=20,
    stage_points=20,
    first_round_factor=1,
    clear_points=(500, 250, 100),
    spare_second_points=5,
    last_second_points=500,
)
EDITIONS = {edition.number: edition for edition in (FIRST, SECOND)}
NEWEST = SECOND
