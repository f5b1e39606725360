"""What scenes draw on: a list of placed images. `Screen` turns it into pixels."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from pygame import Rect, Surface

from gaps.core.cards import Card
from gaps.ui.render import lettering, shapes
from gaps.ui.style.layout import Layout, Point
from gaps.ui.style.theme import BLACK, Colour, Theme

_ELBOW_ROOM = 30  # what lifted type may add to its width, unless it is told how much room it has


class Item(NamedTuple):
    image: Surface
    area: tuple[int, int, int, int]  # a Rect could not be hashed
    alpha: int
    on_table: bool  # stays solid when one scene hands its table to the next
    shows: str | Card | None  # the words or the card face in the image


class Canvas:
    """Places and rectangles are in pixels; sizes of type, icons and corners are in units."""

    def __init__(self, layout: Layout, theme: Theme, inks: dict[str, Colour]) -> None:
        self.layout = layout
        self.theme = theme
        self.inks = inks
        self.items: list[Item] = []
        self._on_table = False
        self._opacity = 1.0

    @contextmanager
    def table_layer(self) -> Iterator[None]:
        self._on_table = True
        yield
        self._on_table = False

    @contextmanager
    def faded(self, opacity: float) -> Iterator[None]:
        before = self._opacity
        self._opacity *= opacity
        yield
        self._opacity = before

    def image(
        self,
        image: Surface,
        at: Point,
        anchor: str = "center",
        opacity: float = 1.0,
        shows: str | Card | None = None,
    ) -> Rect:
        rect = image.get_rect()
        setattr(rect, anchor, (at[0] + 0.5, at[1] + 0.5))
        if rect and (alpha := int(255 * opacity * self._opacity)):
            self.items.append(Item(image, (rect.x, rect.y, rect.w, rect.h), alpha, self._on_table, shows))
        return rect

    def text(
        self,
        text: str,
        at: Point,
        size: float,
        colour: Colour | None = None,
        anchor: str = "midleft",
        weight: lettering.Weight = "Semibold",
        widest: int | None = None,
    ) -> Rect:
        plain, lifted = self.layout.px(size), self.layout.type_px(size)
        if widest is None and lifted > plain:
            widest = lettering.text_width(text, plain, weight) + self.layout.px(_ELBOW_ROOM)
        image = lettering.line(text, lifted, colour or self.theme.text, weight, widest)
        return self.image(image, at, anchor, shows=text)

    def label(
        self,
        text: str,
        x: float,
        y: float,
        size: float,
        room: float,
        colour: Colour | None = None,
        anchor: str = "midleft",
        weight: lettering.Weight = "Semibold",
    ) -> Rect:
        """Text at a place on the stage, no wider than `room` in any language."""
        return self.text(text, self.layout.at(x, y), size, colour, anchor, weight, self.layout.px(room))

    def paragraph(
        self, text: str, area: Rect, size: float, colour: Colour | None = None, centred: bool = False
    ) -> Rect:
        colour = colour or self.theme.soft_text
        image = lettering.paragraph(text, self.layout.type_px(size), colour, area.size, centred)
        if centred:
            return self.image(image, area.midtop, "midtop", shows=text)
        return self.image(image, area.topleft, "topleft", shows=text)

    def icon(self, name: str, at: Point, size: float, colour: Colour) -> Rect:
        return self.image(shapes.icon(name, self.layout.px(size), colour), at)

    def box(
        self, rect: Rect, fill: Colour | None, radius: float = 10, edge: Colour | None = None, line: float = 1
    ) -> None:
        if rect.width < 1 or rect.height < 1:
            return
        corner, stroke = self.layout.px(radius), self.layout.px(line)
        if rect.height < 2 * (corner + shapes.BAND) or not fill:
            self.image(shapes.rounded(rect.size, corner, fill, edge, stroke), rect.topleft, "topleft")
            return
        top, middle, bottom = (
            shapes.rounded_part(n, rect.width, corner, fill, edge, stroke) for n in range(3)
        )
        self.image(top, rect.topleft, "topleft")
        self._stack(middle, rect.inflate(0, -2 * corner))
        self.image(bottom, rect.bottomleft, "bottomleft")

    def panel(self, rect: Rect) -> None:
        self.box(rect, self.theme.panel, 18, self.theme.edge)

    def meter(self, rect: Rect, fraction: float, colour: Colour) -> None:
        self.box(rect, self.theme.button, 8)
        if fraction > 0:
            self.box(Rect(rect.topleft, (max(rect.height, rect.width * fraction), rect.height)), colour, 8)

    def dim(self) -> None:
        """Darken all that has been drawn so far."""
        window = self.layout.window
        self._stack(shapes.block((window.width, shapes.BAND), BLACK, 150), window)

    def _stack(self, band: Surface, area: Rect) -> None:
        for top in range(area.top, area.bottom, band.height):
            self.image(shapes.top_of(band, min(band.height, area.bottom - top)), (area.left, top), "topleft")
