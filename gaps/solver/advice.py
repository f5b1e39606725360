"""What the adviser has to say about a position."""

from dataclasses import dataclass
from enum import Enum, StrEnum
from typing import NamedTuple

from gaps.core.moves import REDEAL, Move, Step
from gaps.core.position import Position

FIRST_ANSWER_SECONDS = 0.9  # how long a line that does not win is held back, in the hope of one that does


WIN_WORTH = 2.0  # a redeal is worth between 0 and 1, and a table with neither less than 0


class CancelledError(Exception):
    """Nobody wants the answer any more."""


class Verdict(StrEnum):
    """Whether this round can be won, with no further redeal."""

    WINNABLE = "winnable"
    UNWINNABLE = "unwinnable"
    UNKNOWN = "unknown"


class Ending(Enum):
    """What follows the last move of a line."""

    WIN = "win"
    REDEAL = "redeal"
    STOP = "stop"


@dataclass(frozen=True)
class Advice:
    verdict: Verdict
    line: tuple[Move, ...]
    ending: Ending

    @property
    def step(self) -> Step | None:
        """What to do now. None if nothing better than this position was found."""
        if self.line:
            return self.line[0]
        return REDEAL if self.ending is Ending.REDEAL else None

    @property
    def is_settled(self) -> bool:
        """Whether more thought would change nothing."""
        return self.verdict is not Verdict.UNKNOWN


class Retraced(NamedTuple):
    """What is proved of the positions along a line of play."""

    lost: int  # how many of the last ones are unwinnable
    win: tuple[Move, ...] | None = None  # from the one before those


def obvious_advice(position: Position) -> Advice | None:
    """Advice that needs no search, because the round is over: won, stuck, or only going round."""
    if position.board.is_won:
        return Advice(Verdict.WINNABLE, (), Ending.WIN)
    if not position.is_at_a_standstill:
        return None
    return Advice(Verdict.UNWINNABLE, (), Ending.STOP if position.redeal_refusal else Ending.REDEAL)


class Plan(NamedTuple):
    """Advice, and how good the position at the end of its line is."""

    advice: Advice
    worth: float
    revision: int = 0  # how often its line has been changed to suit a person

    @property
    def merit(self) -> tuple[float, int, int]:
        """Higher is better. It rises with each move along a line, which is why hints cannot circle."""
        return self.worth, self.revision, -len(self.advice.line)


class Hint(NamedTuple):
    """A plan whose first move suits a person."""

    plan: Plan
    cards_home: dict[Move, float]  # at the end of the round, for a person, after each move that was compared
