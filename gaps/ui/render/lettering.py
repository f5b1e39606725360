"""Text as images."""

from functools import cache, lru_cache
from importlib.util import find_spec
from pathlib import Path
from typing import Literal

from pygame import FONT_CENTER, FONT_LEFT, SRCALPHA, Font, Surface, Vector2

from gaps.ui.render import shapes
from gaps.ui.render.image_cache import cached
from gaps.ui.style.theme import Colour

Weight = Literal["Regular", "Semibold", "Bold", "Black"]
_SMALLEST = 5
_CLOSE_LEADING = 1.08
_NO_BREAK = "\N{NO-BREAK SPACE}"


@lru_cache(maxsize=24)
def font(size: int, weight: Weight) -> Font:
    return Font(_font_file(weight), max(4, size))


@cache
def _font_file(weight: Weight) -> str:
    # Importing the font's package would list all its files; only its folder is needed.
    package = find_spec("font_source_sans_pro")
    assert package and package.origin
    return str(Path(package.origin).parent / "files" / f"SourceSansPro-{weight}.ttf")


@lru_cache(maxsize=256)
def text_width(text: str, size: int, weight: Weight) -> int:
    return font(size, weight).size(text)[0]


@cached
def line(text: str, size: int, colour: Colour, weight: Weight, widest: int | None = None) -> Surface:
    """Return one line, in smaller type if that is what it takes to fit."""
    text = _printable(text)
    while widest and size > _SMALLEST and (width := text_width(text, size, weight)) > widest:
        size = min(size - 1, size * widest // width + 1)  # from above, so as not to pass a size that fits
    return font(size, weight).render(text, True, colour)


@cached
def paragraph(text: str, size: int, colour: Colour, room: tuple[int, int], centred: bool = False) -> Surface:
    """Return wrapped text, in smaller type if that is what it takes to fit. A height of 0 is no limit."""
    text = "\n".join(map(_printable, text.split("\n")))
    while True:
        face = font(size, "Regular")
        face.align = FONT_CENTER if centred else FONT_LEFT
        natural = face.get_linesize()
        for leading in (natural, round(size * _CLOSE_LEADING)):  # lines close up before type shrinks
            face.set_linesize(leading)
            image = face.render(text, True, colour, wraplength=room[0])
            face.set_linesize(natural)
            if not room[1] or image.height <= room[1] or size <= _SMALLEST:
                return image
        size -= 1


@cached
def outlined(text: str, size: int, colour: Colour, outline: Colour) -> Surface:
    """Return heavy type with an outline and a shadow, for a title."""
    face, rim = font(size, "Black"), max(1, round(size**0.7 / 5))
    under = face.render(text, True, outline)
    image = Surface((under.width + 2 * rim, under.height + 3 * rim), SRCALPHA)
    around = [Vector2(1, 0).rotate(degrees) for degrees in range(0, 360, 30)]
    image.fblits([(under, (round(rim + rim * x), round(rim * 1.4 * (1 + y) + 0.2 * rim))) for x, y in around])
    image.blit(face.render(text, True, colour), (rim, rim))
    return image


@cached
def on_plate(text: str, size: int, colour: Colour, ground: Colour) -> Surface:
    """Return heavy type on a rounded plate, which can be read over any card."""
    words = font(size, "Black").render(text, True, colour)
    width, height = words.width + round(size * 0.9), round(size * 1.4)
    image = shapes.rounded((width, height), height // 2, ground, colour, max(1, height // 24)).copy()
    shapes.stamp(image, words, center=(width / 2, height / 2))
    return image


def _printable(text: str) -> str:
    """Return text with a space for each character that cannot be drawn."""
    unbroken = text.replace("\N{NARROW NO-BREAK SPACE}", _NO_BREAK)  # as in French numbers
    return "".join(char if char.isprintable() or char == _NO_BREAK else " " for char in unbroken)
