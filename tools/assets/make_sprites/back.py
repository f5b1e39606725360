"""The back of a card. Its ivory border sets it off from any table."""

from tools.assets.make_sprites.suits import pip
from tools.assets.make_sprites.svg import GOLD, IVORY, PALE_GOLD, dot, group, line, panel, placed, ring, shape

_WINE, _DEEP_WINE = "#b02646", "#6e1432"
_FRAME = "M14 8.5 H86 Q86 14 91.5 14 V126 Q86 126 86 131.5 H14 Q14 126 8.5 126 V14 Q14 14 14 8.5Z"


def _lattice() -> str:
    """Diamonds point to point, counted out to fit the frame, since nothing can be clipped."""
    centres = [(17.5 + 13 * column, 17.5 + 15 * row) for column in range(6) for row in range(8)]
    diamonds = " ".join(f"M{x:g} {y - 7.5:g} l6.5 7.5 l-6.5 7.5 l-6.5 -7.5Z" for x, y in centres)
    sparks = " ".join(f"M{x:g} {y - 2.2:g} l1.5 2.2 l-1.5 2.2 l-1.5 -2.2Z" for x, y in centres)
    return group(shape(diamonds, _DEEP_WINE, 0.5), shape(sparks, GOLD))


def _medallion() -> str:
    long_ray = shape("M-4 -21 Q-1.5 -27 0 -35 Q1.5 -27 4 -21Z", GOLD)
    short_ray = shape("M-3 -21 L0 -28.5 L3 -21Z", PALE_GOLD)
    return placed(
        50,
        70,
        dot(0, 0, 31.5, _DEEP_WINE),
        ring(0, 0, 31.5, GOLD, 0.8),
        *(placed(0, 0, long_ray, placed(0, 0, short_ray, turn=15), turn=turn) for turn in range(0, 360, 30)),
        dot(0, 0, 21.5, _DEEP_WINE),
        ring(0, 0, 21.5, GOLD, 1.6),
        *(
            placed(0, 0, pip(suit, 0, -10.8, 13.5, IVORY), turn=90 * index)
            for index, suit in enumerate("SHCD")
        ),
        dot(0, 0, 1.8, GOLD),
    )


def back() -> list[str]:
    return [
        panel(0, 0, 100, 140, 9, IVORY),
        panel(4.5, 4.5, 91, 131, 5.5, _WINE),
        _lattice(),
        line(_FRAME, GOLD, 1.1),
        _medallion(),
    ]
