"""What all pages share: a host and a heading on a gilt line, and a foot with the way back."""

from gaps.language import tr
from gaps.ui.render.canvas import Canvas
from gaps.ui.shell.scene import Scene
from gaps.ui.style.theme import GOLD
from gaps.ui.widgets.buttons import Button, button_for, from_both_ends
from gaps.ui.widgets.commands import Action
from gaps.ui.widgets.portrait import Portrait

LEFT, WIDTH = 50, 1100
TOP, HEIGHT = 108, 544  # of what lies between the heading and the foot
FOOT = 672


class Page(Scene):
    """A full screen of the menus."""

    heading = ""
    host: Portrait | None = None  # beside the heading; a page that shows its host large needs none

    def buttons(self) -> list[Button]:
        return self.foot()

    def back_button(self) -> Button:
        return button_for(Action.BACK.does(self.shell.pop), self.layout.box(LEFT, FOOT, 150, 50))

    def read_out(self) -> list[str]:
        return [tr(self.heading)]

    def foot(self, *others: Button) -> list[Button]:
        """Return Back at the left of the foot, and these buttons at its right. The main one goes last."""
        bar = self.layout.box(LEFT, FOOT, WIDTH, 50)
        return from_both_ends(self.layout, bar, [self.back_button()], list(others), least=150)

    def draw(self, canvas: Canvas) -> None:
        canvas.box(canvas.layout.box(LEFT, 92, WIDTH, 2), GOLD, 1)
        if self.host:
            self.host.draw(canvas, canvas.layout.box(LEFT, 20, 84, 74))
        indent = 98 if self.host else 0
        canvas.label(
            tr(self.heading), LEFT + indent, 58, 42, 380 - indent, canvas.theme.home_paper, weight="Black"
        )
        self.draw_content(canvas)

    def draw_content(self, canvas: Canvas) -> None:
        """Draw all of the page but its heading and its buttons."""

    def draw_aside(self, canvas: Canvas, text: str, is_figure: bool = False) -> None:
        """Write across from the heading: a quiet remark, or a figure to be proud of."""
        size, colour = (26, GOLD) if is_figure else (19, canvas.theme.soft_text)
        canvas.label(
            text, LEFT + WIDTH, 62, size, 680, colour, "midright", "Bold" if is_figure else "Regular"
        )
