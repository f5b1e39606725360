"""Sparks, confetti and words that pop up. Decoration only: nothing waits for them."""

import math
import random
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from gaps.core.moves import row_and_column
from gaps.language import number, tr
from gaps.play.events import Moved
from gaps.store.settings import Settings
from gaps.ui.render import card_art, lettering, shapes
from gaps.ui.render.canvas import Canvas
from gaps.ui.style.layout import Grid, Point
from gaps.ui.style.theme import GOLD, GOOD, LIT, MOVABLE, NEIGHBOUR, WHITE, Colour
from gaps.ui.style.timing import BANNER, SCORE_POP, SLIDE, ease_out, overshoot, progress
from gaps.ui.table.choreography import middle

PARTY_COLOURS = (GOLD, LIT, (255, 110, 140), GOOD, NEIGHBOUR, MOVABLE)
LANDING = SLIDE * 0.7  # when a moved card seems to arrive
_MOST_EFFECTS = 180
_RIPPLE = 0.04  # seconds from one card's flash to the next
_HOTTEST = 8  # cards home in a row, beyond which the effects grow no more


class _Effect(NamedTuple):
    """Something drawn for a while."""

    start: float
    length: float
    draw: Callable[[Canvas, Grid, float], None]  # given how far along it is, 0 to 1


class Effects:
    """The effects that are playing. Places are in table space, and sizes in card widths."""

    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._effects: list[_Effect] = []
        self._time = 0.0
        self._random = random.Random(0)

    @property
    def moving(self) -> bool:
        return bool(self._effects)

    def clear(self) -> None:
        self._effects.clear()

    def update(self, seconds: float) -> None:
        self._time += seconds
        self._effects = [effect for effect in self._effects if self._time < effect.start + effect.length]

    def draw(self, canvas: Canvas, grid: Grid) -> None:
        for effect in self._effects:
            if self._time >= effect.start:
                effect.draw(canvas, grid, (self._time - effect.start) / effect.length)

    def sparkle(self, moved: Moved) -> None:
        """Throw sparks along the cards that have come home, or the whole row if that is finished."""
        row, column = row_and_column(moved.move.cell)
        board, heat = moved.after.board, min(moved.chain, _HOTTEST)
        self.burst((column, row), 6 + heat, 0.8 + 0.1 * heat, LANDING)
        end = board.shape.first_column + board.runs[row]
        for step, flashed in enumerate(range(0 if moved.finishes_row else column, end)):
            self._add_motion(LANDING + step * _RIPPLE, 0.4, partial(_flash, (flashed, row)))
            if moved.finishes_row:
                self.burst((flashed, row), 3, 1.1, LANDING + step * _RIPPLE, PARTY_COLOURS[step % 6])

    def announce(self, moved: Moved, hide_score: bool) -> None:
        """Pop up the points of a move in an ordinary game, and say when no move is left."""
        row, column = row_and_column(moved.move.cell)
        centre, points = middle(moved.after.board.shape), f"+{number(moved.points)}"
        if moved.finishes_row:
            words = tr("Row complete") + ("" if hide_score else f"  {points}")
            self.banner(words, (centre[0] - 0.5, row), GOLD, LANDING)
        elif moved.cards_home > 0 and not hide_score:
            size = 0.3 + 0.04 * (min(moved.chain, _HOTTEST) // 4)
            rise = 0 if self._settings.reduced_motion else 0.22
            self._add(LANDING, SCORE_POP, partial(_plate, points, (column, row + 0.3), size, GOLD, rise))
        if not (moved.after.legal_moves or moved.after.board.is_won):
            self.banner(tr("No moves left"), centre, WHITE, 0.25 + BANNER * moved.finishes_row)

    def banner(self, text: str, place: Point, colour: Colour, delay: float) -> None:
        """Show a few large words for a moment."""
        self._add(delay, BANNER, partial(_plate, text, place, 0.46, colour, 0))

    def burst(self, place: Point, count: int, reach: float, delay: float, colour: Colour = GOLD) -> None:
        """Throw out a ring of sparks."""
        uniform = self._random.uniform
        for index in range(count):
            angle, far = math.tau * (index + uniform(0, 0.8)) / count, reach * uniform(0.6, 1)
            throw = math.cos(angle) * far, math.sin(angle) * far * 0.7
            tint, size = colour if index % 3 else WHITE, self._random.choice((0.2, 0.28, 0.36))
            self._add_motion(
                delay, uniform(0.45, 0.6) + reach * 0.2, partial(_spark, place, throw, size, tint)
            )

    def confetti(self, count: int, over: float) -> None:
        """Drop confetti down the window, starting over that many seconds."""
        uniform = self._random.uniform
        for _ in range(count):
            piece = partial(
                _confetto, uniform(0, 1), uniform(0, math.tau), self._random.choice(PARTY_COLOURS)
            )
            self._add_motion(uniform(0, over), uniform(2.0, 3.2), piece)

    def _add_motion(self, delay: float, length: float, draw: Callable[[Canvas, Grid, float], None]) -> None:
        """Add an effect, unless the player has asked for reduced motion."""
        if not self._settings.reduced_motion:
            self._add(delay, length, draw)

    def _add(self, delay: float, length: float, draw: Callable[[Canvas, Grid, float], None]) -> None:
        self._effects.append(_Effect(self._time + delay, length, draw))
        del self._effects[:-_MOST_EFFECTS]


def _plate(
    text: str, place: Point, size: float, colour: Colour, rise: float, canvas: Canvas, grid: Grid, t: float
) -> None:
    """Draw words on a dark plate, which can be read over cards."""
    plate = lettering.on_plate(text, round(grid.pitch_x * size), colour, canvas.theme.panel)
    lifted = rise * (0.7 * overshoot(progress(t, 0, 0.3)) + 0.3 * t)
    at = plate.get_rect(center=grid.pixel((place[0], place[1] - lifted))).clamp(canvas.layout.window).center
    canvas.image(plate, at, opacity=min(progress(t, 0, 0.08), 1 - progress(t, 0.85, 0.15)), shows=text)


def _flash(place: Point, canvas: Canvas, grid: Grid, t: float) -> None:
    """Light up a cell, fading."""
    size = grid.card_size
    image = shapes.rounded(size, card_art.corner_radius(size), GOLD, WHITE, max(1, size[0] // 24))
    canvas.image(image, grid.pixel(place), opacity=0.7 * (1 - t))


def _spark(
    place: Point, throw: Point, size: float, colour: Colour, canvas: Canvas, grid: Grid, t: float
) -> None:
    """Draw a spark that flies out by `throw`, falling a little."""
    flown = ease_out(t)
    at = place[0] + throw[0] * flown, place[1] + throw[1] * flown + 0.22 * t * t
    image = shapes.icon("spark", max(2, round(size * grid.pitch_x)), colour)
    canvas.image(image, grid.pixel(at), opacity=1 - t**3)


def _confetto(across: float, phase: float, colour: Colour, canvas: Canvas, grid: Grid, t: float) -> None:
    """Draw a piece of confetti that flutters down the window."""
    width, height = canvas.layout.size
    side = max(3, round(grid.pitch_x * 0.13))
    flutter = 1 + round(3 * abs(math.sin(phase + t * 18)))
    image = shapes.block((side, max(1, side * flutter // 4)), colour)
    canvas.image(image, (across * width + math.sin(phase + t * 7) * side * 4, t * (height + 2 * side) - side))
