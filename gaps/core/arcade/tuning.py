"""The numbers that a run is played by, and the values that change them."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, replace
from math import prod
from typing import NamedTuple

from gaps.core.arcade.stages import STAGE_COLUMNS
from gaps.core.cards import Card
from gaps.core.rules import GapPlacement, Rules

ALL_LINKS = 99  # more than any combo has


class CardHome(NamedTuple):
    """A card that is home for the first time, and all that its points may depend on."""

    card: Card
    top: int  # the highest rank on the table
    stage: int
    combo: int  # with this card's link
    redeals_left: int
    redeals: int  # taken on this table
    powers_used: int  # on this table
    finished_rows: int  # before this step
    previous: Card | None  # the card that paid last
    together: int  # the cards that this step brought home


@dataclass(frozen=True, eq=False, repr=False)
class Tuning:
    """The numbers of a run. The defaults are the first edition's, and must never change."""

    columns: tuple[int, ...] = STAGE_COLUMNS  # of each stage's table
    twisted_stages: range = range(0)
    waits_for_first_move: bool = False
    ends_when_stuck: bool = True  # with no redeal, though undo or a power could help
    two_way: bool = False
    aids: bool = True  # the table shows which cards can move, and what its gaps take
    gaps: GapPlacement = GapPlacement.AFTER_RUNS
    power_uses: int = 100  # per cent

    start_seconds: int = 80
    most_seconds: int = 100  # on the clock
    clock_speed: int = 100  # per cent
    loads: tuple[tuple[str, int], ...] = ()  # a family, and how much each perk of it speeds the clock
    card_seconds: tuple[int, ...] = (4,)  # at a multiplier of 1, 2…; the last holds for the rest
    column_seconds: int = 0  # more for a card, for each column beyond the narrowest table's
    redealt_card_seconds: int | None = 1  # instead, once the table has been redealt
    clear_seconds: int = 10
    hint_seconds: int = 10
    undo_seconds: int = 3
    redeal_seconds: int = 0
    miss_seconds: int = 0  # the price of a move that brings no card home

    start_redeals: int = 2
    most_redeals: int = 3  # never more than rules can give, so each table is an ordinary game
    clear_redeals: int = 1

    links_per_step: int = 3  # of the combo, to raise the multiplier by one
    most_multiplier: int = 5
    extra_multiplier: int = 0
    miss_links: int = 3  # lost by a move that brings no card home
    follow_links: int = ALL_LINKS  # the most that it loses, if it fills the gap that the move before it left
    spares_combo: tuple[str, ...] = ()  # which of "redeal" and "undo" do not break it
    carries_combo: bool = True  # from one table to the next

    card_points: int = 10
    stage_points: int = 0  # more for a card, for each table cleared
    first_round_factor: int = 2
    boosts: tuple[Callable[[CardHome], float], ...] = ()  # each multiplies a card's points
    clear_points: tuple[int, ...] = (1500, 600, 200)  # times the stage: for no redeal, one, and more
    spare_second_points: int = 0  # times the stage, for each second that the clock has no room for
    last_second_points: int = 50  # for each second left when the last table is cleared

    target_points: tuple[int, ...] = ()  # at each stage, for each card in a suit
    target_seconds: int = 0  # given when the target is met
    target_redeals: int = 0  # given when a table that met it is cleared
    target_unlocks_powers: bool = False

    @property
    def most_combo(self) -> int:
        """The links at which the multiplier stops rising."""
        return self.links_per_step * (self.most_multiplier - 1)

    def multiplier(self, combo: int) -> int:
        return 1 + self.extra_multiplier + min(combo, self.most_combo) // self.links_per_step

    def points_for(self, home: CardHome) -> int:
        plain = (self.card_points + self.stage_points * (home.stage - 1)) * self.multiplier(home.combo)
        factor = 1 if home.redeals else self.first_round_factor
        return int(plain * factor * prod(boost(home) for boost in self.boosts))

    def seconds_for(self, home: CardHome) -> int:
        if home.redeals and self.redealt_card_seconds:
            return self.redealt_card_seconds
        return self.card_seconds[: self.multiplier(home.combo)][-1] + self.column_seconds * (
            home.top - STAGE_COLUMNS[0]
        )

    def clear_bonus(self, stage: int, redeals: int) -> int:
        return stage * self.clear_points[: redeals + 1][-1]

    def target(self, stage: int) -> int:
        """Return the points that this stage's table asks for, or 0 if it asks for none."""
        cards = self.columns[stage - 1] - 1
        return round(self.target_points[stage - 1] * cards, -2) if self.target_points else 0

    def rules(self, stage: int, redeals: int) -> Rules:
        """Return the rules of this stage's table, for a player who comes to it with that many redeals."""
        return Rules(
            self.two_way,
            redeals=min(redeals, self.most_redeals),
            redeal_any_time=True,
            gaps=self.gaps,
            columns=self.columns[stage - 1],
        )

    def with_clock_at(self, per_cent: int) -> Tuning:
        return replace(self, clock_speed=self.clock_speed * per_cent // 100)

    def with_targets_at(self, per_cent: int) -> Tuning:
        return replace(self, target_points=tuple(points * per_cent // 100 for points in self.target_points))


@dataclass(frozen=True, eq=False, repr=False)
class Modifier:
    """A named change to a run's tuning: a level's hardship, a table's twist or a perk.

    Its functions are handed its amount, which its sentence shows too. A perk with several can be raised.
    """

    id: str
    amounts: tuple[int, ...] = (1,)  # at rank 1, 2…
    effect: Callable[[Tuning, int], Tuning] = lambda tuning, _: tuning
    boost: Callable[[CardHome, int], float] | None = None  # in halves or quarters, which floats hold exactly

    def __repr__(self) -> str:
        return self.id

    def applied_to(self, tuning: Tuning, rank: int = 1) -> Tuning:
        amount, boost = self.amounts[rank - 1], self.boost
        boosts = (*tuning.boosts, lambda home: boost(home, amount)) if boost else tuning.boosts
        return replace(self.effect(tuning, amount), boosts=boosts)
