"""The neon round the table, and the banks of lamps in the room that a short table leaves."""

import math

from pygame import Rect

from gaps.core.arcade.scoring import MOST_MULTIPLIER
from gaps.ui.render import shapes
from gaps.ui.render.canvas import Canvas
from gaps.ui.scenes.arcade.look import ALARM, heat
from gaps.ui.style.theme import WHITE, Colour, mix

_LAMPS = 20  # in a bank
_BANK_PITCH, _BANK_WIDTH = 44, 34


def draw_tubes(canvas: Canvas, table: Rect, colour: Colour, brightness: float) -> None:
    px = canvas.layout.px
    size = px(4), table.height - px(16)
    for x in (table.left - px(8), table.right + px(8)):
        canvas.image(shapes.glow((px(10), size[1]), px(14), colour), (x, table.centery), opacity=brightness)
        canvas.image(shapes.rounded(size, px(2), mix(colour, WHITE, 0.45)), (x, table.centery))


def draw_banks(canvas: Canvas, table: Rect, level: float, time: float) -> None:
    """They dance as high as `level`, from 0 to 1, and lower towards the window's edge."""
    px, theme = canvas.layout.px, canvas.theme
    pitch = table.height / _LAMPS
    size = px(_BANK_WIDTH), round(pitch * 0.62)
    unlit = shapes.rounded(size, px(3), theme.edge)
    for bank in range((table.left - px(34)) // px(_BANK_PITCH)):
        sway = 0.86 + 0.14 * math.sin(time * (3.1 + bank % 3 * 0.9) + bank * 2.1)
        lit = 1 + round((_LAMPS - 1) * level * sway * 0.9**bank)
        out = px(30 + _BANK_WIDTH / 2) + bank * px(_BANK_PITCH)
        for lamp in range(_LAMPS):
            y = table.bottom - (lamp + 0.5) * pitch
            colour = heat(1 + lamp * MOST_MULTIPLIER // _LAMPS)
            image, opacity = (shapes.rounded(size, px(3), colour), 0.8) if lamp < lit else (unlit, 0.1)
            for x in (table.left - out, table.right + out):
                canvas.image(image, (x, y), opacity=opacity * 0.86**bank)


def draw_alarm(canvas: Canvas, strength: float) -> None:
    """The window's sides burn red."""
    window, px = canvas.layout.window, canvas.layout.px
    glow = shapes.glow((px(30), window.height), px(70), ALARM)
    for at in (window.midleft, window.midright):
        canvas.image(glow, at, opacity=strength)
