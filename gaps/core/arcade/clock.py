"""A run's clock. It counts whole milliseconds, so that a replay agrees with the run exactly."""

from __future__ import annotations

from dataclasses import dataclass

from gaps.core.arcade.scoring import MOST_SECONDS, START_SECONDS
from gaps.core.errors import IllegalMoveError

LATEST_TIME = 10**9  # seconds
_TICKS = 1000  # in a second


@dataclass
class Clock:
    runs: bool  # a practice run's keeps the time, but never goes down or up
    _now: int = 0
    _left: int = START_SECONDS * _TICKS

    @property
    def time(self) -> float:
        return self._now / _TICKS

    @property
    def left(self) -> float:
        return self._left / _TICKS

    def left_at(self, time: float) -> float:
        return (self._left - self._used_by(time)) / _TICKS

    def at(self, time: float) -> Clock:
        """The clock at that time, or at the moment it ran out if that is sooner."""
        if not 0 <= time <= LATEST_TIME:
            raise IllegalMoveError(f"a time is from 0 to {LATEST_TIME:,} seconds, not {time}")
        now = round(time * _TICKS)
        if now < self._now:
            raise IllegalMoveError(f"times never go down, and {time} comes after {self.time}")
        used = self._used_by(time)
        return Clock(self.runs, self._now + used if self.runs else now, self._left - used)

    def add(self, seconds: int) -> float:
        """Put on or take off as much of this as there is room for, and say how much that was."""
        before = self._left
        if self.runs:
            self._left = min(max(before + seconds * _TICKS, 0), MOST_SECONDS * _TICKS)
        return (self._left - before) / _TICKS

    def _used_by(self, time: float) -> int:
        return min(max(round(time * _TICKS) - self._now, 0), self._left) if self.runs else 0
