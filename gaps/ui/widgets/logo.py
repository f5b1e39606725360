"""The name spelt in cards. Its A is an ace, so it floats above the gap that it leaves."""

import math

from pygame import Rect, Surface

from gaps.ui.render import card_art, lettering, shapes
from gaps.ui.render.canvas import Canvas
from gaps.ui.render.image_cache import cached
from gaps.ui.style.layout import Size
from gaps.ui.style.theme import GOLD, LIT, WHITE, Colour

_LETTERS = (("G", "S"), ("A", "H"), ("P", "C"), ("S", "D"))


def draw(canvas: Canvas, area: Rect, time: float) -> None:
    size = round(area.width * 0.232), area.height
    for index, (letter, suit) in enumerate(_LETTERS):
        x = area.left + size[0] / 2 + index * (area.width - size[0]) / 3
        paper = WHITE if letter == "A" else canvas.theme.home_paper
        card = _letter_card(letter, suit, size, paper, canvas.inks[suit])
        y = float(area.centery)
        if letter == "A":
            gap = shapes.rounded(
                size, card_art.corner_radius(size), canvas.theme.well, LIT, canvas.layout.px(2)
            )
            canvas.image(gap, (x, y))
            card = card_art.tilted(card, 5 + 3 * math.sin(time * 1.1))
            y -= area.height * (0.25 + 0.04 * math.sin(time * 1.7))
        canvas.image(card, (x, y))
    canvas.box(Rect(area.left, area.bottom + canvas.layout.px(5), area.width, canvas.layout.px(4)), GOLD, 2)


@cached
def _letter_card(letter: str, suit: str, size: Size, paper: Colour, ink: Colour) -> Surface:
    width, height = size
    card = card_art.blank(size, paper).copy()
    type_ = lettering.line(letter, round(width * 0.92), ink, "Black")
    card.blit(type_, type_.get_rect(center=(width / 2, height * 0.38)))
    pip = card_art.suit(suit, width * 0.32, ink)
    card.blit(pip, pip.get_rect(center=(width / 2, height * 0.79)))
    return card
