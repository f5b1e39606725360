"""A full screen with a heading and a way back."""

from __future__ import annotations

from typing import TYPE_CHECKING

from gaps.ui.render.canvas import Canvas
from gaps.ui.scenes.scene import Scene
from gaps.ui.widgets.buttons import Button

if TYPE_CHECKING:
    from gaps.ui.shell.app import App

LEFT, WIDTH = 50, 1100
FOOT = 672


class Page(Scene):
    heading = ""

    def __init__(self, app: App, back: Scene) -> None:
        super().__init__(app)
        self.back = back
        self.match = back.match

    def close(self) -> None:
        self.app.show(self.back)

    def back_button(self) -> Button:
        return Button("Back", self.close, self.app.layout.box(LEFT, FOOT, 150, 50), "esc")

    def draw(self, canvas: Canvas) -> None:
        canvas.text(self.heading, canvas.layout.at(LEFT, 56), 42, weight="Black")
