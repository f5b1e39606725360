"""What the court figures hold. Each stands upright, with the grip at the origin."""

from tools.assets.make_sprites.suits import pip
from tools.assets.make_sprites.svg import (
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
    oval,
    placed,
    ring,
    shape,
)

_STEEL, _DARK_STEEL = "#dfe6ee", "#76839a"
_WOOD, _LEAF = "#96602f", "#4c9450"


def _gold_rod(length: float) -> str:
    return group(line(f"M0 7 V{-length}", DARK_GOLD, 3.2), line(f"M0 7 V{-length}", GOLD, 1.8))


SWORD = group(
    edged("M-3 -8 V-44 L0 -52 L3 -44 V-8Z", _STEEL, _DARK_STEEL),
    shape("M0 -8 V-52 L3 -44 V-8Z", _DARK_STEEL, 0.4),
    _gold_rod(7),
    edged("M-8 -11 Q0 -7 8 -11 L7.5 -7 Q0 -3.5 -7.5 -7Z", GOLD, DARK_GOLD),
)
AXE = group(
    _gold_rod(47),
    edged("M-1.5 -41 Q-5 -42 -7 -47 C-13 -41 -13 -33 -7 -27 Q-5 -33 -1.5 -34Z", _STEEL, _DARK_STEEL),
    edged("M1.5 -40.5 L6.5 -37.5 L1.5 -34.5Z", _STEEL, _DARK_STEEL),
    dot(0, -48, 2.3, GOLD),
)
SCEPTRE = group(
    _gold_rod(34),
    pip("H", 0, -40, 16, GOLD),
    pip("H", 0, -40.3, 10.5, INK),
    line("M-3 -30 H3", DARK_GOLD, 2.2),
)
ORB = group(
    pip("C", 0, -24, 10, DARK_GOLD),
    dot(0, -11.5, 8.8, DARK_GOLD),
    dot(0, -11.5, 8, GOLD),
    line("M-7.6 -11.5 Q0 -8 7.6 -11.5 M0 -10 V-19", DARK_GOLD, 1.6),
    oval(-3.8, -15, 1.7, 2, PALE_GOLD),
)
ROSE = group(
    line("M0 7 Q1 -8 0 -20", _LEAF, 1.7),
    shape("M.5 -9 Q2 -17 9 -16 Q8 -9 .5 -9Z", _LEAF),
    *(placed(0, -25, dot(0, -4, 4.2, INK), turn=turn) for turn in range(0, 360, 72)),
    line("M0 -25 q2 -1 1 -2.6 c-4 -2 -6 4 -2 5.6 c4 1.4 7 -3 5 -6", WHITE, 0.9, 0.65),
)
DAISY = group(
    line("M0 7 Q1 -8 0 -22", _LEAF, 1.7),
    shape("M.5 -9 Q2 -17 9 -16 Q8 -9 .5 -9Z", _LEAF),
    *(
        placed(
            0,
            -27,
            edged("M0 0 C-5 -5 -2.5 -8.5 0 -8.5 C2.5 -8.5 5 -5 0 0Z", WHITE, _DARK_STEEL, 0.6),
            turn=turn,
        )
        for turn in range(0, 360, 45)
    ),
    dot(0, -27, 3, GOLD),
)
MIRROR = group(
    _gold_rod(14),
    oval(0, -21, 7.8, 9.8, DARK_GOLD),
    oval(0, -21, 7, 9, GOLD),
    oval(0, -21, 5, 7, "#c6e6f2"),
    line("M-2.5 -21 L1 -25 M-1.5 -17.5 L2.6 -22", WHITE, 1),
)
FAN = group(
    edged("M0 0 L-14 -17 Q0 -30 14 -17Z", PALE_GOLD, DARK_GOLD),
    line("M-11.6 -16.6 Q0 -26.6 11.6 -16.6", INK, 2.4),
    line("M0 0 L-7.5 -21.5 M0 0 V-23 M0 0 L7.5 -21.5", DARK_GOLD, 0.7),
)
BOW = group(
    line("M5 -39 L7.5 9", _DARK_STEEL, 0.7),
    line("M3.5 -43 Q7 -40 3 -35 C-5 -25 -3 -6 1 8", _WOOD, 3),
    line("M-3.2 -17 h3 M-3.2 -13.5 h3", GOLD, 1.6),
    dot(3.5, -43, 2, GOLD),
)
BUGLE = group(
    ring(3, -10, 4.5, DARK_GOLD, 1.8),
    edged("M-1.2 7 V-16 Q-1.5 -27 -7.5 -32 H7.5 Q1.5 -27 1.2 -16 V7Z", GOLD, DARK_GOLD),
    oval(0, -32, 8, 2.4, DARK_GOLD),
    oval(0, -32, 6.4, 1.4, PALE_GOLD),
)
LETTER = group(
    edged("M-10 -17 H10 V-3 H-10Z", IVORY, DARK_GOLD),
    line("M-10 -17 L0 -9 L10 -17", DARK_GOLD, 0.8),
    pip("H", 0, -9.5, 6.5, INK),
)
SPEAR = group(
    line("M0 7 V-28", _WOOD, 2.2),
    edged(
        "M0 -44 C2 -38 6 -35 5 -31 Q3.5 -28 0 -29 Q-3.5 -28 -5 -31 C-6 -35 -2 -38 0 -44Z", _STEEL, _DARK_STEEL
    ),
    line("M0 -41 V-30", _DARK_STEEL, 0.7),
    line("M-2.6 -26.5 H2.6", GOLD, 2.4),
)
