"""What a playthrough tells its listeners."""

from dataclasses import dataclass
from typing import TYPE_CHECKING, NamedTuple

from gaps.core.moves import Move
from gaps.core.position import Position

if TYPE_CHECKING:  # the arcade stays out of the launch
    from gaps.core.arcade.earnings import Earnings


class Dealt:
    """A new table has been dealt."""


class Moved(NamedTuple):
    """A card has moved. In a run that may be by a power, where the rules alone would not allow it."""

    move: Move
    before: Position
    after: Position
    points: int
    chain: int  # moves in a row that brought a card home

    @property
    def cards_home(self) -> int:
        return self.after.board.home - self.before.board.home

    @property
    def finishes_row(self) -> bool:
        return self.after.board.finished_rows > self.before.board.finished_rows


class Redealt(NamedTuple):
    """The cards that were not home have been dealt again."""

    before: Position


class Rewound:
    """The game is at another place in its history."""


class Ended(NamedTuple):
    """The game or the run is over."""

    won: bool


class Updated:
    """The table is as it was, but the clock or the help taken is worth saving."""


@dataclass(eq=False, repr=False)
class Earned(Updated):
    """What a step of a run came to, told after the step itself."""

    earnings: "Earnings"


Event = Dealt | Moved | Redealt | Rewound | Ended | Updated
