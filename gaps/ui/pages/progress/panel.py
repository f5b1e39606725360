"""A part of the page of progress, which can draw itself and say what it shows."""

from gaps.ui.render.canvas import Canvas
from gaps.ui.style.theme import GOLD, Colour

_MARGIN = 20


class ProgressPanel:
    place: tuple[float, float, float, float]
    colour: Colour = GOLD
    title = figure = ""
    invitation = ""  # shown in place of the rest, until there is something to show

    def lines(self) -> list[str]:
        return [
            f"{self.title}: {self.figure}" if self.figure else self.title,
            self.invitation or self.details(),
        ]

    def details(self) -> str:
        return ""

    def draw(self, canvas: Canvas) -> None:
        x, y, width, height = self.place
        canvas.box(canvas.layout.box(*self.place), canvas.theme.panel, 14)
        left, room = x + _MARGIN, width - 2 * _MARGIN
        canvas.label(self.title, left, y + 30, 21, room * 0.42 if self.figure else room, weight="Bold")
        if self.figure:
            canvas.label(self.figure, left + room, y + 30, 26, room * 0.56, self.colour, "midright", "Bold")
        self.draw_inside(canvas, left, y, room)
        if self.invitation:
            canvas.paragraph(self.invitation, canvas.layout.box(left, y + height - 54, room, 48), 17)

    def draw_inside(self, canvas: Canvas, left: float, top: float, room: float) -> None:
        raise NotImplementedError
