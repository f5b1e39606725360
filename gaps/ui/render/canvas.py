"""What scenes draw on: a list of placed images. `Screen` turns it into pixels."""

from __future__ import annotations

import math
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from functools import wraps
from typing import Any, Concatenate, NamedTuple, ParamSpec, TypeVar, cast

from pygame import Rect, Surface

from gaps import language
from gaps.core.cards import Card
from gaps.core.medals import Medal
from gaps.ui.render import lettering, shapes
from gaps.ui.render.image_cache import cached
from gaps.ui.style.layout import Layout, Point
from gaps.ui.style.theme import BLACK, GOLD, Colour, Theme, mix
from gaps.ui.style.timing import progress

_P = ParamSpec("_P")
_T = TypeVar("_T")
_TALL = 128  # pixels; a taller box is put together from its two ends and a repeated band
_BETWEEN_ARRIVALS, _ARRIVAL = 0.04, 0.15  # seconds
_MOST_WIDENING = 30  # what enlarged type may add to its width, unless it is told how much room it has


class Item(NamedTuple):
    """An image at its place in the window."""

    image: Surface
    area: tuple[int, int, int, int]  # a Rect could not be hashed; a shorter image is repeated down it
    alpha: int
    on_table: bool  # stays solid when one scene hands its table to the next
    shows: str | Card | None  # the words or the card face in the image
    is_solid: bool = False  # nothing shows through it


def reused(draw: Callable[Concatenate[Canvas, _P], _T]) -> Callable[Concatenate[Canvas, _P], _T]:
    """Make `draw` list its last frame's items again, without running, when it is called as it was then.

    So all that it shows must come from the canvas and its arguments, which are Rects or immutable values.
    """

    @wraps(draw)
    def reusing(canvas: Canvas, /, *args: _P.args, **kwargs: _P.kwargs) -> _T:
        values = [*args, *kwargs, *kwargs.values()] if kwargs else args
        key = (
            draw,
            canvas.opacity,
            canvas.on_table,
            *[(*each,) if type(each) is Rect else each for each in values],
        )
        if drawing := canvas.earlier.get(key):
            canvas.items += drawing[0]
        else:
            first, result = len(canvas.items), draw(canvas, *args, **kwargs)
            drawing = canvas.items[first:], result
        canvas.drawings[key] = drawing
        return cast("_T", drawing[1].copy() if type(drawing[1]) is Rect else drawing[1])

    return reusing


