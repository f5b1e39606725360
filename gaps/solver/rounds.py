"""What is proved of a game's rounds: up to where each could be won, by a player who never errs."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

from gaps.core.moves import Move, Step
from gaps.core.obstacles import Obstacle
from gaps.core.position import Position
from gaps.solver.advice import Verdict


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
    """A round is winnable up to some place and lost after it, so what is in doubt is always one stretch."""

    number: int
    first: int
    last: int
    won: bool
    last_winnable: int | None = None
    first_lost: int | None = None
    mistake: Mistake | None = None

    @property
    def lost_at_deal(self) -> bool:
        return self.first_lost == self.first

    @property
    def doubt(self) -> range:
        """The places that are known neither to be winnable nor to be lost."""
        start = self.first if self.last_winnable is None else self.last_winnable + 1
        return range(start, self.last + 1 if self.first_lost is None else self.first_lost)

    def verdict_at(self, place: int) -> Verdict:
        if place in self.doubt:
            return Verdict.UNKNOWN
        return Verdict.WINNABLE if place < self.doubt.start else Verdict.UNWINNABLE


def unproved_rounds(positions: Sequence[Position], steps: Sequence[Step]) -> tuple[RoundReport, ...]:
    """A game's rounds, before anything is known of them."""
    lasts = [*(place for place, step in enumerate(steps) if not isinstance(step, Move)), len(steps)]
    return tuple(
        RoundReport(number, before + 1, last, positions[last].board.is_won)
        for number, (before, last) in enumerate(pairwise([-1, *lasts]), 1)
    )
