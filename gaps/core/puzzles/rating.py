"""A player's rating by Glicko's system, in which each puzzle is an opponent whose own rating is known."""

import math
from typing import NamedTuple

POINTS = 400 / math.log(10)  # of rating, for one unit of log odds
LOWEST = 100  # for a player and for a puzzle

_FIRST_DEVIATION = 500.0
_SETTLED_DEVIATION = 90
_PUZZLE_DEVIATION = 50
_DRIFT_A_TRY, _DRIFT_A_DAY = 14, 10  # a player learns and forgets, so the rating never sets hard
_TRUST = 1 / math.sqrt(1 + 3 * (_PUZZLE_DEVIATION / POINTS / math.pi) ** 2)  # Glicko's g


class Rating(NamedTuple):
    """A player's strength, and how unsure it is."""

    value: float = 800.0
    deviation: float = _FIRST_DEVIATION

    @property
    def points(self) -> int:
        return round(self.value)

    @property
    def is_settled(self) -> bool:
        """Whether enough has been tried for it to be trusted."""
        return self.deviation <= _SETTLED_DEVIATION

    def chance(self, difficulty: float) -> float:
        """Return the chance of solving a puzzle of that rating."""
        return (1 + math.tanh(_TRUST * (self.value - difficulty) / POINTS / 2)) / 2

    def after(self, difficulty: float, solved: bool, days: float = 0) -> "Rating":
        """Return the rating after one try, made `days` after the one before."""
        variance = min(self.deviation**2 + _DRIFT_A_TRY**2 + days * _DRIFT_A_DAY**2, _FIRST_DEVIATION**2)
        chance, slope = self.chance(difficulty), _TRUST / POINTS
        variance = 1 / (1 / variance + slope**2 * chance * (1 - chance))
        return Rating(max(LOWEST, self.value + variance * slope * (solved - chance)), math.sqrt(variance))
