"""Figures that rise from where they were earned, grow with each perk, and fly to where they are counted."""

from collections.abc import Callable
from typing import NamedTuple

from pygame import Rect

from gaps.core.arcade.perks import Perk
from gaps.ui.arcade.look import BADGE, FAMILY_COLOURS
from gaps.ui.render import lettering, shapes
from gaps.ui.render.canvas import Canvas
from gaps.ui.style.layout import Grid, Layout, Point
from gaps.ui.style.theme import Colour
from gaps.ui.style.timing import arch, lerp, overshoot, progress
from gaps.ui.widgets.badge import badge

BEAT = 0.17  # from one perk to the next
_HOVER, _FLIGHT, _LAST_LOOK = 0.3, 0.36, 0.15
_CHIP = 54


class Figure(NamedTuple):
    text: str
    colour: Colour
    size: int


class Boost(NamedTuple):
    perk: Perk
    factor: str
    figure: Figure  # what it turns the points into


class Flight(NamedTuple):
    figure: Figure
    start: Point  # in table space
    goal: Callable[[Layout], Point]
    due: float  # when it appears
    points: int = 0
    boosts: tuple[Boost, ...] = ()

    @property
    def hover(self) -> float:
        return _HOVER + (BEAT * len(self.boosts) + _LAST_LOOK if self.boosts else 0)


class Flights:
    def __init__(self) -> None:
        self._time = 0.0
        self._flights: list[Flight] = []

    def __bool__(self) -> bool:
        return bool(self._flights)

    @property
    def points(self) -> int:
        """Those not yet counted."""
        return sum(flight.points for flight in self._flights)

    def add(self, flight: Flight) -> None:
        if flight.boosts:  # one show at a time, or fast play would bury the table
            self._flights = [self._hurried(each) for each in self._flights]
        self._flights.append(flight._replace(due=self._time + flight.due))

    def update(self, seconds: float) -> bool:
        """Returns whether points have landed."""
        self._time += seconds
        before = self.points
        self._flights = [each for each in self._flights if self._time < each.due + each.hover + _FLIGHT]
        return self.points != before

    def draw(self, canvas: Canvas, grid: Grid, still: bool) -> None:
        for flight in self._flights:
            if self._time >= flight.due:
                _draw(canvas, grid, flight, self._time - flight.due, still)

    def _hurried(self, flight: Flight) -> Flight:
        if not flight.boosts or self._time >= flight.due + flight.hover:
            return flight
        return flight._replace(figure=flight.boosts[-1].figure, boosts=(), due=self._time - _HOVER)


def _draw(canvas: Canvas, grid: Grid, flight: Flight, age: float, still: bool) -> None:
    layout, px = canvas.layout, canvas.layout.px
    boosts = flight.boosts[: int(age / BEAT)]
    text, colour, size = boosts[-1].figure if boosts else flight.figure
    image = lettering.on_plate(text, px(size * 0.8 + 4), colour, canvas.theme.panel)
    (x, y), (goal_x, goal_y) = grid.pixel(flight.start), flight.goal(layout)
    half = max(image.width, px(_CHIP) * len(boosts) + px(10)) / 2
    # It grows to the left, over cards that are home, and leaves the next gap in sight.
    x = max(min(x, x + grid.pitch_x / 2 - half), half + px(4))
    flown = progress(age, flight.hover, _FLIGHT) ** 2
    if boosts:
        with canvas.faded(1 - progress(age, flight.hover, _FLIGHT / 2)):
            _draw_chips(canvas, boosts, (x, y + px(44)))
    if not still:
        y -= grid.pitch_y * 0.25 * overshoot(progress(age, 0, _HOVER))
        y -= px(10) * arch(progress(age, BEAT * len(boosts), BEAT)) if boosts else 0
        x, y = lerp(x, goal_x, flown**1.4), lerp(y, goal_y, flown)
    canvas.image(image, (x, y), opacity=progress(age, 0, 0.06) * (1 - flown**4))


def _draw_chips(canvas: Canvas, boosts: tuple[Boost, ...], centre: Point) -> None:
    """The perks that have had their turn, each over what it multiplied by."""
    px = canvas.layout.px
    plate = Rect(0, 0, px(_CHIP) * len(boosts) + px(10), px(82))
    plate.center = round(centre[0]), round(centre[1])
    edge = FAMILY_COLOURS[boosts[-1].perk.family]
    canvas.image(shapes.rounded(plate.size, px(16), canvas.theme.panel, edge, px(2)), plate.center)
    for index, (perk, factor, _) in enumerate(boosts):
        x = plate.left + px(5) + (index + 0.5) * px(_CHIP)
        canvas.image(badge(perk, px(BADGE)), (x, plate.top + px(30)))
        words = lettering.line(factor, px(22), FAMILY_COLOURS[perk.family], "Black", px(_CHIP - 2))
        canvas.image(words, (x, plate.bottom - px(16)))
