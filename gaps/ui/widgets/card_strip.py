"""A few cards in a line, which show a rule better than words can."""

from functools import partial

from pygame import Rect, Surface

from gaps.core.cards import TWOS, Card
from gaps.ui.render import card_art
from gaps.ui.render.canvas import Canvas
from gaps.ui.style.layout import Size

_WIDTH, _PITCH = 0.7, 0.775  # of a card, in heights
_NARROW = {"…": 0.45, "/": 0.3, "#": 0.3}  # in pitches


def draw_strip(canvas: Canvas, strip: str, area: Rect, centred: bool = False) -> None:
    """Draw a strip of cards, as tall as the area if they fit.

    The words of a strip: `7S` a card, `*7S` one that is home, `[7S,9D]` a gap
    and what it takes, `[2]` one for any 2, `#` a redeal, `…` more of the same, `/` a space,
    `@name` a sprite.
    """
    canvas.arriving(partial(_draw_words, canvas, strip.split(), area, centred))


def _draw_words(canvas: Canvas, words: list[str], area: Rect, centred: bool) -> None:
    steps = [_NARROW.get(word, 1) * _PITCH for word in words]
    length = sum(steps[:-1]) + _WIDTH
    height = min(area.height, area.width / length)
    size = round(height * _WIDTH), round(height)
    x = area.centerx - length * height / 2 if centred else area.left
    for word, step in zip(words, steps, strict=True):
        if word == "…":
            at = x + (step - _PITCH + _WIDTH) * height / 2, area.centery
            canvas.text(word, at, 0.28 * height / canvas.layout.unit, anchor="center")
        elif word != "/":
            canvas.image(_image(canvas, word, size), (x + size[0] / 2, area.centery))
        x += step * height


def _image(canvas: Canvas, word: str, size: Size) -> Surface:
    if word == "#":
        return card_art.back(size)
    if word.startswith("@"):
        return card_art.sprite(word[1:], (size[0], size[0]))
    if word.startswith("["):
        takes = TWOS if word == "[2]" else tuple(Card.parse(name) for name in word[1:-1].split(",") if name)
        return card_art.gap(canvas, takes, size, lit=bool(takes))
    return card_art.face(canvas, Card.parse(word.lstrip("*")), size, is_home="*" in word)
