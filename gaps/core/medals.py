"""What a daily deal earns."""

from enum import IntEnum

from gaps.core.attempt import Result
from gaps.core.rules import CLASSIC, TWO_WAY, Rules

MEDAL_RULES = (CLASSIC, TWO_WAY)  # other rules can make a win as easy as one likes


class Medal(IntEnum):
    """A daily deal's award. The numbers are stored."""

    NONE = 0
    BRONZE = 1  # half the cards home
    SILVER = 2  # a win
    GOLD = 3  # an unaided win


def medal_of(result: Result, rules: Rules) -> Medal:
    if rules not in MEDAL_RULES:
        return Medal.NONE
    if result.won:
        return Medal.GOLD if result.unaided else Medal.SILVER
    return Medal.BRONZE if 2 * result.home >= len(rules.shape.cards) else Medal.NONE
