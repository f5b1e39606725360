"""What a step earned, made seen and heard: the cards' points fly through each perk that multiplies them."""

import math
from typing import NamedTuple

from gaps.core.arcade.earnings import Earnings
from gaps.core.arcade.perks import PERKS
from gaps.core.arcade.steps import Use
from gaps.core.arcade.tuning import Modifier
from gaps.language import number, tr
from gaps.play.events import Moved
from gaps.play.run_playthrough import RunPlaythrough
from gaps.play.wording import arcade as words
from gaps.ui.arcade.between_tables import BONUS_DUE
from gaps.ui.arcade.look import ALARM, colour_of, heat
from gaps.ui.arcade.rack import Rack
from gaps.ui.arcade.scoreboard import clock_place, score_place
from gaps.ui.render import lettering
from gaps.ui.render.canvas import Canvas
from gaps.ui.scenes.mode import Mode
from gaps.ui.style.layout import Point, place_of
from gaps.ui.style.theme import GOLD, LIT, WHITE, Colour
from gaps.ui.style.timing import ease_in_out, lerp, progress
from gaps.ui.table.effects import LANDING

_HOME_NOTES, _PERK_NOTES = 12, 4
_LEG = 0.44  # seconds from one stop of a flight to the next
_RESTING = 0.5  # the share of a leg that is spent at its stop


class Stop(NamedTuple):
    """A place on a flight, in pixels, and what the figure reads from there on."""

    at: Point
    text: str
    colour: Colour
    size: int


class Flight(NamedTuple):
    """A figure's way from stop to stop, and then to its goal."""

    stops: list[Stop]
    goal: Point
    age: float  # below 0 until it appears
    points: int = 0  # to be counted when it lands

    def draw(self, canvas: Canvas, still: bool) -> None:
        """Draw the figure. With `still`, it goes from stop to stop without flying."""
        leg, along = int(self.age / _LEG), self.age / _LEG % 1
        start, text, colour, size = self.stops[leg]
        end = [*(stop.at for stop in self.stops), self.goal][leg + 1]
        flown = 0 if still else ease_in_out(progress(along, _RESTING, 1 - _RESTING))
        image = lettering.on_plate(text, canvas.layout.px(size), colour, canvas.theme.panel)
        rect = image.get_rect(center=(lerp(start[0], end[0], flown), lerp(start[1], end[1], flown)))
        opacity = min(progress(self.age, 0, 0.06), progress(_LEG * len(self.stops), self.age, 0.08))
        canvas.image(image, rect.clamp(canvas.layout.window).center, opacity=opacity)


class Payouts:
    """Turns a run's earnings into flights, flashes and sounds."""

    def __init__(self, mode: Mode, playthrough: RunPlaythrough, rack: Rack) -> None:
        self.flights: list[Flight] = []
        self._playthrough, self._rack = playthrough, rack
        self._shell, self._effects = mode.shell, mode.table.view.effects
        self._cues: list[tuple[float, Modifier | None, str, str]] = []  # as `_flash` was given them

    @property
    def points(self) -> int:
        """The points that are still in flight."""
        return sum(flight.points for flight in self.flights)

    def update(self, seconds: float) -> None:
        """Advance the flights, and give the cues that are due."""
        cues, self._cues = self._cues, []
        for wait, modifier, sound, factor in cues:
            if wait > seconds:
                self._flash(wait - seconds, modifier, sound, factor)
            else:
                self._rack.flash(modifier, factor)
                self._shell.sound(sound)
        flown = (each._replace(age=each.age + seconds) for each in self.flights)
        self.flights = [flight for flight in flown if flight.age / _LEG < len(flight.stops)]

    def show_move(self, moved: Moved) -> None:
        """Show a power at work, or the perk or twist that allowed a move from the right."""
        run, before = self._playthrough.run, moved.before.board
        if isinstance(run.steps[-1].step, Use):
            for cell in (before.cell_of(moved.move.card), moved.move.cell):
                self._effects.burst(place_of(cell), 12, 1.2, 0, LIT)
        elif moved.move.card not in before.fits(moved.move.cell, two_way=False):
            self._flash(0, PERKS["two-way"] if PERKS["two-way"] in run.perks else run.twist, "perk-1")

    def show(self, earnings: Earnings, shows_clock: bool) -> None:
        """Show all that a step came to."""
        run, tally, layout = self._playthrough.run, earnings.tally, self._shell.layout
        board = (tally.game if tally else run.game).board
        grid = layout.grid(board.shape)
        x, y = (
            grid.cell_rect(board.cell_of(earnings.cards[-1].card)).center
            if earnings.cards
            else grid.area.center
        )
        if earnings.cards:
            height = min(run.combo / run.tuning.most_combo, 1)  # the next table's combo may be shorter
            self._shell.sound(f"home-{max(1, math.ceil(height * _HOME_NOTES))}")
            self._pay_for_cards(earnings, (x, y - layout.px(20)))
        for perk in earnings.helped:
            self._flash(0, perk, "power" if perk.power else "perk-1")
        if shows_clock and (seconds := round(earnings.seconds)):
            text = (
                tr("+{seconds} s", seconds=seconds) if seconds > 0 else tr("−{seconds} s", seconds=-seconds)
            )
            stop = Stop((x, y + layout.px(32)), text, *((WHITE, 22) if seconds > 0 else (ALARM, 34)))
            self.flights.append(Flight([stop], clock_place(layout), -LANDING))
        if earnings.met_target:  # heard when the points are counted
            self._flash(LANDING + _LEG * (1 + len(earnings.boosts)), None, "target")
        if tally and not run.is_over:
            self._effects.confetti(20 if tally.redeals else 70, over=0.5)
            points = tally.bonus + tally.clock_bonus
            self.flights.append(
                Flight([_stop(grid.area.midtop, points, GOLD)], score_place(layout), -BONUS_DUE, points)
            )

    def _pay_for_cards(self, earnings: Earnings, at: Point) -> None:
        """Send the cards' points by each perk that changes them, and on to the score."""
        boosts, total = earnings.boosts, sum(paid.points for paid in earnings.cards)
        stops = [_stop(at, boosts[0].before if boosts else total, heat(earnings.cards[-1].multiplier))]
        for turn, boost in enumerate(boosts, 1):
            has_gained, slot = boost.after > boost.before, self._rack.places.get(boost.perk)
            colour = colour_of(boost.perk) if has_gained else ALARM
            stops.append(
                _stop(slot.move(0, self._shell.layout.px(12)).midbottom if slot else at, boost.after, colour)
            )
            sound = f"perk-{min(turn, _PERK_NOTES)}" if has_gained else "undo"
            self._flash(LANDING + _LEG * turn, boost.perk, sound, f"×{words.decimal(boost.factor, 2)}")
        goal = score_place(self._shell.layout)
        self.flights.append(Flight(stops, goal, -LANDING, total + earnings.clock_bonus))

    def _flash(self, wait: float, modifier: Modifier | None, sound: str, factor: str = "") -> None:
        """Light up a badge and play a sound, after a wait."""
        self._cues.append((wait, modifier, sound, factor))


def _stop(at: Point, points: int, colour: Colour) -> Stop:
    """Return a figure that is larger with every digit."""
    return Stop(at, f"+{number(points)}" if points else "0", colour, min(18 + 4 * len(str(points)), 40))
