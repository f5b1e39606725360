"""A puzzle's three stars, and the panel that awards them."""

from gaps.core.stars import Stars
from gaps.language import tr, trn
from gaps.play.wording.puzzles import MISSED, STARS
from gaps.ui.render.canvas import Canvas
from gaps.ui.style import timing
from gaps.ui.style.layout import Layout, Point
from gaps.ui.style.theme import GOLD
from gaps.ui.widgets.buttons import Button, button_for, tile
from gaps.ui.widgets.commands import Command


def draw_stars(canvas: Canvas, stars: Stars, centre: Point, size: float) -> None:
    for index in range(len(STARS)):
        at = centre[0] + (index - 1) * size * 1.1 * canvas.layout.unit, centre[1]
        canvas.icon("star", at, size, GOLD if index < len(stars) else canvas.theme.edge)


class StarCard:
    def __init__(self, name: str, stars: Stars) -> None:
        self._name, self._stars = name, stars

    def place(self, layout: Layout, ways_on: list[Command]) -> list[Button]:
        return tile(layout, layout.box(308, 470, 584, 52), list(map(button_for, ways_on)))

    def read_out(self) -> list[str]:
        earned = [tr(label) for star, label in STARS.items() if star in self._stars]
        return [tr("Solved!"), self._name, trn("{n} star", "{n} stars", len(earned)), *earned[1:]]

    def draw(self, canvas: Canvas, counted: float) -> None:
        layout, soft = canvas.layout, canvas.theme.soft_text
        canvas.panel(layout.box(280, 186, 640, 364))
        canvas.label(tr("Solved!"), 600, 232, 46, 580, GOLD, "center", "Black")
        canvas.label(self._name, 600, 272, 18, 580, soft, "center")
        for index, (star, label) in enumerate(STARS.items()):
            x = 600 + (index - 1) * 170
            canvas.icon("star", layout.at(x, 350), 96, canvas.theme.button)
            if star in self._stars and (grown := timing.progress(counted, index * 0.33, 0.33)):
                canvas.icon("star", layout.at(x, 350), 8 * round(12 * timing.overshoot(grown)), GOLD)
            said = tr(label if star in self._stars else MISSED[star])
            canvas.label(said, x, 424, 20, 160, None if star in self._stars else soft, "center")
