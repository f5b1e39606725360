"""One player's go at a game: the game, its clock, the help taken and how it came out."""

import os
from dataclasses import dataclass, field

from gaps.core.clock import Clock
from gaps.core.game import Game
from gaps.core.moves import Step
from gaps.core.position import Status
from gaps.core.score import score


def new_id() -> str:
    return os.urandom(16).hex()


@dataclass
class Help:
    """The help taken in a game. It only ever grows: undo does not take it back."""

    hints: int = 0
    undos: int = 0
    undone_redeals: int = 0
    shown_moves: int = 0  # steps that the game played by itself
    coach: bool = False
    pasted_steps: int = 0  # steps that arrived as text: no help, but they took no time, so no record either
    extra_redeals: int = 0
    earlier_help: bool = False  # taken in another try at the same cards that day
    reviewed: bool = False  # no help to a game that stays finished, but help to any play after it

    @property
    def aided(self) -> bool:
        """Whether any help was taken.

        Plain undo is part of the game; undoing a redeal shows the cards to come, so it is help.
        """
        return self.earlier_help or self.aided_here

    @property
    def aided_here(self) -> bool:
        """Whether help was taken in this very try."""
        return bool(self.hints or self.undone_redeals or self.shown_moves or self.coach or self.extra_redeals)


@dataclass(frozen=True)
class Result:
    """What the statistics count."""

    won: bool
    score: int
    seconds: float
    moves: int
    rounds: int
    home: int
    aided: bool
    self_played: bool
    ended: float  # Unix time
    pasted: bool = False

    @property
    def unaided(self) -> bool:
        """Whether every step was the player's own, made here and without help. Records need that."""
        return not (self.aided or self.self_played or self.pasted)


class Lineage:
    """Which saves a game has been played on from, so that a merge can tell an old line from a rival one."""

    def __init__(self) -> None:
        self.writer = new_id()[:12]  # names this sitting
        self.resume("", {}, None)

    def resume(self, family: str, versions: dict[str, int], steps: tuple[Step, ...] | None) -> None:
        """Start from a save. `versions` counts the changes that each sitting has made to the steps."""
        self.family, self.versions, self._steps = family, versions, steps

    def follow(self, steps: tuple[Step, ...]) -> None:
        """Count a change, if the steps differ from those last saved."""
        if steps != self._steps:
            self._steps, self.versions[self.writer] = steps, self.versions.get(self.writer, 0) + 1


@dataclass
class Attempt:
    """One go at a game."""

    game: Game
    id: str = field(default_factory=new_id)
    started: float = field(default_factory=Clock().now)
    seconds: float = 0.0
    help: Help = field(default_factory=Help)
    daily: bool = False
    given_up: bool = False
    result: Result | None = None
    puzzle: str = ""  # its id, if the game is one
    rated: bool = False  # it began as the puzzle that the rating called for
    quality: float | None = None  # how well it was played, once it has been reviewed
    lineage: Lineage = field(default_factory=Lineage, init=False, compare=False, repr=False)

    @property
    def family(self) -> str:
        """The id shared by the lines that split from one game, and by its one result."""
        return self.lineage.family or self.id

    @property
    def is_over(self) -> bool:
        return self.given_up or self.game.position.status in (Status.WON, Status.LOST)

    @property
    def is_begun(self) -> bool:
        """Whether it has been more than looked at. The coach speaks unasked, so it does not count."""
        return bool(self.game.last_step or self.game.next_step or self.help.hints or self.result)

    def rewind(self, place: int) -> None:
        """Undo back to a place in the history, and count it."""
        round_before = self.game.round
        self.game.go_to(place)
        self.help.undos += 1
        self.help.undone_redeals += round_before - self.game.round
        self.given_up = False

    def outcome(self, now: float = 0.0) -> Result:
        """Return how the game would count if it ended here, at the Unix time `now`."""
        game = self.game
        return Result(
            won=game.board.is_won,
            score=score(game.position),
            seconds=self.seconds,
            moves=game.moves,
            rounds=game.round,
            home=game.board.home,
            aided=self.help.aided,
            self_played=self.help.shown_moves > 0,
            ended=now,
            pasted=self.help.pasted_steps > 0,
        )

    def conclude(self, now: float | None = None) -> None:
        """Keep the result. A game counts once: a later ending replaces a loss, but never a win."""
        if not (self.result and self.result.won):
            self.result = self.outcome(Clock().now() if now is None else now)
