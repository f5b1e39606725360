"""When a puzzle that was missed comes back: the next day, and then each week until it is solved."""

from __future__ import annotations

from collections.abc import Iterable
from datetime import datetime, timedelta
from typing import NamedTuple

from gaps.core.puzzles.tries import DAY, Try

FIRST_WAIT, LATER_WAIT = 1, 7  # days

_LEAST_WAIT = DAY / 2  # so that a miss just before midnight does not come straight back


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
