"""The Aces, which stay on the table only in the Moons: the suit's sign, cradled by a crescent."""

from tools.assets.make_sprites.suits import pip
from tools.assets.make_sprites.svg import (
    DARK_GOLD,
    GOLD,
    INK,
    PALE_GOLD,
    dot,
    edged,
    gradient,
    line,
    placed,
    shape,
)

_CRESCENT = "M17 19 A45 45 0 1 0 83 19 A38.6 38.6 0 1 1 17 19Z"
_GLEAM = "M9.5 58 A41.5 41.5 0 0 0 36 88.5"


def _star(x: float, y: float, size: float) -> str:
    return placed(
        x, y, shape(f"M0 {-size} Q0 0 {size} 0 Q0 0 0 {size} Q0 0 {-size} 0 Q0 0 0 {-size}Z", DARK_GOLD)
    )


def ace(suit: str) -> list[str]:
    return [
        gradient("moon", PALE_GOLD, GOLD),
        edged(_CRESCENT, "url(#moon)", DARK_GOLD, 1.1),
        line(_GLEAM, PALE_GOLD, 1.6),
        *(dot(x, y, radius, DARK_GOLD, 0.45) for x, y, radius in ((52, 86, 3), (66, 83, 2), (76, 77, 1.4))),
        pip(suit, 50, 43, 52, INK),
        _star(50, 7, 7),
        _star(31, 11, 4.5),
        _star(69, 11, 4.5),
    ]
