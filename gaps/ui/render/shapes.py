"""Sprites and smooth-edged shapes, drawn from SVG."""

import io
import math
from functools import lru_cache

import pygame
from pygame import Rect, Surface

from gaps.assets import asset
from gaps.ui.render.image_cache import cached
from gaps.ui.style.layout import Point, Size
from gaps.ui.style.theme import BLACK, Colour, hex_code

BAND = 24  # tall shapes repeat a band of this height, which keeps their images small


def stamp(image: Surface, part: Surface, **anchor: object) -> Rect:
    """Paint a part onto an image, at a place given as to `get_rect`, and return the area that it covers."""
    return image.blit(part, part.get_rect(**anchor))


def rasterise(svg: str, size: Size) -> Surface:
    """Return SVG text as an image."""
    image = pygame.image.load_sized_svg(io.BytesIO(svg.encode()), size)
    # Blits are many times quicker when every image has the window's channel order.
    return image.convert(Surface((1, 1), pygame.SRCALPHA))


_corners = lru_cache(maxsize=64)(rasterise)  # rectangles of many sizes share them


def load_sprite(name: str, size: Size, ink: Colour = BLACK) -> Surface:
    """Return a new image of a sprite, with `ink` for the parts that have no colour of their own."""
    svg = asset("sprites", f"{name}.svg").read_text(encoding="utf-8")
    return rasterise(svg.replace("currentColor", hex_code(ink)), size)


@cached
def icon(name: str, size: int, colour: Colour) -> Surface:
    """Return the sprite `icon-NAME` in a colour."""
    return load_sprite(f"icon-{name}", (size, size), colour)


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
def curves(lines: tuple[tuple[Point, ...], ...], size: Size, line: int, colour: Colour) -> Surface:
    """Return a chart's lines, each over a wash of their colour, with a margin all round."""
    (width, height), ink, paths = size, hex_code(colour), ""
    for points in lines:
        path = "M" + "L".join(f"{x:.1f} {y:.1f}" for x, y in points)
        paths += (
            f'<path d="{path}V{height}H{points[0][0]}Z" fill="{ink}" opacity="0.2"/>'
            f'<path d="{path}" fill="none" stroke="{ink}" stroke-width="{line}" stroke-linejoin="round"/>'
        )
    whole = width + 2 * line, height + 2 * line
    return rasterise(f'<svg viewBox="{-line} {-line} {whole[0]} {whole[1]}">{paths}</svg>', whole)


@cached
def block(size: Size, colour: Colour, opacity: int = 255) -> Surface:
    """Return a plain rectangle."""
    image = Surface(size, pygame.SRCALPHA)
    image.fill((*colour, opacity))
    return image
