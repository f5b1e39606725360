"""The picture of a perk or a twist."""

from pygame import Surface

from gaps.core.arcade.perks import Perk
from gaps.core.arcade.tuning import Modifier
from gaps.ui.render import card_art


def badge(modifier: Modifier, side: int) -> Surface:
    """Return the square picture of a perk or a twist."""
    return card_art.sprite(f"{'perk' if isinstance(modifier, Perk) else 'twist'}-{modifier.id}", (side, side))
