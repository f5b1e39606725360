"""The plates that the pictures of perks and twists lie on, and the things that several pictures share.

Each family has a shape as well as a colour, so that it can be told without colour.
"""

import math

from tools.assets.make_sprites.suits import pip
from tools.assets.make_sprites.svg import (
    BLACK,
    GOLD,
    IVORY,
    PALE_GOLD,
    WHITE,
    edged,
    gradient,
    group,
    line,
    panel,
    placed,
    shape,
    transformed,
)

RED, NIGHT, CYAN, ROSE = "#e23350", "#1b1740", "#6fe9ff", "#ff8cc8"
STEEL = "#dfe6ee"
SHINY = "url(#gold)"

_LINK = "M-7 -8 H7 A8 8 0 0 1 7 8 H-7 A8 8 0 0 1 -7 -8Z"
_DISC = "M50 1 A49 49 0 0 1 50 99 A49 49 0 0 1 50 1Z"
_TILE = "M23 3 H77 Q97 3 97 23 V77 Q97 97 77 97 H23 Q3 97 3 77 V23 Q3 3 23 3Z"
_SIGN = (
    "M32 2 H68 Q71 2 73 4 L96 27 Q98 29 98 32 V68 Q98 71 96 73 "
    "L73 96 Q71 98 68 98 H32 Q29 98 27 96 L4 73 Q2 71 2 68 V32 Q2 29 4 27 L27 4 Q29 2 32 2Z"
)
SHIELD = "M50 1 Q72 9 92 8 Q96 8 96 12 V50 C96 76 74 92 50 99.5 C26 92 4 76 4 50 V12 Q4 8 8 8 Q28 9 50 1Z"


def _plate(outline: str, rim: tuple[str, str], field: tuple[str, str]) -> str:
    rays = (placed(50, 50, shape("M0 0 L-5 -40 H5Z", WHITE, 0.07), turn=turn) for turn in range(0, 360, 30))
    return group(
        gradient("rim", *rim),
        gradient("field", *field),
        gradient("gold", PALE_GOLD, GOLD),
        shape(outline, "url(#rim)"),
        scaled(50, 50, 0.9, placed(-50, -50, shape(outline, "url(#field)"))),
        *rays,
    )


def scaled(x: float, y: float, scale: float, *layers: str, turn: float = 0) -> str:
    return placed(x, y, transformed(f"scale({scale:g})", *layers), turn=turn)


POWER = _plate(_DISC, ("#c4f8ff", "#2fb4e8"), ("#1c62c9", "#141c66"))
SCORING = _plate(_TILE, ("#fff0b4", "#e0a020"), ("#12866e", "#0a3a44"))
WAGER = _plate(SHIELD, ("#ffd0ea", "#f0509f"), ("#8f1c78", "#380d4e"))
TWIST = _plate(_SIGN, ("#ffe0b8", "#ff8a2a"), ("#a8401a", "#42121e"))


def card(x: float, y: float, suit: str, scale: float = 1, turn: float = 0, face: str = "") -> str:
    """26 by 36, about its centre."""
    return scaled(
        x,
        y,
        scale,
        shape("M-10 -17 H11 Q15 -17 15 -13 V17 Q15 21 11 21 H-10Z", BLACK, 0.35),
        panel(-13.8, -18.8, 27.6, 37.6, 4.6, NIGHT),
        panel(-13, -18, 26, 36, 4, IVORY),
        face or pip(suit, 0, 0, 18, RED if suit in "DH" else NIGHT),
        turn=turn,
    )


def gap(x: float, y: float, colour: str, scale: float = 1) -> str:
    outline = "M-9 -17 H9 Q12 -17 12 -14 V14 Q12 17 9 17 H-9 Q-12 17 -12 14 V-14 Q-12 -17 -9 -17Z"
    return scaled(x, y, scale, edged(outline, "#0c0a26", colour, 2.4))


def arrow(course: str, x: float, y: float, turn: float, width: float = 5) -> str:
    """Along a course that ends at the point given, where the head is turned from pointing right."""
    head = edged("M-2 -6.5 L8 0 L-2 6.5Z", PALE_GOLD, PALE_GOLD, 2)
    return group(line(course, PALE_GOLD, width), scaled(x, y, width / 5, head, turn=turn))


def sparkle(x: float, y: float, size: float, fill: str = WHITE) -> str:
    return scaled(
        x, y, size / 10, shape("M0 -10 Q1.5 -1.5 10 0 Q1.5 1.5 0 10 Q-1.5 1.5 -10 0 Q-1.5 -1.5 0 -10Z", fill)
    )


def star(x: float, y: float, size: float, fill: str = SHINY) -> str:
    corners = ((1 if index % 2 == 0 else 0.46, index * math.pi / 5) for index in range(10))
    points = (
        f"{x + size * far * math.sin(turn):.1f} {y - size * far * math.cos(turn):.1f}"
        for far, turn in corners
    )
    return edged(f"M{' L'.join(points)}Z", fill, PALE_GOLD, 1)


def heart(x: float, y: float, size: float, fill: str = RED) -> str:
    """With a pale edge and a gleam."""
    return scaled(
        x,
        y,
        size / 50,
        pip("H", 0, 0.6, 57, IVORY),
        pip("H", 0, 0, 50, fill),
        line("M-18.5 -9 Q-18.5 -17 -11.5 -18", WHITE, 3, 0.75),
    )


def link(x: float, y: float) -> str:
    """A golden link of the combo."""
    return placed(x, y, line(_LINK, "#06262c", 9), line(_LINK, GOLD, 6), line(_LINK, PALE_GOLD, 2), turn=-45)
