"""A message or a question."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pygame import Rect

from gaps.ui.render import lettering
from gaps.ui.render.canvas import Canvas
from gaps.ui.scenes.overlay import Overlay
from gaps.ui.scenes.scene import Scene
from gaps.ui.style.theme import WHITE
from gaps.ui.widgets.buttons import Button, tile

if TYPE_CHECKING:
    from gaps.ui.shell.app import App

_WIDTH, _MARGIN, _TYPE = 640, 36, 21
_LONGEST_MESSAGE = 700


class Dialog(Overlay):
    def __init__(self, app: App, under: Scene, title: str, message: str, answers: list[Button]) -> None:
        super().__init__(app, under)
        self.title = title
        self._message = message if len(message) <= _LONGEST_MESSAGE else f"{message[:_LONGEST_MESSAGE]}…"
        self._answers = answers

    def buttons(self) -> list[Button]:
        px, panel = self.app.layout.px, self._panel()
        row = Rect(0, 0, px(230 * len(self._answers)), px(50))
        row.midbottom = panel.centerx, panel.bottom - px(30)
        return tile(self.app.layout, row, self._answers)

    def draw(self, canvas: Canvas) -> None:
        px, panel = canvas.layout.px, self._panel()
        self.draw_panel(canvas, panel, self.title)
        canvas.paragraph(self._message, panel.inflate(-2 * px(_MARGIN), -2 * px(80)), _TYPE, centred=True)

    def _panel(self) -> Rect:
        px = self.app.layout.px
        words = lettering.paragraph(self._message, px(_TYPE), WHITE, px(_WIDTH) - 2 * px(_MARGIN))
        panel = Rect(0, 0, px(_WIDTH), words.height + px(186))
        panel.center = self.app.layout.window.center
        return panel
