"""Watching a saved game. It runs on a copy, so watching changes nothing."""

from __future__ import annotations

from typing import TYPE_CHECKING

from gaps.core.attempt import Attempt
from gaps.core.moves import REDEAL
from gaps.ui.match import Match
from gaps.ui.render.canvas import Canvas
from gaps.ui.scenes.redeal import RedealScene
from gaps.ui.scenes.scene import Scene
from gaps.ui.scenes.staged import StagedScene
from gaps.ui.style import timing
from gaps.ui.widgets import hud
from gaps.ui.widgets.buttons import Button, Style, toolbar

if TYPE_CHECKING:
    from gaps.ui.shell.app import App


class ReplayScene(StagedScene):
    def __init__(self, app: App, attempt: Attempt, back: Scene) -> None:
        self._last = attempt.game.place
        attempt.game.go_to(0)
        super().__init__(app, Match(attempt, app.settings, app.audio.play))
        self._back = back
        self._playing = True
        self._wait = 1.0

    @property
    def moving(self) -> bool:
        return self._playing

    def update(self, seconds: float, motion: float) -> None:
        self._wait -= motion
        if self._playing and self._wait <= 0:
            self._wait = timing.SHOWN_MOVE
            self._advance()

    def buttons(self) -> list[Button]:
        place = self.match.game.place
        toggle = "Pause" if self._playing else "Again" if place == self._last else "Play"
        left = [
            Button("Back", self._step_back, key="left", style=Style.PLAIN if place else Style.DIM),
            Button(
                "Step", self._step_on, key="right", style=Style.PLAIN if place < self._last else Style.DIM
            ),
            Button(toggle, self._toggle, key="enter", style=Style.PRIMARY),
        ]
        return toolbar(
            self.app.layout, left, [Button("Your games", lambda: self.app.show(self._back), key="esc")]
        )

    def draw(self, canvas: Canvas) -> None:
        self.draw_header(canvas)
        hud.draw_status(canvas, f"Replay: step {self.match.game.place:,} of {self._last:,}")
        self.match.draw(canvas, canvas.layout.grid)
        self.match.effects.draw(canvas, canvas.layout.grid)

    def _advance(self) -> None:
        game = self.match.game
        if game.place < self._last and (step := game.next_step):
            self.match.play(step)
            if step is REDEAL:
                self.app.show(RedealScene(self.app, self))
        self._playing &= game.place < self._last

    def _step_on(self) -> None:
        self._playing = False
        self._advance()

    def _step_back(self) -> None:
        self._playing = False
        if self.match.game.place:
            self.match.rewind(self.match.game.place - 1)

    def _toggle(self) -> None:
        if self.match.game.place == self._last:
            self.match.rewind(0)
        self._playing, self._wait = not self._playing, timing.SHOWN_MOVE
