"""The arcade's colours."""

from gaps.store.settings import Settings
from gaps.ui.style.theme import HEATS, NIGHT, Colour, Theme

ALARM: Colour = (255, 104, 104)


def theme_for(settings: Settings) -> Theme | None:
    """Whoever needs high contrast keeps it."""
    return None if settings.theme == "contrast" else NIGHT


def heat(multiplier: int) -> Colour:
    return HEATS[min(multiplier, len(HEATS)) - 1]
