"""The only thing that changes a game. It says what happened, and knows nothing of who listens."""

from abc import ABC, abstractmethod
from collections.abc import Callable

from gaps.core.attempt import Attempt
from gaps.core.clock import Clock
from gaps.core.game import Game
from gaps.core.moves import EXTRA_REDEAL, Move, Step
from gaps.core.position import Position
from gaps.core.rules import Rules
from gaps.core.score import score
from gaps.play import helping
from gaps.play.events import Dealt, Ended, Event, Moved, Redealt, Rewound, Updated

_CHECKPOINT_EVERY = 30  # seconds


class Playthrough(ABC):
    """Play in progress: of one table, or of a run of them."""

    chosen_rules: Rules | None = None  # if the player chose them
    only_a_win_counts = False  # as in a puzzle

    def __init__(self) -> None:
        self._listeners: list[Callable[[Event], object]] = []

    @property
    @abstractmethod
    def game(self) -> Game:
        """The game on the table now."""

    @property
    @abstractmethod
    def score(self) -> int:
        """The points so far."""

    @property
    @abstractmethod
    def is_over(self) -> bool:
        """Whether it is won, lost or given up."""

    @property
    @abstractmethod
    def can_undo(self) -> bool:
        """Whether there is anything to take back."""

    @abstractmethod
    def play(self, step: Step) -> None:
        """Take a step."""

    @abstractmethod
    def undo(self) -> None:
        """Take back the last step."""

    @abstractmethod
    def give_up(self) -> None:
        """End it as a loss."""

    @abstractmethod
    def take_hint(self) -> None:
        """Count a hint, and pay whatever it costs."""

    @abstractmethod
    def tick(self, seconds: float) -> None:
        """Let time pass on its clock."""

    @abstractmethod
    def record(self) -> str:
        """Return it as text that can be pasted."""

    @property
    def position(self) -> Position:
        return self.game.position

    def listen(self, listener: Callable[[Event], object]) -> None:
        """Have a function called with every event from now on."""
        self._listeners.append(listener)

    def stop_listening(self, listener: Callable[[Event], object]) -> None:
        self._listeners.remove(listener)

    def deal(self) -> None:
        """Tell the listeners that the table is new."""
        self._tell(Dealt())

    def checkpoint(self) -> None:
        """Tell the listeners that this is worth saving as it stands."""
        self._tell(Updated())

    def _tell(self, event: Event) -> None:
        for listener in self._listeners:
            listener(event)


class GamePlaythrough(Playthrough):
    """The play of one table, with a history that undo and redo walk along."""

    def __init__(self, attempt: Attempt, clock: Clock | None = None) -> None:
        super().__init__()
        self.attempt, self._clock = attempt, clock or Clock()
        self._chain = 0

    @property
    def game(self) -> Game:
        return self.attempt.game

    @property
    def score(self) -> int:
        return score(self.position)

    @property
    def is_over(self) -> bool:
        return self.attempt.is_over

    @property
    def can_undo(self) -> bool:
        return self.attempt.given_up or self.game.place > 0

    def play(self, step: Step) -> None:
        """Take a step. If it is the one that redo would take, the steps after it are kept."""
        game, before = self.game, self.position
        if step == game.next_step:
            game.redo()
        else:
            game.play(step)
        self.attempt.given_up = False
        self.attempt.help.extra_redeals += step is EXTRA_REDEAL
        if isinstance(step, Move):
            self._chain = self._chain + 1 if game.board.home > before.board.home else 0
            self._changed(Moved(step, before, self.position, self.score - score(before), self._chain))
        else:
            self._chain = 0
            self._changed(Redealt(before))

    def play_for_the_player(self, step: Step) -> None:
        """Take a step that the game has chosen, which counts as help."""
        self.attempt.help.shown_moves += 1
        self.play(step)

    def undo(self) -> None:
        """Take back the last step, or giving up."""
        if self.attempt.given_up:
            self.attempt.given_up = False
            self._changed(Rewound())
        else:
            self.rewind(self.game.place - 1)

    def rewind(self, place: int) -> None:
        """Undo or redo to a place in the history."""
        if place > self.game.place:
            self.game.go_to(place)
        else:
            self.attempt.rewind(place)
        self._chain = 0
        self._changed(Rewound())

    def turn_to(self, game: Game, place: int) -> None:
        """Go to a place in another line of play from the same deal."""
        self.attempt.game = game
        self.rewind(place)

    def give_up(self) -> None:
        self.attempt.given_up = True
        self._changed(Updated())

    def conclude(self) -> None:
        """Keep the result of a game that arrived finished."""
        if not self.attempt.result:
            self.attempt.conclude(self._clock.now())
            self.checkpoint()

    def take_hint(self) -> None:
        self.attempt.help.hints += 1
        self.checkpoint()

    def take_coaching(self) -> None:
        """Count the coach as help."""
        if not self.attempt.help.coach:
            self.attempt.help.coach = True
            self.checkpoint()

    def tick(self, seconds: float) -> None:
        before = self.attempt.seconds
        self.attempt.seconds += seconds
        if before // _CHECKPOINT_EVERY != self.attempt.seconds // _CHECKPOINT_EVERY:
            self.checkpoint()

    def record(self) -> str:
        from gaps.core.record import write_record  # the readers would slow the first frame

        return write_record(self.game)

    def _changed(self, event: Event) -> None:
        """Tell the listeners of a change, and of the ending if it has led to one."""
        helping.note_play(self.attempt)
        if self.is_over:
            self.attempt.conclude(self._clock.now())
        self._tell(event)
        if self.is_over:
            self._tell(Ended(self.game.board.is_won))
