"""The court figures who host the pages, each in a gilded arch."""

from datetime import date
from typing import NamedTuple

from pygame import Rect, Surface

from gaps.ui.render import shapes
from gaps.ui.render.canvas import Canvas
from gaps.ui.render.image_cache import cached
from gaps.ui.style.theme import GOLD, TWO_INKS

_HEIGHT = 0.88  # of an arch, in widths
_DAILY_HOSTS = ("QD", "KS", "JC", "QH", "KD", "JS")


class Portrait(NamedTuple):
    """An arch, and who stands in it."""

    arch: str  # names its sprite
    courts: str  # one card's name, or two

    def draw(self, canvas: Canvas, area: Rect) -> None:
        """Stand it at the foot of an area, as large as fits."""
        width = min(area.width, int(area.height / _HEIGHT))
        canvas.arriving(lambda: canvas.image(_image(self, width), area.midbottom, "midbottom"))


CLASSIC = Portrait("royal", "KH")
TWO_WAY = Portrait("two-way", "JD QC")
PUZZLES = Portrait("stars", "QS")
ARCADE = Portrait("neon", "JH")
PROGRESS = Portrait("laurel", "KC")


def daily(day: date) -> Portrait:
    """Return a day's host. The figures who have no page of their own take turns."""
    return Portrait("sunrise", _DAILY_HOSTS[day.toordinal() % len(_DAILY_HOSTS)])


@cached
def _image(portrait: Portrait, width: int) -> Surface:
    height, sill, courts = round(width * _HEIGHT), max(2, round(width * 0.03)), portrait.courts.split()
    image = shapes.load_sprite(f"arch-{portrait.arch}", (width, height))
    side, places = (0.76, [0.5]) if len(courts) == 1 else (0.58, [0.315, 0.685])
    for court, across in zip(courts, places, strict=True):
        figure = shapes.load_sprite(f"court-{court}", (round(width * side),) * 2, TWO_INKS[court[1]])
        shapes.stamp(image, figure, midbottom=(width * across, height - sill))
    image.fill(GOLD, (0, height - sill, width, sill))
    return image
