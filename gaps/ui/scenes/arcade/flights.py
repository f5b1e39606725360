"""Figures that rise from where they were earned, and fly to where they are counted."""

from collections.abc import Callable
from typing import NamedTuple

from gaps.ui.render import lettering
from gaps.ui.render.canvas import Canvas
from gaps.ui.style.layout import Grid, Layout, Point
from gaps.ui.style.theme import DARK_TEXT, Colour
from gaps.ui.style.timing import lerp, overshoot, progress

_HOVER, _FLIGHT = 0.3, 0.36


class Flight(NamedTuple):
    text: str
    colour: Colour
    size: int
    start: Point  # in table space
    goal: Callable[[Layout], Point]
    due: float  # when it appears
    points: int = 0


class Flights:
    def __init__(self) -> None:
        self.time = 0.0
        self._flights: list[Flight] = []

    def __bool__(self) -> bool:
        return bool(self._flights)

    @property
    def points(self) -> int:
        """Those not yet counted."""
        return sum(flight.points for flight in self._flights)

    def add(self, flight: Flight) -> None:
        self._flights.append(flight._replace(due=self.time + flight.due))

    def update(self, seconds: float) -> bool:
        """Returns whether points have landed."""
        self.time += seconds
        before = self.points
        self._flights = [each for each in self._flights if self.time < each.due + _HOVER + _FLIGHT]
        return self.points != before

    def draw(self, canvas: Canvas, grid: Grid, still: bool) -> None:
        for flight in self._flights:
            age = self.time - flight.due
            (x, y), (goal_x, goal_y) = grid.pixel(flight.start), flight.goal(canvas.layout)
            flown = progress(age, _HOVER, _FLIGHT) ** 2
            if not still:
                y -= grid.pitch_y * 0.25 * overshoot(progress(age, 0, _HOVER))
                x, y = lerp(x, goal_x, flown**1.4), lerp(y, goal_y, flown)
            image = lettering.outlined(flight.text, canvas.layout.px(flight.size), flight.colour, DARK_TEXT)
            canvas.image(image, (x, y), opacity=progress(age, 0, 0.06) * (1 - flown**4))
