"""A full screen with a heading and a way back."""

from gaps.language import tr
from gaps.ui.render.canvas import Canvas
from gaps.ui.shell.scene import Scene
from gaps.ui.widgets.buttons import Button, button_for
from gaps.ui.widgets.commands import Action

LEFT, WIDTH = 50, 1100
FOOT = 672


class Page(Scene):
    heading = ""

    def back_button(self) -> Button:
        return button_for(Action.BACK.does(self.shell.pop), self.layout.box(LEFT, FOOT, 150, 50))

    def read_out(self) -> list[str]:
        return [tr(self.heading)]

    def draw(self, canvas: Canvas) -> None:
        canvas.label(tr(self.heading), LEFT, 56, 42, 400, weight="Black")
