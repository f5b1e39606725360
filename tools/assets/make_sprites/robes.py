"""Clothes, in the suit's ink. They stand on the bottom edge, clear of a card's round corners."""

from tools.assets.make_sprites.suits import pip
from tools.assets.make_sprites.svg import (
    BLACK,
    DARK_GOLD,
    GOLD,
    INK,
    IVORY,
    PALE_GOLD,
    WHITE,
    dot,
    edged,
    group,
    line,
    paired,
    shape,
    symmetric,
)

_LINEN_EDGE = "#b3a894"


def mantle(suit: str) -> str:
    """A King's: broad, with an ermine collar and a chain of office."""
    ermine_tails = ((25, 73.5), (32, 78), (34, 70.5))
    return group(
        shape(symmetric("M40 64 C20 66 8 76 7 100"), INK),
        paired(line("M21 86 Q19.5 92 19.5 99", BLACK, 1.4, 0.25)),
        shape("M38 76 H62 V100 H38Z", BLACK, 0.25),
        paired(
            shape("M33 80 H38.5 V100 H33Z", GOLD),
            edged("M42 62 C31 62 21 66 17 73 C22 82 34 86 45 82Z", IVORY, _LINEN_EDGE),
            *(shape(f"M{x} {y - 2} q2.2 3.4 0 4.2 q-2.2 -.8 0 -4.2Z", BLACK) for x, y in ermine_tails),
            dot(41, 87, 1.4, GOLD),
            dot(44, 89.6, 1.4, GOLD),
        ),
        pip(suit, 50, 93.5, 9.5, PALE_GOLD),
    )


def gown(suit: str) -> str:
    """A Queen's: puffed sleeves, a low neck and pearls."""
    return group(
        shape(symmetric("M50 87 C42 87 37 82 35 73.5 C22 72 15 80 17 90 L15 100"), INK),
        paired(
            line("M21.5 87 Q21 80 27 77.5", WHITE, 1.5, 0.3),
            shape("M31 84 Q35 92 34 100 H30.5 Q32.5 92 31 84Z", BLACK, 0.28),
            line("M17.5 92 Q24 95.5 31.5 93.5", GOLD, 1.8),
        ),
        line("M35 74 C37 82 42 87 50 87 C58 87 63 82 65 74", GOLD, 2.4),
        paired(*(dot(x, y, 1.35, IVORY) for x, y in ((43.4, 72.6), (45, 75), (47.3, 76.6)))),
        dot(50, 78.4, 2.5, GOLD),
        dot(50, 78.4, 1.3, INK),
        pip(suit, 50, 94, 8.5, PALE_GOLD),
    )


def doublet(suit: str) -> str:
    """A Jack's: slim, with slashed sleeves, a sash and a linen collar."""
    return group(
        shape(symmetric("M50 74 L42 69 C26 72 18 79 17 100"), INK),
        paired(
            shape("M30 78 Q33 88 32 100 H29 Q31 88 30 78Z", BLACK, 0.28),
            line("M26 82 Q23 87 22.8 94", PALE_GOLD, 1.5),
        ),
        shape("M31 73.5 L37 71 Q50 88 68 97 V100 H58 Q42 90 31 73.5Z", GOLD),
        line("M35 75 Q47 90 62 98.5", DARK_GOLD, 0.7),
        paired(edged("M43.5 66.5 L50 73.5 L43 80 Q38 76 37.5 70Z", IVORY, _LINEN_EDGE)),
        pip(suit, 61.5, 84, 8.5, PALE_GOLD),
    )
