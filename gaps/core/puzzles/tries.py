"""The facts that the rating and the comebacks are worked out from."""

from collections.abc import Iterable
from typing import NamedTuple

DAY = 86_400  # seconds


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


def without_future_times(tries: Iterable[Try], now: float) -> list[Try]:
    """Give each try that was made with the clock fast the time of the one before it, or else yesterday's."""
    mended: list[Try] = []
    for one in tries:
        before = mended[-1].time if mended else now - DAY
        mended.append(one._replace(time=before) if one.time > now + DAY else one)
    return mended
