"""A run's clock. It counts whole milliseconds, so that a replay agrees with the run exactly."""

from __future__ import annotations

from dataclasses import dataclass

from gaps.core.errors import IllegalMoveError

LATEST_TIME = 10**9  # seconds
_TICKS = 1000  # in a second
_PER_CENT = 100


@dataclass(frozen=True)
class Countdown:
    """The time played and the seconds left. A `speed` is in per cent: at 0 the seconds left stay."""

    _now: int
    _left: int

    @classmethod
    def starting_at(cls, seconds: int) -> Countdown:
        return cls(0, seconds * _TICKS)

    @property
    def time(self) -> float:
        return self._now / _TICKS

    @property
    def left(self) -> float:
        return self._left / _TICKS

    def left_at(self, time: float, speed: int) -> float:
        return max(self._left - self._used_by(time, speed), 0) / _TICKS

    def at(self, time: float, speed: int) -> Countdown:
        """Return the clock at that time, or at the moment it ran out if that is sooner."""
        if not 0 <= time <= LATEST_TIME:
            raise IllegalMoveError(f"a time is from 0 to {LATEST_TIME:,} seconds, not {time}")
        now = round(time * _TICKS)
        if now < self._now:
            raise IllegalMoveError(f"times never go down, and {time} comes after {self.time}")
        if (left := self._left - self._used_by(time, speed)) > 0:
            return Countdown(now, left)
        return Countdown(self._now + (self._left * _PER_CENT + speed - 1) // speed, 0)

    def plus(self, seconds: int, most: int) -> tuple[Countdown, float]:
        """Add or take off as many of these seconds as there is room for, and say how many that was."""
        left = min(max(self._left + seconds * _TICKS, 0), most * _TICKS)
        return Countdown(self._now, left), (left - self._left) / _TICKS

    def _used_by(self, time: float, speed: int) -> int:
        return max(round(time * _TICKS) - self._now, 0) * speed // _PER_CENT
