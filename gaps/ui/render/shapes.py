"""Smooth-edged shapes, drawn as SVG."""

import io
import math
from functools import lru_cache

import pygame
from pygame import Rect, Surface

from gaps.ui.render.image_cache import cached
from gaps.ui.style.layout import Size
from gaps.ui.style.theme import Colour, hex_code

BAND = 24  # tall shapes repeat a band of this height, which keeps their images small
_STROKE = 'fill="none" stroke="{0}" stroke-width="13" stroke-linecap="round" stroke-linejoin="round"'
_ICONS = {
    "cross": f'<path d="M18 18L82 82M82 18L18 82" {_STROKE}/>',
    "tick": f'<path d="M14 54L40 79L87 24" {_STROKE}/>',
    "arrow": f'<path d="M10 50H88M58 20L88 50L58 80" {_STROKE}/>',
    "dash": f'<path d="M16 50H84" {_STROKE}/>',
    "left": '<path d="M70 10V90L20 50Z" fill="{0}"/>',
    "right": '<path d="M30 10V90L80 50Z" fill="{0}"/>',
    "ring": f'<circle cx="50" cy="50" r="40" {_STROKE}/>',
    "redeal": f'<path d="M86 58A37 37 0 1 1 74 22" {_STROKE}/><path d="M98 4V44H58Z" fill="{{0}}"/>',
    "lock": f'<path d="M29 48V32A21 21 0 0 1 71 32V48" {_STROKE}/><path d="M14 44H86V96H14Z" fill="{{0}}"/>',
    "dot": '<circle cx="50" cy="50" r="49" fill="{0}"/>',
    "bead": '<circle cx="50" cy="50" r="49" fill="#10202a"/><circle cx="50" cy="50" r="34" fill="{0}"/>',
    "spark": '<path d="M50 0Q56 44 100 50Q56 56 50 100Q44 56 0 50Q44 44 50 0" fill="{0}"/>',
    "crown": '<path d="M12 82L3 26L30 48L50 12L70 48L97 26L88 82Z" fill="{0}"/>',
    "seal": '<circle cx="50" cy="50" r="41" fill="{0}"/>'
    + "".join(
        f'<circle cx="50" cy="9" r="9" fill="{{0}}" transform="rotate({turn} 50 50)"/>'
        for turn in range(0, 360, 24)
    ),
    "star": '<path d="M50 3L64 35L99 38L72 61L80 96L50 77L20 96L28 61L1 38L36 35Z" fill="{0}"/>',
}


def stamp(image: Surface, part: Surface, **anchor: object) -> Rect:
    """Paint a part onto an image, at a place given as to `get_rect`, and return the area that it covers."""
    return image.blit(part, part.get_rect(**anchor))


def rasterise(svg: str, size: Size) -> Surface:
    """Return SVG text as an image."""
    image = pygame.image.load_sized_svg(io.BytesIO(svg.encode()), size)
    # Blits are many times quicker when every image has the window's channel order.
    return image.convert(Surface((1, 1), pygame.SRCALPHA))


_corners = lru_cache(maxsize=64)(rasterise)  # rectangles of many sizes share them


@cached
def icon(name: str, size: int, colour: Colour) -> Surface:
    """Return the icon of that name, in one colour."""
    return rasterise(
        f'<svg viewBox="0 0 100 100">{_ICONS[name].format(hex_code(colour))}</svg>', (size, size)
    )


@cached
def rounded(
    size: Size, radius: int, fill: Colour | None, edge: Colour | None = None, line: int = 1
) -> Surface:
    """Return a rounded rectangle, filled, edged or both."""
    # Rasterising is slow, so only the corners are drawn and the straight parts are stretched from them.
    width, height = (min(side, 2 * max(radius, line) + 3) for side in size)
    inset = line / 2 if edge else 0
    paint = f'fill="{hex_code(fill)}" stroke="{hex_code(edge)}" stroke-width="{line}"'
    corner = max(0, min(radius, width / 2, height / 2) - inset)
    shape = f'x="{inset}" y="{inset}" width="{width - 2 * inset}" height="{height - 2 * inset}" rx="{corner}"'
    core = _corners(f'<svg width="{width}" height="{height}"><rect {shape} {paint}/></svg>', (width, height))
    image = Surface(size, pygame.SRCALPHA)
    for from_x, from_width, x, to_width in _thirds(width, size[0]):
        for from_y, from_height, y, to_height in _thirds(height, size[1]):
            piece = core.subsurface(from_x, from_y, from_width, from_height)
            pygame.transform.scale(piece, (to_width, to_height), image.subsurface(x, y, to_width, to_height))
    return image


def _thirds(short: int, long: int) -> list[tuple[int, int, int, int]]:
    """Return the start and length, before and after, of the parts of a side that grows at its middle."""
    if short == long:
        return [(0, short, 0, short)]
    end = short // 2
    return [(0, end, 0, end), (end, 1, end, long - 2 * end), (end + 1, end, long - end, end)]


@cached
def rounded_part(part: int, width: int, radius: int, fill: Colour, edge: Colour | None, line: int) -> Surface:
    """Return the top (0), a band of the middle (1) or the bottom (2) of a tall rounded rectangle."""
    whole = rounded((width, 2 * radius + BAND), radius, fill, edge, line)
    if part == 1:  # it is repeated from wherever a repaint starts, so all its rows must be alike
        return pygame.transform.scale(whole.subsurface(0, radius + BAND // 2, width, 1), (width, BAND))
    return whole.subsurface(0, radius + BAND if part else 0, width, radius)


@cached
def opaque(image: Surface) -> Surface:
    """Return a copy with no alpha, which is quicker to paint and lets nothing through its edge."""
    return image.convert(Surface((1, 1), 0, 32))


@cached
def glow(size: Size, spread: int, colour: Colour) -> Surface:
    """Return a blurred rectangle that reaches `spread` beyond `size` on every side."""
    whole = size[0] + 2 * spread, size[1] + 2 * spread
    # Blurring a thumbnail and stretching it looks the same and costs far less.
    rim = 6
    small = Surface([math.ceil(side * rim / spread) for side in whole], pygame.SRCALPHA)
    small.fill((*colour, 0))
    small.fill((*colour, 255), small.get_rect().inflate(-2 * rim + 1, -2 * rim + 1))
    return pygame.transform.smoothscale(pygame.transform.gaussian_blur(small, rim // 2), whole)


@cached
def brackets(size: Size, line: int, colour: Colour) -> Surface:
    """Return four corners, edged in black so that they show on paper and on felt."""
    arm, path = size[0] * 0.26, ""
    for x, across in ((line, arm), (size[0] - line, -arm)):
        for y, down in ((line, arm), (size[1] - line, -arm)):
            path += f"M{x + across} {y}H{x}V{y + down}"
    strokes = "".join(
        f'<path d="{path}" stroke="{paint}" stroke-width="{thickness}"/>'
        for paint, thickness in (("#000", line * 1.7), (hex_code(colour), line))
    )
    style = 'fill="none" stroke-linecap="round" stroke-linejoin="round"'
    return rasterise(f'<svg width="{size[0]}" height="{size[1]}"><g {style}>{strokes}</g></svg>', size)


@cached
def block(size: Size, colour: Colour, opacity: int = 255) -> Surface:
    """Return a plain rectangle."""
    image = Surface(size, pygame.SRCALPHA)
    image.fill((*colour, opacity))
    return image
