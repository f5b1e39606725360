"""What a player can do in a run, and what comes of it."""

from __future__ import annotations

from enum import Enum, StrEnum
from typing import Final, NamedTuple

from gaps.core.cards import Card
from gaps.core.errors import NotationError, quoted
from gaps.core.game import Game
from gaps.core.moves import Step, parse_step


class Action(Enum):
    UNDO = "undo"
    HINT = "hint"
    END = "end"  # the clock ran out, or the player gave up

    def __str__(self) -> str:
        return self.value


UNDO: Final = Action.UNDO
HINT: Final = Action.HINT
END: Final = Action.END
RunStep = Step | Action
_ACTIONS = {action.value: action for action in Action}


def parse_run_step(text: str) -> RunStep:
    try:
        return _ACTIONS.get(text.lower()) or parse_step(text)
    except NotationError:
        raise NotationError(
            f"{quoted(text)} is not a step; write a move like 3S-a2, or redeal, {', '.join(_ACTIONS)}"
        ) from None


class TimedStep(NamedTuple):
    time: float
    step: RunStep


class RunEnding(StrEnum):
    CLOCK = "clock"
    STUCK = "stuck"  # with no life left
    GIVEN_UP = "given-up"
    FINISHED = "finished"  # the last table is cleared
    STEPS = "steps"  # as many as a run may have


class PaidCard(NamedTuple):
    card: Card
    points: int
    multiplier: int


class Tally(NamedTuple):
    """A cleared table."""

    game: Game
    stage: int
    redeals: int
    bonus: int
    seconds: float  # gained
    lives: int  # gained
    clock_bonus: int  # for the seconds left, after the last table only


class Earnings(NamedTuple):
    """What one step came to."""

    cards: tuple[PaidCard, ...] = ()  # those home for the first time, from left to right
    seconds: float = 0.0  # gained for the cards, or below 0 if paid; the tally has its own
    tally: Tally | None = None
