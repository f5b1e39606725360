"""A scene that lies over another, which waits dimmed beneath it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pygame import Rect

from gaps.ui.render.canvas import Canvas
from gaps.ui.scenes.scene import Scene

if TYPE_CHECKING:
    from gaps.ui.shell.app import App


class Overlay(Scene):
    def __init__(self, app: App, under: Scene) -> None:
        super().__init__(app)
        self.under = under
        self.match, self.shows_table = under.match, under.shows_table

    def close(self) -> None:
        self.app.show(self.under)

    def cancel(self) -> None:
        self.close()

    def key(self, key: str) -> None:
        if key == "esc":
            self.close()
        else:
            super().key(key)

    def draw_panel(self, canvas: Canvas, panel: Rect, title: str) -> None:
        ground = self.under
        while isinstance(ground, Overlay):
            ground = ground.under
        ground.draw(canvas)
        ground.draw_buttons(canvas)
        canvas.dim()
        canvas.panel(panel)
        px = canvas.layout.px
        canvas.text(
            title, (panel.centerx, panel.top + px(46)), 32, None, "center", "Bold", panel.width - px(60)
        )
