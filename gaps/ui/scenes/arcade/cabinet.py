"""The lights and noises of a run. It only listens, so a run looks the same played or watched."""

import math

from gaps.core.arcade import scoring
from gaps.core.arcade.steps import Earnings
from gaps.core.moves import REDEAL
from gaps.language import number, tr
from gaps.play.events import Dealt, Earned, Event, Moved, Rewound
from gaps.play.run_playthrough import RunPlaythrough
from gaps.store.runs import RunSummary
from gaps.ui.render.canvas import Canvas
from gaps.ui.scenes.arcade import between_tables, lights, scoreboard
from gaps.ui.scenes.arcade.flights import Flight, Flights
from gaps.ui.scenes.arcade.look import ALARM, heat
from gaps.ui.scenes.arcade.scoreboard import LAST_SECONDS, clock_place, score_place
from gaps.ui.scenes.game.mode import Mode
from gaps.ui.style import timing
from gaps.ui.style.layout import Grid, place_of
from gaps.ui.style.theme import GOLD, PINK, WHITE
from gaps.ui.table.choreography import middle
from gaps.ui.table.flourish import LANDING

_BETWEEN_CARDS = 0.09
_SWELL_FADES = 2.5  # a second: under three flashes, however fast the play


class Cabinet:
    def __init__(self, mode: Mode, playthrough: RunPlaythrough, ladder: list[RunSummary]) -> None:
        self._playthrough, self._run = playthrough, playthrough.run
        self._mode, self._ladder = mode, ladder
        self._view, self._settings, self._sound = mode.table.view, mode.settings, mode.stage.sound
        self._flights = Flights()
        self._score, self._lives = float(self._run.score), float(self._run.lives)
        self._multiplier, self._level = self._run.multiplier, 0.0
        self._score_swell = self._chain_swell = 0.0
        self._second = math.ceil(playthrough.clock)

    @property
    def moving(self) -> bool:
        counting = (self._score, self._lives) != (self._run.score, self._run.lives)
        return counting or bool(self._flights or self._score_swell or self._chain_swell)

    @property
    def _is_late(self) -> bool:
        return self._run.timed and self._playthrough.clock <= LAST_SECONDS

    @property
    def _beat(self) -> float:
        beating = self._is_late and not (self._settings.reduced_motion or self._run.is_over)
        return (self._playthrough.clock % 1) ** 3 if beating else 0

    def hear(self, event: Event) -> None:
        match event:
            case Dealt():
                self._mode.show(between_tables.StageDealScene(self._mode, self._run))
            case Moved():
                self._sound("slide")
                if event.finishes_row and not event.after.board.is_won:
                    self._sound("row")
                if not (event.after.legal_moves or event.after.board.is_won):
                    self._view.effects.banner(tr("No moves left"), middle(self._view.shape), WHITE, 0.25)
            case Rewound():
                self._sound("undo")
            case Earned(earnings):
                self._pay(earnings)

    def update(self, seconds: float) -> None:
        self._score_swell = max(0.0, self._score_swell - seconds * _SWELL_FADES)
        self._chain_swell = max(0.0, self._chain_swell - seconds * _SWELL_FADES)
        if self._flights.update(seconds) and not (self._score_swell or self._settings.reduced_motion):
            self._score_swell = 1.0
        before = self._score
        self._score = timing.approach(before, self._run.score - self._flights.points, seconds, 2)
        if self._ladder and before <= self._ladder[0].score < self._score:
            self._view.effects.banner(tr("New high score!"), (middle(self._view.shape)[0], 0), GOLD, 0)
            self._sound("record")
        self._lives = timing.approach(self._lives, self._run.lives, seconds * 0.3, 0.03)
        level = 0.16 + 0.84 * self._run.chain / scoring.MOST_CHAIN
        self._level = timing.approach(self._level, level, seconds * 0.5, 0.01)
        second = math.ceil(self._playthrough.clock)
        if 0 < second < self._second and self._is_late:
            self._sound("tick")
        self._second = second

    def draw(self, canvas: Canvas) -> None:
        """All that lies behind the cards."""
        run, table = self._run, canvas.layout.grid(self._view.shape).area
        colour = ALARM if self._is_late else heat(run.multiplier)
        lights.draw_banks(
            canvas, table, self._level, 0 if self._settings.reduced_motion else self._flights.time
        )
        lights.draw_tubes(canvas, table, colour, 0.6 + 0.4 * max(self._beat, self._chain_swell))
        scoreboard.draw_score(canvas, round(self._score), self._score_swell, self._ladder)
        scoreboard.draw_chain(canvas, run, self._chain_swell)
        if run.timed:
            scoreboard.draw_clock(canvas, self._playthrough.clock, self._beat)
        else:
            scoreboard.draw_no_clock(canvas)
        scoreboard.draw_lives(canvas, run.lives, self._lives)
        is_tallying = self._view.shape != run.game.board.shape
        scoreboard.draw_stage(canvas, run.stage - is_tallying)

    def draw_over(self, canvas: Canvas, grid: Grid) -> None:
        self._flights.draw(canvas, grid, self._settings.reduced_motion)
        if self._is_late and not self._run.is_over:
            lights.draw_alarm(canvas, 0.45 + 0.55 * self._beat)

    def _pay(self, earnings: Earnings) -> None:
        run, tally, still = self._run, earnings.tally, self._settings.reduced_motion
        board = (tally.game if tally else run.game).board
        centre = middle(board.shape)
        for index, paid in enumerate(earnings.cards):
            place, due = place_of(board.cell_of(paid.card)), LANDING + index * _BETWEEN_CARDS
            text, size = f"+{number(paid.points)}", 30 + 4 * paid.multiplier
            self._flights.add(Flight(text, heat(paid.multiplier), size, place, score_place, due, paid.points))
        if earnings.cards:
            self._sound(f"home-{math.ceil(run.chain * 12 / scoring.MOST_CHAIN)}")
        if seconds := round(earnings.seconds):
            self._show_seconds(seconds, place if earnings.cards else centre)
        if run.steps[-1].step is REDEAL:
            self._sound("life")
        if run.multiplier > self._multiplier:
            self._sound("chain")
            self._chain_swell = 0.0 if still else 1.0
        self._multiplier = run.multiplier
        if tally and not run.is_over:
            self._mode.show(
                between_tables.TallyScene(self._mode, tally), between_tables.StageDealScene(self._mode, run)
            )
            self._view.effects.confetti(20 if tally.redeals else 70, over=0.5)
            for side in () if tally.redeals else (-2, 2):
                self._view.effects.burst((centre[0] + side, 0.6), 16, 2, 0.45, PINK)
            text, due = f"+{number(tally.bonus)}", between_tables.BONUS_DUE
            start = centre[0] + 1.6, centre[1]
            self._flights.add(Flight(text, GOLD, 36, start, score_place, due, tally.bonus))

    def _show_seconds(self, seconds: int, place: tuple[float, float]) -> None:
        if seconds > 0:
            text, below = tr("+{seconds} s", seconds=seconds), (place[0], place[1] + 0.34)
            self._flights.add(Flight(text, WHITE, 24, below, clock_place, LANDING + 0.1))
        else:
            self._flights.add(Flight(tr("−{seconds} s", seconds=-seconds), ALARM, 44, place, clock_place, 0))
