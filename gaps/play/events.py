"""What a playthrough tells its listeners."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING, NamedTuple

from gaps.core.moves import Move
from gaps.core.position import Position

if TYPE_CHECKING:
    from gaps.core.arcade.earnings import Earnings


class Dealt:
    """A new table."""


class Moved(NamedTuple):
    """In a run the move may be a power's, which the rules alone would not allow."""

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
    before: Position


class Rewound:
    """The game is at another place in its history."""


class Ended(NamedTuple):
    won: bool


class Updated:
    """The table is as it was, but the clock or the help taken is worth saving."""


@dataclass(frozen=True)
class Earned(Updated):
    """What a step of a run came to, told after the step itself."""

    earnings: Earnings


Event = Dealt | Moved | Redealt | Rewound | Ended | Updated
