"""What a review has found out."""

from __future__ import annotations

from dataclasses import dataclass

from gaps.core.moves import Move, Step
from gaps.core.obstacles import Obstacle
from gaps.core.position import Position


@dataclass(frozen=True)
class Mistake:
    """The step played from the last position that is known to be winnable: a move, or a needless redeal."""

    place: int
    position: Position  # before it, at `place`
    move: Step
    line: tuple[Move, ...]  # wins the round from `place`
    proved: bool  # the position after it is unwinnable
    why: Obstacle | None = None  # only ever of a move that is proved


@dataclass(frozen=True)
class RoundReport:
    number: int
    first: int
    last: int
    won: bool
    last_winnable: int | None  # every place up to this one is winnable
    first_lost: int | None  # every place from this one on is unwinnable; those between are unknown
    mistake: Mistake | None
    home: int  # at the round's end
    could_home: int | None  # the most on any line found from its start
    is_settled: bool

    @property
    def lost_at_deal(self) -> bool:
        return self.first_lost == self.first
