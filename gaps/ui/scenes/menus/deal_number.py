"""Typing in a deal number."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from gaps.core.deals import DEAL_DIGITS
from gaps.core.game import Game
from gaps.ui.render.canvas import Canvas
from gaps.ui.scenes.overlay import Overlay
from gaps.ui.scenes.scene import Scene
from gaps.ui.style.theme import LIT, WARNING
from gaps.ui.widgets.buttons import Button, Style, tile

if TYPE_CHECKING:
    from gaps.ui.shell.app import App


class DealNumberScene(Overlay):
    def __init__(self, app: App, under: Scene) -> None:
        super().__init__(app, under)
        self._digits = ""
        self._complaint = ""

    def key(self, key: str) -> None:
        if key == "backspace" or (len(key) == 1 and key in "0123456789"):
            self._type(key)
            self.focus = 0
        else:
            super().key(key)

    def buttons(self) -> list[Button]:
        layout = self.app.layout
        answers = [Button("Play", self._play, style=Style.PRIMARY), Button("Back", self.close, key="esc")]
        keypad = [Button(digit, partial(self._type, digit)) for digit in "1234567890"]
        keypad.append(Button("←", partial(self._type, "backspace")))
        return tile(layout, layout.box(370, 476, 460, 50), answers) + tile(
            layout, layout.box(316, 404, 568, 46), keypad
        )

    def draw(self, canvas: Canvas) -> None:
        layout = canvas.layout
        self.draw_panel(canvas, layout.box(280, 190, 640, 366), "Deal number")
        field = layout.box(316, 276, 568, 68)
        canvas.box(field, canvas.theme.well, 12, canvas.theme.edge, 2)
        digits = canvas.text(self._digits, field.center, 40, anchor="center", weight="Bold")
        caret = layout.box(0, 290, 3, 40)
        caret.left = digits.right + layout.px(3)
        canvas.box(caret, LIT, 1)
        note = self._complaint or "The same number always gives the same cards."
        canvas.text(
            note, layout.at(600, 372), 18, WARNING if self._complaint else canvas.theme.soft_text, "center"
        )

    def _type(self, key: str) -> None:
        digits = self._digits[:-1] if key == "backspace" else (self._digits + key).lstrip("0")
        self._digits = digits[:DEAL_DIGITS]
        self._complaint = f"A deal number has at most {DEAL_DIGITS} digits." if digits != self._digits else ""

    def _play(self) -> None:
        if self._digits:
            self.app.go.start(Game(int(self._digits), self.app.settings.rules))
        else:
            self._complaint = "Type a number, from 1 up."