class Canvas:
    """One frame's images. Places and rectangles are in pixels; sizes of type, icons and corners in units."""

    def __init__(
        self, layout: Layout, theme: Theme, inks: dict[str, Colour], before: Canvas | None = None
    ) -> None:
        self.layout = layout
        self.theme = theme
        self.inks = inks
        self.items: list[Item] = []
        self.on_table = False
        self.opacity = 1.0
        self.age = math.inf  # seconds since the scene came to the front
        self.last_arrival = -math.inf  # the age at which all that is `arriving` has come
        self._look = layout, theme, inks, language.current(), cached.resets
        self.drawings: dict[Hashable, tuple[list[Item], Any]] = {}
        self.earlier = before.drawings if before and before._look == self._look else {}

    @contextmanager
    def table_layer(self) -> Iterator[None]:
        """Mark what is drawn as cards, which stay solid while one scene dissolves into the next."""
        self.on_table = True
        yield
        self.on_table = False

    @contextmanager
    def faded(self, opacity: float) -> Iterator[None]:
        """Make what is drawn fainter."""
        before = self.opacity
        self.opacity *= opacity
        yield
        self.opacity = before

    def arriving(self, draw: Callable[[], object], after: float = 0.0) -> None:
        """Fade in something that is slow to make, each after the last, so that no frame has to make two."""
        self.last_arrival = max(self.last_arrival + _BETWEEN_ARRIVALS, after + _BETWEEN_ARRIVALS + _ARRIVAL)
        if opacity := progress(self.age, self.last_arrival - _ARRIVAL, _ARRIVAL):
            with self.faded(opacity):
                draw()

    def image(
        self,
        image: Surface,
        at: Point,
        anchor: str = "center",
        opacity: float = 1.0,
        shows: str | Card | None = None,
    ) -> Rect:
        """Place an image. `shows` is the words or the card in it."""
        rect = image.get_rect(**{anchor: (at[0] + 0.5, at[1] + 0.5)})
        if rect and (alpha := _alpha(opacity * self.opacity)):
            self.items.append(Item(image, (rect.x, rect.y, rect.w, rect.h), alpha, self.on_table, shows))
        return rect

    @reused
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
        """Write one line, in smaller type if it would be wider than `widest`."""
        plain, enlarged = self.layout.px(size), self.layout.type_px(size)
        if widest is None and enlarged > plain:
            widest = lettering.text_width(text, plain, weight) + self.layout.px(_MOST_WIDENING)
        image = lettering.line(text, enlarged, colour or self.theme.text, weight, widest)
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
        """Write one line at a place on the page, no wider than `room` in any language."""
        return self.text(text, self.layout.at(x, y), size, colour, anchor, weight, self.layout.px(room))

    @reused
    def paragraph(
        self, text: str, area: Rect, size: float, colour: Colour | None = None, centred: bool = False
    ) -> Rect:
        """Write wrapped text, in smaller type if it would not fit the area."""
        colour = colour or self.theme.soft_text
        image = lettering.paragraph(text, self.layout.type_px(size), colour, area.size, centred)
        if centred:
            return self.image(image, area.midtop, "midtop", shows=text)
        return self.image(image, area.topleft, "topleft", shows=text)

    @reused
    def icon(self, name: str, at: Point, size: float, colour: Colour) -> Rect:
        """Draw the sprite `icon-NAME` in a colour, centred on a pixel."""
        return self.image(shapes.icon(name, self.layout.px(size), colour), at)

    def medal(self, medal: Medal, at: Point, size: float) -> None:
        """Draw a daily deal's medal, or a ring for a day that was finished without one."""
        self.icon(f"medal-{medal.name.lower()}", at, size, self.theme.soft_text)

    @reused
    def box(
        self, rect: Rect, fill: Colour | None, radius: float, edge: Colour | None = None, line: float = 1
    ) -> None:
        """Draw a rounded rectangle."""
        if rect.width < 1 or rect.height < 1:
            return
        corner, stroke = self.layout.px(radius), self.layout.px(line)
        if rect.height < 2 * corner + _TALL or not fill:
            self.image(shapes.rounded(rect.size, corner, fill, edge, stroke), rect.topleft, "topleft")
            return
        top, middle, bottom = (
            shapes.rounded_part(n, rect.width, corner, fill, edge, stroke) for n in range(3)
        )
        self.image(top, rect.topleft, "topleft")
        self._repeat(middle, rect.inflate(0, -2 * corner), is_opaque=True)
        self.image(bottom, rect.bottomleft, "bottomleft")

    def panel(self, rect: Rect) -> None:
        """Draw a dark panel with a gilt edge."""
        self.box(rect, self.theme.panel, 16, mix(self.theme.panel, GOLD, 0.55), 1.5)

    def meter(self, rect: Rect, fraction: float, colour: Colour) -> None:
        """Draw a bar that is filled to a fraction."""
        self.box(rect, mix(self.theme.button, self.theme.edge, 0.3), 8)
        if fraction > 0:
            self.box(Rect(rect.topleft, (max(rect.height, rect.width * fraction), rect.height)), colour, 8)

    def dim(self) -> None:
        """Darken all that has been drawn so far."""
        window = self.layout.window
        self._repeat(shapes.block((window.width, shapes.BAND), BLACK, 150), window, is_opaque=False)

    def _repeat(self, band: Surface, area: Rect, is_opaque: bool) -> None:
        """Fill an area with copies of a band, one under the other."""
        if alpha := _alpha(self.opacity):
            is_solid = is_opaque and alpha == 255
            image, place = shapes.opaque(band) if is_solid else band, (area.x, area.y, area.w, area.h)
            self.items.append(Item(image, place, alpha, self.on_table, None, is_solid))


def _alpha(opacity: float) -> int:
    """Return an alpha in fifteen steps, so that what fades slowly is not painted in every frame."""
    return 17 * round(15 * opacity)
