"""The adviser as the player meets it: a hint that keeps up with the search, and steps played on request."""

from enum import Enum, IntEnum, auto

from gaps.core.moves import Move, Step
from gaps.core.position import Position
from gaps.core.reasons import Aim, Reason, reason_for
from gaps.play import helping
from gaps.play.events import Dealt, Ended, Event, Redealt, Updated
from gaps.play.playthrough import Playthrough
from gaps.solver.advice import Advice
from gaps.solver.client.hints import Hints

SHOWN_MOVE, FINISHING_MOVE = 0.42, 0.13  # seconds


class Task(Enum):
    """What the assistant has been asked to do."""

    NONE = auto()
    HINT = auto()
    PLAY_HINT = auto()  # Enter came before the hint did, so play it when it arrives
    SHOW = auto()
    FINISH = auto()


class Detail(IntEnum):
    """How much of a hint is given away."""

    GOAL = auto()
    GAP = auto()
    MOVE = auto()


class Assistant:
    """Follows a playthrough, and carries out one task at a time."""

    def __init__(self, playthrough: Playthrough, hints: Hints) -> None:
        self.task = Task.NONE
        self.hint: Advice | None = None
        self.reason = Reason(Aim.NONE)  # for the hint's first move
        self.detail = Detail.MOVE
        self.hint_age = 0.0
        self.failed = False
        self.can_finish = bool(playthrough.position.obvious_finish())
        self._playthrough = playthrough
        self._hints = hints
        self._wait = 0.0
        self._asked = False
        self._paid = False  # for a hint at this position
        playthrough.listen(self._hear)

    @property
    def position(self) -> Position:
        return self._playthrough.position

    @property
    def cards_home(self) -> dict[Move, float]:
        """How many a person ends the round with after each move, if that has been worked out."""
        return self._hints.cards_home

    @property
    def is_playing(self) -> bool:
        """Whether the game is playing itself."""
        return self.task in (Task.SHOW, Task.FINISH)

    @property
    def is_waiting(self) -> bool:
        """Whether the player is waiting for the adviser's answer."""
        return self.task in (Task.HINT, Task.PLAY_HINT, Task.SHOW) and self._asked

    @property
    def is_still_looking(self) -> bool:
        """Whether the hint on show may yet give way to a better one."""
        return bool(self.hint and not self.hint.is_settled and self._hints.thinking)

    def think_ahead(self) -> None:
        """Start the search before any hint is asked for."""
        self._hints.look_at(self.position)
        self._hints.think()

    def begin(self, task: Task, detail: Detail = Detail.MOVE) -> None:
        """Put any hint away, and take up a task."""
        self._drop_hint()
        self.task, self.detail, self._wait = task, detail, 0.0

    def dismiss(self) -> None:
        """Put the hint away. The game goes on playing itself, if it was."""
        self._drop_hint()
        if not self.is_playing:
            self.task = Task.NONE

    def update(self, seconds: float) -> Step | None:
        """Get on with the task. Return a step when it is the game's turn to play one by itself."""
        self.hint_age += seconds
        self._wait -= seconds
        if self.hint and (latest := self._hints.advice):
            self._show(latest)
        if self.task is Task.NONE or self._wait > 0:
            return None
        if self.task is Task.FINISH:
            self._wait = FINISHING_MOVE
            return self.position.obvious_finish()[0]
        if not (advice := self._answer()):
            return None
        if self.task is Task.SHOW and advice.step:
            self._wait = SHOWN_MOVE
            return advice.step
        task, self.task = self.task, Task.NONE
        self._show(advice)
        return advice.step if task is Task.PLAY_HINT and not self._playthrough.is_over else None

    def _hear(self, event: Event) -> None:
        if isinstance(event, Ended):
            self.begin(Task.NONE)
        elif not isinstance(event, Updated):
            self.dismiss()
            self.can_finish, self._paid = bool(self.position.obvious_finish()), False
            if self.task is Task.FINISH and not self.can_finish:
                self.task = Task.NONE
            self._hints.look_at(self.position)
            if isinstance(event, Dealt | Redealt):
                self._hints.think()

    def _answer(self) -> Advice | None:
        """Ask the adviser, once, and return its advice if that is ready."""
        if not self._asked:
            self._asked = True
            self._hints.look_at(self.position)
            self._hints.ask()
        if self._hints.advice is None and self._hints.failed:
            self.task, self.failed = Task.NONE, True
        advice = self._hints.advice
        if advice and self._playthrough.only_a_win_counts and not advice.is_settled and self._hints.thinking:
            return None  # it may yet turn out to be lost, which costs nothing to hear
        return advice

    def _show(self, advice: Advice) -> None:
        """Put advice on show, and count it as a hint the first time that it gives anything away."""
        if not self.hint or (advice.step, advice.ending) != (self.hint.step, self.hint.ending):
            self.hint_age = 0.0
        if advice != self.hint:
            self.hint, self.reason = advice, reason_for(self.position, advice.line)
        if not self._paid and helping.hint_is_help(
            advice, self.position, self._playthrough.only_a_win_counts
        ):
            self._paid = True
            self._playthrough.take_hint()

    def _drop_hint(self) -> None:
        if self._asked:
            self._hints.withdraw()
        self.hint, self.failed, self._asked = None, False, False
