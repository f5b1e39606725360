"""The end of a game: a show for a win, how near it was for a loss, and the figures."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from gaps.ui import wording
from gaps.ui.match import Match
from gaps.ui.render.canvas import Canvas
from gaps.ui.scenes.scene import Scene
from gaps.ui.style import timing
from gaps.ui.table.celebration import Celebration
from gaps.ui.widgets.buttons import Button, Style, tile
from gaps.ui.widgets.scorecard import BUTTON_ROW, Scorecard

if TYPE_CHECKING:
    from gaps.ui.scenes.staged import StagedScene
    from gaps.ui.shell.app import App

_AFTER_THE_LESSON = "That is the whole game. H gives a hint at any time."
_PANEL_FADE = 0.25
_COUNT_UP = 0.9
# Fingers in the rhythm of play would run on through the show and into a new game.
_PLAYING_KEYS, _GRACE = ("enter", "tab", "h"), 0.6


class ResultsScene(Scene):
    match: Match
    shows_table = True

    def __init__(self, app: App, play: StagedScene) -> None:
        super().__init__(app)
        self.match = play.match
        self._play = play
        attempt = self.match.attempt
        self._won = attempt.game.board.is_won
        if self.match.is_kept:
            bests = app.store.personal_bests(attempt) if attempt.result else frozenset()
            self._scorecard = Scorecard(attempt, wording.game_name(attempt), bests)
        else:
            self._scorecard = Scorecard(attempt, _AFTER_THE_LESSON, frozenset())
        self._celebration = Celebration(self.match, app.audio.play) if self._won else None
        self._time = 0.0
        self._panel_due = timing.WIN_SHOW if self._won else 0 if attempt.given_up else timing.LOSS_PAUSE
        self.match.table.lift({})
        if app.settings.reduced_motion:
            self._celebration, self._panel_due = None, min(self._panel_due, timing.LOSS_PAUSE)
        app.audio.play("win" if self._won else "loss")

    @property
    def moving(self) -> bool:
        return self._time < self._panel_due + _COUNT_UP or bool(
            self._celebration and self._celebration.moving
        )

    def update(self, seconds: float, motion: float) -> None:
        self._time += motion
        if self._celebration:
            self._celebration.update(motion)

    def press(self) -> None:
        self._skip()

    def cancel(self) -> None:
        self._skip()

    def key(self, key: str) -> None:
        if key == "u" and not self._won:
            self._undo()
        elif key in _PLAYING_KEYS and (self._time < _GRACE or 0 <= self._time - self._panel_due < _GRACE):
            return
        elif not self._skip():
            super().key(key)

    def buttons(self) -> list[Button]:
        if self._time < self._panel_due:
            return []
        go, attempt = self.app.go, self.match.attempt
        buttons = [
            Button("New game", partial(go.new_game, attempt.game.rules), key="n", style=Style.PRIMARY),
            *([Button("Same deal", partial(go.start_again, attempt), key="a")] if self.match.is_kept else []),
            *([Button("Undo", self._undo, key="u")] if self._can_undo() else []),
            Button("Title", go.title, key="esc"),
        ]
        return tile(self.app.layout, self.app.layout.box(*BUTTON_ROW), buttons)

    def draw(self, canvas: Canvas) -> None:
        shown, grid = self._panel_shown(), canvas.layout.grid
        if self._celebration:
            self._celebration.draw(canvas, banner=timing.progress(self._panel_due, self._time, _PANEL_FADE))
        else:
            self._play.draw_header(canvas)
            self.match.draw(canvas, grid)
            self.match.effects.draw(canvas, grid)
        if shown:
            with canvas.faded(shown):
                if not self._celebration:
                    canvas.dim()
                counted = timing.progress(self._time, self._panel_due, _COUNT_UP)
                self._scorecard.draw(canvas, timing.ease_out(counted))

    def draw_buttons(self, canvas: Canvas) -> None:
        with canvas.faded(self._panel_shown()):
            super().draw_buttons(canvas)

    def _panel_shown(self) -> float:
        return timing.progress(self._time, self._panel_due, _PANEL_FADE)

    def _skip(self) -> bool:
        waiting = self._time < self._panel_due
        if waiting:
            self._panel_due = self._time
            self.app.pointer.spend()
        return waiting

    def _can_undo(self) -> bool:
        return not self._won and (self.match.attempt.given_up or self.match.game.place > 0)

    def _undo(self) -> None:
        if not self._can_undo():
            return
        if self.match.attempt.given_up:
            self.match.take_back_giving_up()
        else:
            self.match.rewind(self.match.game.place - 1)
        self.app.show(self._play)
