"""A puzzle's three stars, and the panel that awards them."""

from gaps.core.stars import Stars
from gaps.language import tr, trn
from gaps.play.wording.puzzles import MISSED, STARS
from gaps.ui.puzzles.card import SolvedCard
from gaps.ui.render.canvas import Canvas
from gaps.ui.style import timing
from gaps.ui.style.layout import Point
from gaps.ui.style.theme import GOLD


def draw_stars(canvas: Canvas, stars: Stars, centre: Point, size: float) -> None:
    for index in range(len(STARS)):
        at = centre[0] + (index - 1) * size * 1.1 * canvas.layout.unit, centre[1]
        canvas.icon("star", at, size, GOLD if index < len(stars) else canvas.theme.edge)


class StarCard(SolvedCard):
    def __init__(self, name: str, stars: Stars, news: str) -> None:
        super().__init__(name, news)
        self._stars = stars

    def read_middle(self) -> list[str]:
        earned = [tr(label) for star, label in STARS.items() if star in self._stars]
        return [trn("{n} star", "{n} stars", len(earned)), *earned[1:]]

    def draw_middle(self, canvas: Canvas, counted: float) -> None:
        layout, soft = canvas.layout, canvas.theme.soft_text
        for index, (star, label) in enumerate(STARS.items()):
            x = 600 + (index - 1) * 170
            canvas.icon("star", layout.at(x, 330), 96, canvas.theme.button)
            if star in self._stars and (grown := timing.progress(counted, index * 0.33, 0.33)):
                canvas.icon("star", layout.at(x, 330), 8 * round(12 * timing.overshoot(grown)), GOLD)
            said = tr(label if star in self._stars else MISSED[star])
            canvas.label(said, x, 404, 20, 160, None if star in self._stars else soft, "center")
