"""Rule sets: values of one dataclass."""

from __future__ import annotations

from dataclasses import dataclass, replace
from enum import StrEnum
from functools import cached_property
from typing import NamedTuple

from gaps.core.errors import NotationError
from gaps.core.shape import FULL, LENGTHS, MOON, Shape, shape_of_width

REDEAL_CHOICES = (0, 1, 2, 3, None)
HOUSE = "house"


class GapPlacement(StrEnum):
    """Where a redeal leaves the gaps."""

    AFTER_RUNS = "runs"
    RANDOM = "random"
    ROW_ENDS = "ends"


class Moon(StrEnum):
    """How the Aces come to head the rows, in the games where they do."""

    BLUE = "blue-moon"
    RED = "red-moon"


@dataclass(frozen=True)
class Rules:
    """How a game is dealt, played and redealt. The defaults are the classic rules."""

    two_way: bool = False
    redeals: int | None = 2  # None is unlimited
    redeal_any_time: bool = False
    gaps: GapPlacement = GapPlacement.AFTER_RUNS
    twos_first: bool = False
    columns: int = FULL.columns  # the Moons' column of Aces is not counted
    moon: Moon | None = None

    def __post_init__(self) -> None:
        if self.redeals not in REDEAL_CHOICES:
            raise NotationError(f"redeals must be 0 to 3 or unlimited, not {self.redeals}")
        if self.columns not in LENGTHS:
            raise NotationError(f"columns must be {LENGTHS[0]} to {LENGTHS[-1]}, not {self.columns}")
        if self.moon and self.columns != FULL.columns:
            raise NotationError(f"columns does not go with {self.moon}, whose rows have {MOON.columns} cells")
        if self.moon and self.twos_first:
            raise NotationError(f"twos-first does not go with {self.moon}, whose rows start with an Ace")
        if self.moon and self.gaps is GapPlacement.RANDOM:
            raise NotationError(f"gaps=random does not go with {self.moon}, whose Aces are never shuffled in")

    @property
    def shape(self) -> Shape:
        return MOON if self.moon else shape_of_width(self.columns)

    def fitted_to(self, shape: Shape) -> Rules:
        """Return these rules for a table that is already dealt, whose width has the last word."""
        if shape == self.shape:
            return self
        if shape.fixed_heads:
            return replace(PRESETS[Moon.BLUE], two_way=self.two_way, redeals=self.redeals)
        return replace(self, columns=shape.columns, moon=None)

    @cached_property
    def name(self) -> str:
        """The preset that these rules are, twos first aside, or `house`."""
        plain = replace(self, twos_first=False)
        return next((name for name, preset in PRESETS.items() if preset == plain), HOUSE)


CLASSIC = Rules()
TWO_WAY = Rules(two_way=True, redeals=3, redeal_any_time=True)
PRESETS = {
    "classic": CLASSIC,
    "two-way": TWO_WAY,
    "montana": Rules(redeal_any_time=True),
    "addiction": Rules(redeals=3, redeal_any_time=True),
    "spaces": Rules(redeal_any_time=True, gaps=GapPlacement.RANDOM),
    "station": Rules(redeal_any_time=True, gaps=GapPlacement.ROW_ENDS),
    "house-of-commons": Rules(redeals=1, redeal_any_time=True, columns=10),
    "blue-moon": Rules(redeal_any_time=True, moon=Moon.BLUE),
    "red-moon": Rules(redeal_any_time=True, moon=Moon.RED),
}


class TableKind(NamedTuple):
    """What has a page of statistics to itself."""

    name: str  # a preset, or `house`
    columns: int


def kind_of(rules: Rules) -> TableKind:
    """Return what a game is counted under. A preset on a shorter table keeps its name."""
    if rules.columns == CLASSIC.columns:
        return TableKind(rules.name, rules.columns)
    alike = (
        name
        for name, preset in PRESETS.items()
        if replace(rules, columns=preset.columns, twos_first=False) == preset
    )
    return TableKind(next(alike, HOUSE), rules.columns)
