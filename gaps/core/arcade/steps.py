"""What a player can do in a run."""

from dataclasses import dataclass
from enum import Enum, StrEnum
from typing import Final, NamedTuple

from gaps.core.arcade.perks import PERKS, Perk
from gaps.core.errors import NotationError, quoted
from gaps.core.moves import Move, Step, parse_step

_CHOICE, _NO_PERK = "perk", "none"


class WordStep(Enum):
    """A step that is written as one word."""

    UNDO = "undo"
    HINT = "hint"
    END = "end"  # the clock ran out, or the player gave up

    def __str__(self) -> str:
        return self.value


@dataclass(frozen=True)
class Choice:
    """The step that takes a perk on offer, or none."""

    perk: Perk | None

    def __str__(self) -> str:
        return f"{_CHOICE}-{self.perk.id if self.perk else _NO_PERK}"


@dataclass(frozen=True)
class Use:
    """The step that uses a power to take a card to a cell."""

    perk: Perk
    move: Move

    def __str__(self) -> str:
        return f"{self.perk.id}-{self.move}"


UNDO: Final = WordStep.UNDO
HINT: Final = WordStep.HINT
END: Final = WordStep.END
RunStep = Step | WordStep | Choice | Use
_REQUESTS = {request.value: request for request in WordStep}


def parse_run_step(text: str) -> RunStep:
    name, _, rest = text.lower().partition("-")
    if name == _CHOICE:
        if rest not in (*PERKS, _NO_PERK):
            raise NotationError(f"{quoted(text)} names no perk; write one like perk-swap, or perk-none")
        return Choice(PERKS.get(rest))
    if (perk := PERKS.get(name)) and perk.power:
        if not isinstance(move := _table_step(rest), Move):
            raise NotationError(f"{quoted(text)} needs a card and a cell, as in {name}-3S-a2")
        return Use(perk, move)
    if step := _REQUESTS.get(text.lower()) or _table_step(text):
        return step
    raise NotationError(
        f"{quoted(text)} is not a step; write a move like 3S-a2, or redeal, {', '.join(_REQUESTS)},"
        " a choice like perk-swap, or a power like swap-3S-a2"
    )


def _table_step(text: str) -> Step | None:
    try:
        return parse_step(text)
    except NotationError:
        return None


class TimedStep(NamedTuple):
    """A step, and the seconds of play at which it was taken."""

    time: float
    step: RunStep


class RunEnding(StrEnum):
    """Why a run is over."""

    CLOCK = "clock"
    STUCK = "stuck"  # with no redeal left
    GIVEN_UP = "given-up"
    FINISHED = "finished"  # the last table is cleared
    STEPS = "steps"  # as many as a run may have
