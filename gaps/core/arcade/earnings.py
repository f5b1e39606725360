"""What comes of a run's steps."""

from __future__ import annotations

from typing import NamedTuple

from gaps.core.arcade.perks import Perk
from gaps.core.board import Board
from gaps.core.cards import Card
from gaps.core.game import Game


class Share(NamedTuple):
    """What a perk added to the points, after the perks taken before it. Below 0 is a wager lost."""

    perk: Perk
    points: int


class PaidCard(NamedTuple):
    """A card that came home, and what it paid."""

    card: Card
    points: int  # the shares included
    multiplier: int
    shares: tuple[Share, ...] = ()


class Tally(NamedTuple):
    """What a cleared table paid."""

    game: Game  # since the last power, so it has no step if a power cleared the table
    before: Board  # the step that cleared it
    stage: int
    redeals: int  # taken
    bonus: int
    seconds: float  # gained
    redeals_won: int
    clock_bonus: int  # for the seconds that the clock had no room for; after the last table, for all it held


class Earnings(NamedTuple):
    """What one step came to."""

    cards: tuple[PaidCard, ...] = ()  # those home for the first time, from left to right
    seconds: float = 0.0  # gained for the cards, or below 0 if paid; the tally has its own
    tally: Tally | None = None
    clock_bonus: int = 0  # points for the cards' seconds that the clock had no room for
    helped: tuple[Perk, ...] = ()  # those that did something other than pay: used, or saved the combo

    @property
    def points(self) -> int:
        cleared = self.tally.bonus + self.tally.clock_bonus if self.tally else 0
        return sum(paid.points for paid in self.cards) + self.clock_bonus + cleared

    @property
    def shares(self) -> dict[Perk, int]:
        """The points that each perk added, over all the cards."""
        total: dict[Perk, int] = {}
        for paid in self.cards:
            for perk, points in paid.shares:
                total[perk] = total.get(perk, 0) + points
        return total


class Checkpoint(NamedTuple):
    """How far a run had come."""

    time: float
    stage: int
    home: int  # cards, on that stage's table
    score: int
