"""What a daily deal earns."""

from enum import IntEnum

from gaps.core.attempt import Result
from gaps.core.shape import Shape


class Medal(IntEnum):
    """The numbers are stored."""

    NONE = 0
    BRONZE = 1  # half the cards home
    SILVER = 2  # a win
    GOLD = 3  # an unaided win


def medal_of(result: Result, shape: Shape) -> Medal:
    if result.won:
        return Medal.GOLD if result.unaided else Medal.SILVER
    return Medal.BRONZE if 2 * result.home >= len(shape.cards) else Medal.NONE
