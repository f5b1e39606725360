"""The back of a card. Its ivory border sets it off from any table."""

from tools.make_sprites.suits import pip
from tools.make_sprites.svg import GOLD, IVORY, PALE_GOLD, dot, gradient, line, panel, placed, ring, shape

_WINE, _DEEP_WINE = "#c22d4b", "#8a1a3c"


def _lattice() -> str:
    """Diamonds point to point. They are laid out to fit the frame, since nothing can be clipped."""
    return " ".join(f"M{x} {y} l6.5 7.5 l-6.5 7.5 l-6.5 -7.5Z" for x in _COLUMNS for y in range(10, 130, 15))


_COLUMNS = [17.5 + 13 * column for column in range(6)]


def back() -> list[str]:
    petal = "M0 -19 Q6.5 -25 0 -33 Q-6.5 -25 0 -19Z"
    return [
        gradient("wine", _WINE, _DEEP_WINE),
        panel(0, 0, 100, 140, 9, IVORY),
        panel(4.5, 4.5, 91, 131, 5.5, "url(#wine)"),
        shape(_lattice(), "#4a0a24", 0.28),
        *(dot(x, y + 7.5, 1.1, GOLD) for x in _COLUMNS for y in range(10, 130, 15)),
        line(
            "M14 8.5 H86 Q86 14 91.5 14 V126 Q86 126 86 131.5 H14 Q14 126 8.5 126 V14 Q14 14 14 8.5Z",
            GOLD,
            1.1,
        ),
        dot(50, 70, 30, _DEEP_WINE),
        *(placed(50, 70, shape(petal, PALE_GOLD if turn % 45 else GOLD), turn=turn) for turn in _PETAL_TURNS),
        dot(50, 70, 22, "#66122f"),
        ring(50, 70, 22, GOLD, 1.6),
        *(
            placed(50, 70, pip(suit, 0, -10.8, 13.5, IVORY), turn=90 * index)
            for index, suit in enumerate("SHCD")
        ),
        dot(50, 70, 1.8, GOLD),
    ]


_PETAL_TURNS = [22.5 * index for index in range(16)]
