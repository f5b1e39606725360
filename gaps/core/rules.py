"""Rule sets: values of one dataclass."""

from __future__ import annotations

from dataclasses import dataclass, replace
from enum import StrEnum

from gaps.core.errors import NotationError

REDEAL_CHOICES = (0, 1, 2, 3, None)
HOUSE = "house"


class GapPlacement(StrEnum):
    """Where a redeal leaves the gaps."""

    AFTER_RUNS = "runs"
    RANDOM = "random"
    ROW_ENDS = "ends"


@dataclass(frozen=True)
class Rules:
    two_way: bool = False
    redeals: int | None = 2  # None is unlimited
    redeal_any_time: bool = False
    gaps: GapPlacement = GapPlacement.AFTER_RUNS
    twos_first: bool = False

    def __post_init__(self) -> None:
        if self.redeals not in REDEAL_CHOICES:
            raise NotationError(f"redeals must be 0 to 3 or unlimited, not {self.redeals}")

    @property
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
}
