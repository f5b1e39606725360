"""The arcade's colours."""

from gaps.store.settings import Settings
from gaps.ui.style.theme import GOLD, GOOD, LIT, MOVABLE, Colour, Theme

PINK: Colour = (255, 112, 190)
ALARM: Colour = (255, 104, 104)
_HEATS = (LIT, GOOD, GOLD, MOVABLE, PINK)

_NIGHT = Theme(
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
    idle_paper=(220, 218, 232),
)


def theme_for(settings: Settings) -> Theme | None:
    """Whoever needs high contrast keeps it."""
    return None if settings.theme == "contrast" else _NIGHT


def heat(multiplier: int) -> Colour:
    return _HEATS[min(multiplier, len(_HEATS)) - 1]
