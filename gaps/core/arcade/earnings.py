"""What comes of a run's steps."""

from typing import NamedTuple

from gaps.core.arcade.perks import Perk
from gaps.core.board import Board
from gaps.core.cards import Card
from gaps.core.game import Game


class Boost(NamedTuple):
    """What one perk made of the points for a step's cards, after the perks taken before it."""

    perk: Perk
    before: int
    after: int  # less than before if a wager is lost

    @property
    def factor(self) -> float:
        return self.after / self.before if self.before else 0


class PaidCard(NamedTuple):
    """A card that came home, and what it paid."""

    card: Card
    points: int  # with every perk
    multiplier: int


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
    card_points: int  # over the whole table, like the next
    spare_points: int  # for the cards' seconds that the clock had no room for
    target: int  # 0 if it had none
    met_target: bool

    @property
    def points(self) -> int:
        """All that the table paid."""
        return self.card_points + self.spare_points + self.bonus + self.clock_bonus


class Earnings(NamedTuple):
    """What one step came to."""

    cards: tuple[PaidCard, ...] = ()  # those home for the first time, from left to right
    seconds: float = 0.0  # gained for the cards and the target, or below 0 if paid; the tally has its own
    tally: Tally | None = None
    clock_bonus: int = 0  # points for the cards' seconds that the clock had no room for
    helped: tuple[Perk, ...] = ()  # those that did something other than pay: used, or saved the combo
    boosts: tuple[Boost, ...] = ()  # of the perks that changed the cards' points, in their order
    met_target: bool = False  # with this step

    @property
    def points(self) -> int:
        cleared = self.tally.bonus + self.tally.clock_bonus if self.tally else 0
        return sum(paid.points for paid in self.cards) + self.clock_bonus + cleared

    @property
    def shares(self) -> dict[Perk, int]:
        """The points that each perk added, over all the cards."""
        return {perk: after - before for perk, before, after in self.boosts}


class Checkpoint(NamedTuple):
    """How far a run had come."""

    time: float
    stage: int
    home: float  # the share of the cards on that stage's table
    score: int
