"""What tells the ranks apart: a King's broad crown, a Queen's small tiara, a Jack's feathered cap."""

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
    placed,
    shape,
    symmetric,
)


def _gilt(half: str) -> str:
    return edged(symmetric(half), GOLD, DARK_GOLD)


def _knob(x: float, y: float, radius: float, fill: str = PALE_GOLD) -> str:
    return group(dot(x, y, radius + 0.7, DARK_GOLD), dot(x, y, radius, fill))


def _crown(suit: str, *points: str) -> str:
    return group(
        *points,
        shape("M59 32 L62 24 L69.5 23 L67 33Z", DARK_GOLD, 0.3),
        edged(
            symmetric("M50 30 Q40 30 31.5 32.5 Q30.5 35.5 32.5 38.5 Q40 36.2 50 36.2"), PALE_GOLD, DARK_GOLD
        ),
        dot(50, 33.1, 1.7, INK),
        paired(dot(43, 33.5, 1.2, DARK_GOLD), dot(36.5, 34.6, 1.6, INK)),
        pip(suit, 50, 23.5, 9.5, INK),
    )


def trefoil_crown(suit: str) -> str:
    return _crown(
        suit,
        paired(placed(27, 14, pip("C", 0, 0, 11, DARK_GOLD), pip("C", 0, 0, 8.6, GOLD), turn=-22)),
        pip("C", 50, 7.5, 12.5, DARK_GOLD),
        pip("C", 50, 7.5, 10, GOLD),
        _gilt("M48.5 11 C47 19 42 22 39 21.5 Q33 23 28.5 16.5 L27.5 17 L33 34"),
    )


def pointed_crown(suit: str) -> str:
    return _crown(
        suit,
        paired(shape("M37 10 L45 24 L33 26Z", DARK_GOLD), _knob(37, 10, 1.6)),
        _gilt("M50 6 L39.5 23 L26.5 13 L33 34"),
        _knob(50, 5, 2.4),
        paired(_knob(26.5, 13, 2.2)),
    )


def domed_crown(suit: str) -> str:
    dome = symmetric("M50 13 C40 6 24 10 27 21 L33 33")
    return _crown(
        suit,
        shape(dome, INK),
        line("M32 19 Q33 14 40 14.5", WHITE, 1.6, 0.35),
        line(dome, DARK_GOLD, 3.4),
        line(dome, GOLD, 2),
        _gilt("M46.5 11 Q46 20 41 25.5 Q36 27 30 22.5 L33 34"),
        _knob(50, 6.5, 3.4, GOLD),
    )


def spiked_crown(suit: str) -> str:
    return _crown(
        suit, _gilt("M50 1.5 Q48 14 43.5 19.5 Q39 16 37 7 Q37.5 18 35 22 Q30 19 26 11 Q28 24 33 34")
    )


def _tiara(suit: str, *points: str) -> str:
    return group(
        *points,
        edged(symmetric("M50 25.5 Q43 25.5 37.5 28 L38.2 31 Q43 28.8 50 28.8"), PALE_GOLD, DARK_GOLD),
        pip(suit, 50, 21, 6.5, INK),
    )


def pearl_tiara(suit: str) -> str:
    return _tiara(
        suit,
        _gilt("M50 11 Q48 18 45 20 Q43 19 41.5 16 Q41.5 21 39.5 23 L35 20.5 L38 29"),
        _knob(50, 10, 1.9, IVORY),
        paired(_knob(41.3, 14.8, 1.5, IVORY), _knob(34.6, 19.6, 1.5, IVORY)),
    )


def sunburst_tiara(suit: str) -> str:
    return _tiara(suit, _gilt("M50 7 L46.5 17 L41.5 11.5 L41 20.5 L34 17 L38 29"))


def petal_tiara(suit: str) -> str:
    return _tiara(
        suit, _gilt("M50 11 Q44 15 43.5 21.5 Q40 18 35 18.5 Q35 25 38 29"), _knob(50, 9.5, 1.8, IVORY)
    )


def fan_tiara(suit: str) -> str:
    return _tiara(
        suit,
        _gilt("M50 9 C46 16 36 15 36 23 L38 29"),
        paired(_knob(42, 14.6, 1.2, IVORY), _knob(36.5, 18.8, 1.2, IVORY), dot(42, 22.5, 1.2, DARK_GOLD)),
        _knob(50, 8.5, 1.6, IVORY),
    )


def _quill(x: float, y: float, turn: float) -> str:
    return placed(
        x,
        y,
        edged("M0 0 C-7 -8 -6 -22 5 -31 Q8 -24 6.5 -18 L4 -16 L6 -14.5 Q5 -6 0 0Z", GOLD, DARK_GOLD),
        line("M0 1 Q-1 -14 4 -26", DARK_GOLD, 0.8),
        turn=turn,
    )


def _plume(x: float, y: float) -> str:
    outline = (
        "M0 0 C-4 -16 10 -25 21 -19 C28 -15 28 -6 24 -1 Q23 -6 20 -8 L19 -4 Q17 -9 13 -9 L13 -5 Q9 -7 0 0Z"
    )
    return placed(x, y, edged(outline, GOLD, DARK_GOLD), line("M1 -2 C4 -14 15 -19 22 -12", PALE_GOLD, 1.2))


def _badge(x: float, y: float) -> str:
    return group(_knob(x, y, 2.6), dot(x, y, 1.2, INK))


def archers_cap() -> str:
    brim = "M24 40 Q46 34 69 24 Q72 32 68 39 Q48 35 24 40Z"
    return group(
        shape("M30 37 Q38 20 55 13 Q65 18 68 34Z", INK),
        line("M39 28 Q45 21 53 17.5", WHITE, 1.6, 0.25),
        _quill(61, 31, 22),
        shape(brim, INK),
        shape(brim, WHITE, 0.2),
        line("M24 40 Q46 34 69 24", GOLD, 1.4),
    )


def beret() -> str:
    return group(
        _quill(61, 30, 32),
        shape("M34 37 C20 36 21 22 38 18 C52 14 70 18 68 29 L66 35 Q50 31 34 37Z", INK),
        line("M29 28 Q33 22 44 20.5", WHITE, 1.6, 0.3),
        shape("M27 34 Q46 25 67.5 30 L66 35 L34 37Q29 36.5 27 34Z", BLACK, 0.22),
        line("M34.5 37 Q50 31 65.5 35", GOLD, 2.6),
        _badge(62, 31),
    )


def slashed_cap() -> str:
    return group(
        _plume(57, 27),
        shape("M33 37 C23 33 27 23 35 22 C39 15 51 15 55 19 C65 18 72 27 66 35 Q50 31 33 37Z", INK),
        line("M35 25 Q34 29 37 32 M45 20.5 Q44 25 46 30 M55 22.5 Q56 26 55 30", PALE_GOLD, 1.5),
        line("M31 38 Q48 30.5 68 35", INK, 5),
        line("M31 38 Q48 30.5 68 35", BLACK, 5, 0.22),
        _badge(61, 33),
    )


def cavalier_hat() -> str:
    brim = "M19 38 C30 29 56 30 76 23 C78 33 68 37 50 37.5 C38 38 26 44 19 38Z"
    return group(
        _plume(57, 26),
        shape("M34 34 C32 20 38 16 48 15 C58 14 62 18 65 30Z", INK),
        line("M38 24 Q39 19.5 45 18.5", WHITE, 1.6, 0.25),
        line("M35.5 30.5 Q48 27.5 62.5 26", GOLD, 3),
        shape(brim, INK),
        line("M19 38 C30 29 56 30 76 23", PALE_GOLD, 1),
    )
