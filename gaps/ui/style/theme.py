"""Colours. Every pairing of text and ground here is tested for contrast."""

from functools import lru_cache
from typing import NamedTuple

from gaps.language import translatable

Colour = tuple[int, int, int]

WHITE: Colour = (255, 255, 255)
BLACK: Colour = (0, 0, 0)
DARK_TEXT: Colour = (22, 26, 36)
GOLD: Colour = (247, 202, 80)
MOVABLE: Colour = (255, 134, 28)
LIT: Colour = (92, 230, 255)
NEIGHBOUR: Colour = (206, 176, 255)
CURSOR: Colour = (255, 105, 215)
PINK: Colour = (255, 112, 190)
GOOD: Colour = (142, 236, 164)
WARNING: Colour = (255, 186, 170)
HEATS = (LIT, GOOD, GOLD, MOVABLE, PINK)  # of a combo as it grows

_BLACK_INK: Colour = (26, 30, 44)
_RED_INK: Colour = (190, 24, 52)
TWO_INKS = {"C": _BLACK_INK, "D": _RED_INK, "H": _RED_INK, "S": _BLACK_INK}
# Blue-green clubs and orange-red hearts stay apart for eyes that confuse plain red and green.
FOUR_INKS = {"C": (0, 108, 112), "D": (24, 64, 226), "H": (186, 40, 0), "S": (14, 14, 18)}


class Theme(NamedTuple):
    """The colours of the felt, the panels and the text on them."""

    title: str
    felt: Colour  # at the centre, where it is lightest
    felt_edge: Colour
    well: Colour  # gaps and other hollows
    panel: Colour
    button: Colour
    button_hover: Colour
    edge: Colour
    text: Colour
    soft_text: Colour
    home_paper: Colour


THEMES = {
    "teal": Theme(
        title=translatable("Teal"),
        felt=(22, 92, 86),
        felt_edge=(7, 34, 42),
        well=(10, 50, 52),
        panel=(11, 43, 49),
        button=(34, 82, 85),
        button_hover=(42, 96, 98),
        edge=(84, 138, 134),
        text=(244, 250, 248),
        soft_text=(186, 220, 213),
        home_paper=(253, 238, 198),
    ),
    "plum": Theme(
        title=translatable("Plum"),
        felt=(92, 46, 104),
        felt_edge=(28, 14, 44),
        well=(46, 22, 60),
        panel=(38, 20, 54),
        button=(84, 54, 106),
        button_hover=(102, 68, 126),
        edge=(146, 112, 168),
        text=(251, 246, 253),
        soft_text=(222, 202, 236),
        home_paper=(253, 238, 198),
    ),
    "contrast": Theme(
        title=translatable("High contrast"),
        felt=BLACK,
        felt_edge=BLACK,
        well=(16, 16, 16),
        panel=(14, 14, 14),
        button=(52, 52, 52),
        button_hover=(80, 80, 80),
        edge=(235, 235, 235),
        text=WHITE,
        soft_text=(235, 235, 235),
        home_paper=(255, 240, 160),
    ),
}
# The arcade's own.
NIGHT = Theme(
    title="",
    felt=(44, 22, 104),
    felt_edge=(5, 4, 22),
    well=(17, 11, 48),
    panel=(16, 11, 44),
    button=(52, 38, 118),
    button_hover=(70, 52, 148),
    edge=(130, 108, 226),
    text=(250, 247, 255),
    soft_text=(204, 196, 246),
    home_paper=(253, 238, 198),
)


@lru_cache(maxsize=128)
def mix(start: Colour, end: Colour, amount: float) -> Colour:
    """Return the colour that lies this far, from 0 to 1, between two others."""
    red, green, blue = (round(a + (b - a) * amount) for a, b in zip(start, end, strict=True))
    return red, green, blue


def on_dark(ink: Colour) -> Colour:
    """Return a suit's ink made light enough to read in a gap. Black becomes near-white."""
    return mix(ink, WHITE, 0.85 if max(ink) < 60 else 0.56)


def hex_code(colour: Colour | None) -> str:
    """Return a colour, or the lack of one, as SVG writes it."""
    return "#{:02x}{:02x}{:02x}".format(*colour) if colour else "none"
