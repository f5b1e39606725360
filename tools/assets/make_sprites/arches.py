"""The gilded arches in which the court figures stand on the title and the pages."""

import math

from tools.assets.make_sprites.suits import pip
from tools.assets.make_sprites.svg import (
    BLACK,
    DARK_GOLD,
    GOLD,
    IVORY,
    PALE_GOLD,
    WHITE,
    dot,
    gradient,
    group,
    line,
    paired,
    placed,
    shape,
)

HEIGHT = 88
_RADIUS = 46.5  # of the opening, about the point (50, 50)
_NEON = ("#ff70be", "#9a6bff", "#5ce6ff")


def _arch(radius: float) -> str:
    return f"M{50 - radius:g} {HEIGHT} V50 A{radius:g} {radius:g} 0 0 1 {50 + radius:g} 50 V{HEIGHT}"


def _around(degrees: float, radius: float) -> tuple[float, float]:
    """A point that far clockwise from the top."""
    return 50 + radius * math.sin(math.radians(degrees)), 50 - radius * math.cos(math.radians(degrees))


def _on_the_wall(degrees: float) -> str:
    """Where a ray from the centre meets the frame, since nothing can be clipped."""
    reach = _RADIUS / abs(math.sin(math.radians(degrees))) if abs(degrees) > 90 else _RADIUS
    return "{:.1f} {:.1f}".format(*_around(degrees, reach))


def _rays(colour: str, opacity: float) -> str:
    rays = (f"M50 50 L{_on_the_wall(turn - 5)} L{_on_the_wall(turn + 5)}Z" for turn in range(-120, 121, 20))
    return shape(" ".join(rays), colour, opacity)


def _framed(top: str, bottom: str, *layers: str, studs: str = DARK_GOLD) -> list[str]:
    around = [*(_around(turn, 47.8) for turn in range(-90, 91, 15))]
    down = [(x, y) for x in (2.2, 97.8) for y in (62.5, 75)]
    return [
        gradient("ground", top, bottom),
        gradient("gilt", PALE_GOLD, GOLD),
        shape(f"{_arch(_RADIUS)}Z", "url(#ground)"),
        *layers,
        shape(_band(_RADIUS, 44.2), BLACK, 0.25),
        shape(_band(50, 45.6), DARK_GOLD),
        shape(_band(49.5, 46.1), "url(#gilt)"),
        *(dot(x, y, 0.85, studs) for x, y in around + down),
    ]


def _band(outer: float, inner: float) -> str:
    return f"{_arch(outer)} H{50 + inner:g} V50 A{inner:g} {inner:g} 0 0 0 {50 - inner:g} 50 V{HEIGHT}Z"


def _spark(x: float, y: float, size: float) -> str:
    outline = f"M0 {-size} Q0 0 {size} 0 Q0 0 0 {size} Q0 0 {-size} 0 Q0 0 0 {-size}Z"
    return placed(x, y, shape(outline, IVORY))


def _laurel() -> str:
    leaf = shape("M0 0 Q-3.4 -4 0 -9 Q3.4 -4 0 0Z", PALE_GOLD)
    sprigs = (
        placed(*_around(turn, 37), placed(0, 0, leaf, turn=-32), placed(0, 0, leaf, turn=32), turn=turn + 90)
        for turn in range(-112, -45, 12)
    )
    return paired(*sprigs)


ARCHES = {
    "royal": _framed(
        "#2f6fd6",
        "#173a8c",
        _rays(WHITE, 0.1),
        *(
            pip(suit, *_around(turn, 37), 8, PALE_GOLD)
            for suit, turn in zip("SHCD", (-66, -44, 44, 66), strict=True)
        ),
    ),
    "two-way": _framed(
        "#3fbf9b",
        "#17806e",
        shape(f"M50 {50 - _RADIUS} A{_RADIUS} {_RADIUS} 0 0 0 {50 - _RADIUS} 50 V{HEIGHT} H50Z", "#1f86b8"),
        _rays(WHITE, 0.1),
        paired(line("M50 18 H36 M41.5 13 L36 18 L41.5 23", PALE_GOLD, 2.8)),
    ),
    "sunrise": _framed(
        "#e8553e",
        "#ffb347",
        _rays(PALE_GOLD, 0.45),
        dot(50, 50, 33, PALE_GOLD, 0.5),
        dot(50, 50, 29, "#fff4cf"),
    ),
    "stars": _framed(
        "#6a4fc9",
        "#c6a4f5",
        dot(50, 50, 29, IVORY, 0.28),
        *(
            _spark(*_around(turn, radius), size)
            for turn, radius, size in (
                (-100, 37, 3),
                (-72, 36, 5.5),
                (-42, 38, 3.4),
                (36, 39, 2.6),
                (58, 36, 5.5),
                (84, 39, 3),
            )
        ),
    ),
    "neon": _framed(
        "#140b3c",
        "#3a1580",
        *(
            group(
                shape(_band(radius + 2.2, radius - 2.2), colour, 0.28),
                shape(_band(radius + 0.8, radius - 0.8), colour),
            )
            for radius, colour in zip((40, 33.5, 27), _NEON, strict=True)
        ),
        studs=WHITE,
    ),
    "laurel": _framed("#c23352", "#8a1c3c", _rays(WHITE, 0.08), dot(50, 50, 28, PALE_GOLD, 0.25), _laurel()),
}
