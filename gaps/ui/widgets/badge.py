"""A perk's picture."""

from pygame import Surface

from gaps.core.arcade.perks import Perk
from gaps.ui.render import card_art


def badge(perk: Perk, side: int) -> Surface:
    return card_art.sprite(f"perk-{perk.id}", (side, side))
