"""A long animation on the way to a table scene. The game has changed already; any click or key skips."""

from __future__ import annotations

from typing import TYPE_CHECKING

from gaps.core.cards import Card
from gaps.ui.match import Match
from gaps.ui.render.canvas import Canvas
from gaps.ui.scenes.scene import Scene
from gaps.ui.style import timing
from gaps.ui.style.theme import WHITE
from gaps.ui.table import table_view
from gaps.ui.table.card_table import Pose

if TYPE_CHECKING:
    from gaps.ui.scenes.staged import StagedScene
    from gaps.ui.shell.app import App

_KEYS_THAT_ALSO_ACT = ("h", "u", "y", "n", "s")


class Interlude(Scene):
    match: Match
    shows_table = True
    length = timing.DEAL
    cues: tuple[tuple[float, str], ...] = ()  # when each sound starts

    def __init__(self, app: App, then: StagedScene) -> None:
        super().__init__(app)
        self.then = then
        self.match = then.match
        self.time = 0.0
        self.runs: tuple[int, ...] = ()
        self.staying: set[Card] = set()

    @property
    def moving(self) -> bool:
        return True

    def poses(self) -> dict[Card, Pose]:
        raise NotImplementedError

    def enter(self) -> None:
        self.then.think_ahead()
        if self.app.settings.reduced_motion:
            self.finish()
        else:
            self.match.table.lift({})
            self.match.table.arrange(self.poses())

    def update(self, seconds: float, motion: float) -> None:
        for start, sound in self.cues:
            if self.time <= start < self.time + motion:
                self.app.audio.play(sound)
        self.time += motion
        self.match.table.arrange(self.poses())
        if self.time >= self.length:
            self.finish()

    def finish(self) -> None:
        self.app.audio.fade("deal", "shuffle")
        self.match.table.follow(self.match.game.board)
        self.app.show(self.then)

    def press(self) -> None:
        self.then.take_over()
        self.finish()

    def cancel(self) -> None:
        self.press()

    def key(self, key: str) -> None:
        acts = not self.then.take_over() and key in _KEYS_THAT_ALSO_ACT
        self.finish()
        if acts and self.app.scene is self.then:
            self.then.key(key)

    def draw(self, canvas: Canvas) -> None:
        grid, table = canvas.layout.grid, self.match.table
        paper = canvas.theme.idle_paper if self.app.settings.mark_movable else WHITE
        self.then.draw_header(canvas)
        self.then.draw_buttons(canvas)
        table_view.draw_run_lines(canvas, grid, self.runs)
        with canvas.table_layer():
            table_view.draw_cards(canvas, grid, table, self.staying, {}, paper)
