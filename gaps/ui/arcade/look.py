"""The arcade's colours."""

from gaps.core.arcade.perks import Family
from gaps.store.settings import Settings
from gaps.ui.style.theme import GOLD, HEATS, LIT, NIGHT, PINK, Colour, Theme

ALARM: Colour = (255, 104, 104)
FAMILY_COLOURS = {Family.POWER: LIT, Family.SCORING: GOLD, Family.WAGER: PINK}
BADGE = 46  # one size for the rack and the payouts, so that nothing has to be drawn as a perk pays


def theme_for(settings: Settings) -> Theme | None:
    """Whoever needs high contrast keeps it."""
    return None if settings.theme == "contrast" else NIGHT


def heat(multiplier: int) -> Colour:
    return HEATS[min(multiplier, len(HEATS)) - 1]
