"""The facts that the rating and the comebacks are worked out from."""

from typing import NamedTuple

DAY = 86_400  # seconds


class Try(NamedTuple):
    """One that counted, once it was decided."""

    puzzle: str
    time: float  # Unix time
    solved: bool
    rating: int | None = None  # the puzzle's, if the try was rated

    @property
    def order(self) -> tuple[float, str]:
        """The same on every computer."""
        return self.time, self.puzzle
