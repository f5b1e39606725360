"""What a step earned, made seen and heard: first the cards' points, then each perk in its turn."""

import math
from collections.abc import Callable

from gaps.core.arcade.earnings import Earnings, Tally
from gaps.core.arcade.perks import PERKS, Perk
from gaps.core.arcade.run import Run
from gaps.core.arcade.steps import Use
from gaps.language import number, tr
from gaps.play.events import Moved
from gaps.play.wording import arcade as words
from gaps.play.wording.perks import name
from gaps.ui.arcade.between_tables import BONUS_DUE
from gaps.ui.arcade.flights import BEAT, Boost, Figure, Flight, Flights
from gaps.ui.arcade.look import ALARM, FAMILY_COLOURS, heat
from gaps.ui.arcade.rack import Rack
from gaps.ui.arcade.scoreboard import clock_place, score_place
from gaps.ui.style.layout import Point, place_of
from gaps.ui.style.theme import GOLD, LIT, PINK, WHITE, Colour
from gaps.ui.table.choreography import middle
from gaps.ui.table.effects import Effects
from gaps.ui.table.flourish import LANDING

_BETWEEN_CARDS = 0.09
_HOME_NOTES, _PERK_NOTES = 12, 4
_JACKPOT = 1.5  # times the most that a step has paid so far


class Payouts:
    def __init__(self, run: Run, effects: Effects, rack: Rack, sound: Callable[[str], None]) -> None:
        self.flights = Flights()
        self._run, self._effects, self._rack, self._sound = run, effects, rack, sound
        self._most_paid = 0
        self._cues: list[tuple[float, str]] = []  # sounds, each with its wait

    def update(self, seconds: float) -> bool:
        """Returns whether points have landed."""
        for wait, sound in self._cues:
            if wait <= seconds:
                self._sound(sound)
        self._cues = [(wait - seconds, sound) for wait, sound in self._cues if wait > seconds]
        return self.flights.update(seconds)

    def show_move(self, moved: Moved) -> None:
        step, before = self._run.steps[-1].step, moved.before.board
        if isinstance(step, Use):
            self._sound("power")
            for cell in (before.cell_of(moved.move.card), moved.move.cell):
                self._effects.burst(place_of(cell), 12, 1.2, 0, LIT)
        elif moved.move.card not in before.fits(moved.move.cell, two_way=False):
            self._credit((PERKS["two-way"],), place_of(moved.move.cell))

    def show(self, earnings: Earnings, at: Point | None, shows_clock: bool) -> None:
        """`at` is where the step's card went, if it moved one."""
        run, tally = self._run, earnings.tally
        board = (tally.game if tally else run.game).board
        places = [place_of(board.cell_of(paid.card)) for paid in earnings.cards]
        if places:
            self._sound(f"home-{max(1, math.ceil(run.combo * _HOME_NOTES / run.tuning.most_combo))}")
        if earnings.shares:
            self._boost(earnings, places[-1])
        else:
            for index, (paid, place) in enumerate(zip(earnings.cards, places, strict=True)):
                figure, due = _figure(paid.points, heat(paid.multiplier)), LANDING + index * _BETWEEN_CARDS
                self.flights.add(Flight(figure, place, score_place, due, paid.points))
        centre = middle(board.shape)
        if isinstance(step := run.steps[-1].step, Use):
            self._rack.flash(step.perk)
        else:
            self._credit(earnings.helped, at or centre)
        if shows_clock:
            self._show_seconds(earnings, places[-1] if places else centre, centre)
        if tally:
            self._show_tally(tally, centre)

    def _boost(self, earnings: Earnings, place: Point) -> None:
        shares, total = earnings.shares, sum(paid.points for paid in earnings.cards)
        plain = points = total - sum(shares.values())
        boosts: list[Boost] = []
        del self._cues[1:]  # the last show is cut short
        for perk in (perk for perk in self._run.perks if perk in shares):
            before, points = points, points + shares[perk]
            figure = _figure(points, FAMILY_COLOURS[perk.family] if points > before else ALARM)
            boosts.append(Boost(perk, f"×{words.decimal(points / before if before else 0)}", figure))
            due = LANDING + BEAT * len(boosts)
            self._rack.flash(perk, due)
            self._cues.append((due, f"perk-{min(len(boosts), _PERK_NOTES)}" if points > before else "undo"))
        if total >= _JACKPOT * self._most_paid and total > 2 * plain:
            due = LANDING + BEAT * len(boosts)
            self._effects.burst((place[0] - 0.4, place[1] - 0.25), 20, 2.6, due, PINK)
            self._cues.append((due, "firework"))
        self._most_paid = max(self._most_paid, total)
        self.flights.add(Flight(_figure(plain, WHITE), place, score_place, LANDING, total, tuple(boosts)))

    def _credit(self, perks: tuple[Perk, ...], place: Point) -> None:
        """For what helped without adding points."""
        for perk in perks:
            self._rack.flash(perk, LANDING)
            self._cues.append((LANDING, "perk-1"))
            self._effects.score(
                name(perk), (place[0], place[1] - 0.3), 0.2, FAMILY_COLOURS[perk.family], LANDING
            )

    def _show_seconds(self, earnings: Earnings, place: Point, centre: Point) -> None:
        seconds = round(earnings.seconds)
        if seconds > 0:
            figure = Figure(tr("+{seconds} s", seconds=seconds), WHITE, 24)
            start = (centre[0], -0.2) if earnings.shares else (place[0], place[1] + 0.34)
            self.flights.add(Flight(figure, start, clock_place, LANDING + 0.1))
        elif seconds < 0:
            figure = Figure(tr("−{seconds} s", seconds=-seconds), ALARM, 44)
            self.flights.add(Flight(figure, place, clock_place, 0))
        if spare := earnings.clock_bonus:  # the clock is full, and spills into the score
            figure = Figure(f"+{number(spare)}", LIT, 26)
            self.flights.add(Flight(figure, (centre[0] - 0.8, -0.2), score_place, LANDING + 0.1, spare))

    def _show_tally(self, tally: Tally, centre: Point) -> None:
        if self._run.is_over:
            return
        self._effects.confetti(20 if tally.redeals else 70, over=0.5)
        for side in () if tally.redeals else (-2, 2):
            self._effects.burst((centre[0] + side, 0.6), 16, 2, 0.45, PINK)
        points = tally.bonus + tally.clock_bonus
        self.flights.add(Flight(_figure(points, GOLD), (centre[0], 0.3), score_place, BONUS_DUE, points))


def _figure(points: int, colour: Colour) -> Figure:
    """Larger with every digit."""
    return Figure(f"+{number(points)}" if points else "0", colour, min(14 + 10 * len(str(points)), 76))
