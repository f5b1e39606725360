"""The adviser as the player meets it: the hint, the coach, Show me and Finish."""

from enum import Enum, auto

from gaps.core.moves import Step
from gaps.core.position import Position, Status
from gaps.solver.advice import Advice
from gaps.solver.client.hints import Hints
from gaps.store.settings import Settings
from gaps.ui.coach import Coach
from gaps.ui.match import Match
from gaps.ui.style import timing


class Mode(Enum):
    QUIET = auto()
    ASKING = auto()
    FETCHING = auto()  # Enter came before the hint did, so play it when it arrives
    SHOWING = auto()
    FINISHING = auto()


class Assistant:
    def __init__(self, match: Match, hints: Hints, settings: Settings) -> None:
        self.mode = Mode.QUIET
        self.hint: Advice | None = None
        self.hint_age = 0.0
        self.failed = False
        self.can_finish = False
        self.coach = Coach(match.game, hints)
        self._match = match
        self._hints = hints
        self._settings = settings
        self._wait = 0.0
        self._asked = False
        self._position: Position | None = None
        self._counted: Position | None = None

    @property
    def is_playing(self) -> bool:
        return self.mode in (Mode.SHOWING, Mode.FINISHING)

    @property
    def is_waiting(self) -> bool:
        """Whether the player is waiting for the adviser's answer."""
        return self.mode in (Mode.ASKING, Mode.FETCHING, Mode.SHOWING) and self._asked

    def position_changed(self) -> None:
        position = self._match.position
        if position is not self._position:  # back from a pause, the hint still holds
            self.dismiss()
        self._position = position
        self.can_finish = bool(position.obvious_finish())
        self.coach, self._asked = Coach(self._match.game, self._hints), False
        self._hints.look_at(position)
        if self._settings.coach and position.status is Status.PLAYING:
            self._hints.think()

    def begin(self, mode: Mode) -> None:
        self.mode, self.hint, self.failed = mode, None, False
        self._wait, self._asked = 0.0, False

    def dismiss(self) -> None:
        self.hint, self.failed = None, False
        if not self.is_playing:
            self.mode = Mode.QUIET

    def update(self, seconds: float) -> Step | None:
        """Returns a step when it is the game's turn to play one by itself."""
        self.hint_age += seconds
        self._wait -= seconds
        if self._settings.coach:
            self._match.attempt.help.coach = True
            self.coach.update()
        if self.mode is Mode.QUIET or self._wait > 0:
            return None
        if self.mode is Mode.FINISHING:
            self._wait = timing.FINISHING_MOVE
            return self._match.position.obvious_finish()[0]
        if not (advice := self._answer()):
            return None
        if self.mode is Mode.SHOWING and advice.step:
            self._wait = timing.SHOWN_MOVE
            self._match.attempt.help.shown_moves += 1
            return advice.step
        wanted = self.mode is Mode.FETCHING
        self._show(advice)
        return advice.step if wanted else None

    def _answer(self) -> Advice | None:
        if not self._asked:
            self._asked = True
            self._hints.ask()
        if self._hints.advice is None and self._hints.failed:
            self.mode, self.failed = Mode.QUIET, True
        return self._hints.advice

    def _show(self, advice: Advice) -> None:
        self.mode, self.hint, self.hint_age = Mode.QUIET, advice, 0.0
        if self._counted is not self._match.position:
            self._counted = self._match.position
            self._match.attempt.help.hints += 1
            self._match.save()
