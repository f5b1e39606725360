"""Watching a saved game. It runs on a copy, so watching changes nothing."""

from gaps.core.attempt import Attempt
from gaps.core.moves import Step
from gaps.language import tr
from gaps.play.assistant import SHOWN_MOVE
from gaps.play.playthrough import GamePlaythrough
from gaps.play.wording.table import Message
from gaps.store.settings import Settings
from gaps.ui.render.canvas import Canvas
from gaps.ui.scenes.game.mode import Mode, Toolbar
from gaps.ui.shell.routes import Routes
from gaps.ui.shell.scene import Stage
from gaps.ui.widgets import hud
from gaps.ui.widgets.commands import Action, Command


class Replay(Mode):
    def __init__(self, stage: Stage, go: Routes, settings: Settings, attempt: Attempt) -> None:
        self._last = attempt.game.place
        self._replayed = GamePlaythrough(attempt)
        self._replayed.rewind(0)
        super().__init__(stage, go, settings, self._replayed)
        self._playing, self._wait = True, 1.0

    @property
    def moving(self) -> bool:
        return self._playing

    def toolbar(self) -> Toolbar:
        place = self._replayed.game.place
        toggle = tr("Pause") if self._playing else tr("Again") if place == self._last else tr("Play")
        left = [
            Command(tr("Back"), ("left",), self._step_back, place > 0),
            Command(tr("Step"), ("right",), self._step_on, place < self._last),
            Command(toggle, ("enter",), self._toggle, urged=True),
        ]
        return left, [Action.BACK.does(self.stage.pop, label=tr("Your games"))]

    def update(self, seconds: float, motion: float) -> None:
        self._wait -= motion
        if self._playing and self._wait <= 0:
            self._wait = SHOWN_MOVE
            self._advance()

    def play(self, step: Step) -> None:
        self.refuse(tr("This game is only being watched."))

    def end(self) -> None:
        self._playing = False

    def message(self) -> Message:
        return self.table.answer() or Message(f"Replay: step {self._replayed.game.place:,} of {self._last:,}")

    def summary(self) -> str:
        return self.message().text

    def draw_header(self, canvas: Canvas) -> None:
        hud.draw_header(canvas, self._replayed.attempt, self.table.view)

    def _advance(self) -> None:
        game = self._replayed.game
        if game.place < self._last and (step := game.next_step):
            self._replayed.play(step)
        self._playing &= game.place < self._last

    def _step_on(self) -> None:
        self._playing = False
        self._advance()

    def _step_back(self) -> None:
        self._playing = False
        if self._replayed.can_undo:
            self._replayed.undo()

    def _toggle(self) -> None:
        if self._replayed.game.place == self._last:
            self._replayed.rewind(0)
        self._playing, self._wait = not self._playing, SHOWN_MOVE
