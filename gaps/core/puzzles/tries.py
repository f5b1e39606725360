"""Tries at puzzles, and when a missed puzzle comes back: the next day, then weekly until it is solved."""

import math
from collections.abc import Iterable, Iterator, Sequence
from datetime import datetime, timedelta
from typing import NamedTuple

DAY = 86_400  # seconds
FIRST_WAIT, LATER_WAIT = 1, 7  # days

_LEAST_WAIT = DAY / 2  # so that a miss just before midnight does not come straight back


class Try(NamedTuple):
    """A try at a puzzle that counted, once it was decided."""

    puzzle: str
    time: float  # Unix time, by a clock that may have been wrong
    solved: bool
    rating: int | None = None  # the puzzle's, if the try was rated
    recency: float | None = None  # given by the store: the time in milliseconds, but never out of order

    @property
    def order(self) -> tuple[float, str]:
        """A key that sorts tries as they were made, and alike on every computer."""
        return self.recency or self.time * 1000, self.puzzle


def without_future_times(tries: Sequence[Try], now: float) -> list[Try]:
    """Give each try that was made with the clock fast the time of the one before it, or else yesterday's."""
    mended: list[Try] = []
    for one in sorted(_in_their_places(tries, now), key=lambda one: one.order):
        before = mended[-1].time if mended else now - DAY
        mended.append(one._replace(time=before) if one.time > now + DAY else one)
    return mended


def _in_their_places(tries: Sequence[Try], now: float) -> Iterator[Try]:
    """Take back the recency that one fast clock gave to every later try, or they would follow any import."""
    following = math.inf
    for one in reversed(tries):
        if (one.recency or 0) > (now + DAY) * 1000:
            following = min(one.time * 1000, following - 1)
            yield one._replace(recency=following)
        else:
            yield one


class Comeback(NamedTuple):
    """When a missed puzzle is offered again."""

    due: float  # Unix time
    days: int  # after its latest miss


def comebacks(tries: Iterable[Try]) -> dict[str, Comeback]:
    """Return when each missed puzzle comes back, soonest first. A miss before it was due adds no wait."""
    waiting: dict[str, Comeback] = {}
    solved = set()
    for one in sorted(tries, key=lambda one: one.order):
        if one.solved:
            solved.add(one.puzzle)
        elif one.puzzle not in waiting:
            waiting[one.puzzle] = _after(one.time, FIRST_WAIT)
        elif one.time >= waiting[one.puzzle].due:
            waiting[one.puzzle] = _after(one.time, LATER_WAIT)
    return {
        puzzle: waiting[puzzle] for puzzle in sorted(waiting, key=waiting.__getitem__) if puzzle not in solved
    }


def _after(miss: float, days: int) -> Comeback:
    """Count from the start of a day by the player's clock, so that it is there at their usual hour."""
    day = datetime.fromtimestamp(miss).replace(hour=0, minute=0, second=0, microsecond=0) + timedelta(days)
    return Comeback(max(day.timestamp(), miss + _LEAST_WAIT), days)
