"""The neon round the table, and the banks of lamps in the room that a short table leaves."""

import math

from pygame import BLEND_RGBA_MULT, SRCALPHA, Rect, Surface

from gaps.ui.arcade.look import ALARM, heat
from gaps.ui.render import shapes
from gaps.ui.render.canvas import Canvas, reused
from gaps.ui.render.image_cache import cached
from gaps.ui.style.layout import Size
from gaps.ui.style.theme import HEATS, WHITE, Colour, mix

_TIERS, _LAMPS = len(HEATS), 4  # in a bank, and in a tier
_BANK_PITCH, _BANK_WIDTH = 44, 34


@reused
def draw_tubes(canvas: Canvas, table: Rect, colour: Colour, brightness: float) -> None:
    px = canvas.layout.px
    size = px(4), table.height - px(16)
    for x in (table.left - px(8), table.right + px(8)):
        canvas.image(shapes.glow((px(10), size[1]), px(14), colour), (x, table.centery), opacity=brightness)
        canvas.image(shapes.rounded(size, px(2), mix(colour, WHITE, 0.45)), (x, table.centery))


def draw_banks(canvas: Canvas, table: Rect, level: float, time: float) -> None:
    """They dance as high as `level`, from 0 to 1, and lower towards the window's edge."""
    px = canvas.layout.px
    for bank in range((table.left - px(34)) // px(_BANK_PITCH)):
        sway = 0.86 + 0.14 * math.sin(time * (3.1 + bank % 3 * 0.9) + bank * 2.1)
        _draw_bank(canvas, table, bank, 1 + round((_TIERS * _LAMPS - 1) * level * sway * 0.9**bank))


@reused
def _draw_bank(canvas: Canvas, table: Rect, bank: int, lit: int) -> None:
    """On both sides."""
    px = canvas.layout.px
    cell = px(_BANK_WIDTH), table.height // (_TIERS * _LAMPS)
    out = px(30 + _BANK_WIDTH / 2) + bank * px(_BANK_PITCH)
    for tier in range(_TIERS):
        image = _lamps(
            cell, px(3), min(max(lit - tier * _LAMPS, 0), _LAMPS), heat(1 + tier), canvas.theme.edge
        )
        for x in (table.left - out, table.right + out):
            canvas.image(image, (x, table.bottom - tier * image.height), "midbottom", 0.86**bank)


@cached
def _lamps(cell: Size, radius: int, lit: int, colour: Colour, unlit: Colour) -> Surface:
    """One tier of a bank as one image, since hundreds of single lamps would slow every frame."""
    width, pitch = cell
    image = Surface((width, pitch * _LAMPS), SRCALPHA)
    for index in range(_LAMPS):
        paint, opacity = (colour, 204) if index < lit else (unlit, 26)
        lamp = shapes.rounded((width, round(pitch * 0.62)), radius, paint)
        area = image.blit(lamp, lamp.get_rect(centery=image.height - (index + 0.5) * pitch))
        image.fill((*WHITE, opacity), area, BLEND_RGBA_MULT)
    return image


def draw_alarm(canvas: Canvas, strength: float) -> None:
    """The window's sides burn red."""
    window, px = canvas.layout.window, canvas.layout.px
    glow = shapes.glow((px(30), window.height), px(70), ALARM)
    for at in (window.midleft, window.midright):
        canvas.image(glow, at, opacity=strength)
