"""Heads. Every face spans x 35 to 65 and y 28 to 66, so any hair or hat fits it."""

from typing import NamedTuple

from tools.assets.make_sprites.svg import (
    WHITE,
    dot,
    edged,
    group,
    line,
    oval,
    paired,
    shape,
    symmetric,
    transformed,
)


class Skin(NamedTuple):
    light: str
    shade: str


FAIR = Skin("#fbd9bd", "#dfa583")
GOLDEN = Skin("#f5cd9f", "#d39e6b")
TAN = Skin("#dba273", "#b3764a")
BROWN = Skin("#ad7049", "#7f4a2c")

_PUPIL = "#2a1c22"
_LIPS = "#c2334a"
_FACE = symmetric("M50 28 C40 28 35 34 35 44 C35 57 41 66 50 66")
_EYE = group(oval(43.4, 48, 1.9, 2.4, _PUPIL), dot(44, 47.1, 0.7, WHITE))
_SHUT_EYE = line("M41 48.6 Q43.4 45.6 45.8 48.6", _PUPIL, 1.3)


def _on_the_right(feature: str) -> str:
    return transformed("translate(13.2 0)", feature)


OPEN_EYES = group(_EYE, _on_the_right(_EYE))
MERRY_EYES = paired(_SHUT_EYE)
WINK = group(_EYE, _on_the_right(_SHUT_EYE))
LASHED_EYES = group(OPEN_EYES, paired(line("M45.2 46.3 Q43 44.8 41.3 46.6 L39.8 45.9", _PUPIL, 1)))
LOWERED_EYES = paired(line("M39.8 46.8 Q43 51 46.2 47.8 M41.3 48.4 L40.2 49.6", _PUPIL, 1.2))
FRECKLES = paired(*(dot(x, y, 0.45, "#b8683c") for x, y in ((39.6, 53), (41.8, 54.2), (43.6, 52.8))))

SMILE = line("M45.5 58.2 Q50 62 54.5 58.2", "#7a2e2a", 1.2)
SMIRK = line("M46.5 60 Q51 61.6 54.5 58.8", "#7a2e2a", 1.2)
GRIN = group(
    shape("M44.6 57.3 Q50 58.4 55.4 57.3 C54.6 64 45.4 64 44.6 57.3Z", "#7a2430"),
    shape("M45.5 58 Q50 58.9 54.5 58 L54 59.6 Q50 60.4 46 59.6Z", WHITE),
)
PAINTED_LIPS = group(
    shape(symmetric("M50 58 Q48.4 56.8 45.4 58.4 Q47.4 62 50 62"), _LIPS),
    line("M45.4 58.4 Q50 60.4 54.6 58.4", "#7d1c30", 0.6),
)


def neck(skin: Skin) -> str:
    return group(
        shape(symmetric("M44.5 60 L44.5 69 Q43 73 33 75 L38 90"), skin.light),
        shape("M44.5 60 H55.5 V67 Q50 72 44.5 67Z", skin.shade),
    )


def head(skin: Skin, *features: str) -> str:
    return group(
        paired(oval(34.6, 49.5, 2.8, 3.8, skin.shade)),
        edged(_FACE, skin.light, skin.shade, 0.7),
        shape("M60 31 Q65 35 65 44 C65 57 59 66 50 66 C60 62 64 48 60 31Z", skin.shade, 0.4),
        paired(oval(40.6, 54, 3.2, 2.3, "#f0545c", 0.3)),
        line("M48.2 53.6 Q50 55.4 51.8 53.6", skin.shade, 1.2),
        *features,
    )


def arched_brows(colour: str, width: float = 1) -> str:
    return paired(line("M40.4 43.2 Q43.2 41.2 46.2 42.6", colour, width))


def stern_brows(colour: str) -> str:
    return paired(line("M39.6 42.8 Q42.5 41.4 46.8 43.8", colour, 1.9))


def hand(x: float, y: float, skin: Skin) -> str:
    """A fist closed round something upright."""
    return transformed(
        f"translate({x:g} {y:g})",
        edged(
            "M-4.5 -2 Q-4.5 -5 -1 -5 H2 Q5 -5 5 -2 V2 Q5 5 2 5 H-1 Q-4.5 5 -4.5 2Z", skin.light, skin.shade
        ),
        line("M1 -1.7 H4.6 M1 1.7 H4.6", skin.shade, 0.7),
    )
