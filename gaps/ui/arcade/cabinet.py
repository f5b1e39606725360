"""The lights and noises of a run. It only listens, so a run looks the same played or watched."""

import math

from gaps.core.arcade.perks import Perk
from gaps.language import tr
from gaps.play.events import Dealt, Earned, Event, Moved, Redealt, Rewound
from gaps.play.race import Race
from gaps.play.run_playthrough import RunPlaythrough
from gaps.play.wording import arcade as words
from gaps.play.wording.table import Message, Tone
from gaps.ui.arcade import lights, scoreboard
from gaps.ui.arcade.between_tables import StageDealScene, TallyScene
from gaps.ui.arcade.look import ALARM, heat, theme_for
from gaps.ui.arcade.payouts import Payouts
from gaps.ui.arcade.rack import Rack
from gaps.ui.arcade.scoreboard import LAST_SECONDS
from gaps.ui.render.canvas import Canvas
from gaps.ui.scenes.mode import Header, Mode
from gaps.ui.style import timing
from gaps.ui.style.layout import Grid, Point, place_of
from gaps.ui.style.theme import GOLD, WHITE
from gaps.ui.table.choreography import middle
from gaps.ui.widgets.buttons import toolbar

_SWELL_FADES = 2.5  # a second: under three flashes, however fast the play
_SPOKEN_SECONDS = (20, LAST_SECONDS, 5)


class Cabinet(Header):
    """A run's header: the scoreboard, the lights, the rack of perks, and the scenes between tables."""

    music = "arcade"

    def __init__(
        self, mode: Mode, playthrough: RunPlaythrough, ladder: tuple[int, ...] = (), shows_clock: bool = True
    ) -> None:
        """`ladder` is the top ten's scores as they stood when the run began."""
        self.race, self.mode, self.theme = playthrough.race, mode, theme_for(mode.settings)
        self.rack = Rack(playthrough.run)
        self.shows_clock = shows_clock and playthrough.run.timed
        self._touched: tuple[Perk, int] | None = None  # the badge last clicked, and after how many steps
        mode.table.view.shows_aids = playthrough.run.tuning.aids
        self.playthrough, self._run, self._ladder = playthrough, playthrough.run, ladder
        self._shell, self._view, self._settings = mode.shell, mode.table.view, mode.settings
        self._payouts = Payouts(self._run, self._view.effects, self.rack, mode.shell.sound)
        self._score, self._lives = float(self._run.score), float(self._run.redeals_left)
        self._multiplier, self._level = self._run.multiplier, self._wanted_level
        self._score_swell = self._combo_swell = self._sway = 0.0
        self._second = math.ceil(playthrough.clock)
        self._rival_at = self.race and self.race.standing
        self._moved_to: Point | None = None

    @property
    def moving(self) -> bool:
        run = self._run
        counting = (self._score, self._lives, self._level) != (
            run.score,
            run.redeals_left,
            self._wanted_level,
        )
        swelling = self._score_swell or self._combo_swell or self.rack.moving
        return counting or bool(self._payouts.flights or swelling)

    @property
    def _wanted_level(self) -> float:
        return 0.16 + 0.84 * self._run.combo / self._run.tuning.most_combo

    @property
    def _is_late(self) -> bool:
        return self.shows_clock and self.playthrough.clock <= LAST_SECONDS

    @property
    def _beat(self) -> float:
        beating = self._is_late and self.playthrough.time_passes and not self._settings.reduced_motion
        return (self.playthrough.clock % 1) ** 3 if beating else 0

    def summary(self) -> str:
        return words.summary(self._run, self.playthrough.clock if self.shows_clock else None, self.race)

    def react(self, event: Event) -> None:
        sound = self._shell.sound
        match event:
            case Moved():
                sound("slide")
                self._moved_to = place_of(event.move.cell)
                self._payouts.show_move(event)
                if event.finishes_row and not event.after.board.is_won:
                    sound("row")
                if not (event.after.legal_moves or event.after.board.is_won or self._run.is_over):
                    self._view.effects.banner(tr("No moves left"), middle(self._view.shape), WHITE, 0.25)
            case Dealt():
                self._view.shows_aids = self._run.tuning.aids
                self.mode.waiting = [StageDealScene(self.mode, self._run, self.race)]
            case Redealt():
                sound("life")
            case Rewound():
                sound("undo")
            case Earned(earnings):
                if earnings.tally and not self._run.is_over:
                    self.mode.waiting.insert(
                        0, TallyScene(self.mode, earnings.tally, self._run.table_points[-2])
                    )
                self._payouts.show(earnings, self._moved_to, self.shows_clock)
                if self._run.multiplier > self._multiplier:
                    sound("chain")
                    self._combo_swell = 0.0 if self._settings.reduced_motion else 1.0
                self._multiplier, self._moved_to = self._run.multiplier, None

    def animate(self, seconds: float) -> None:
        still = self._settings.reduced_motion
        self._score_swell = max(0.0, self._score_swell - seconds * _SWELL_FADES)
        self._combo_swell = max(0.0, self._combo_swell - seconds * _SWELL_FADES)
        self.rack.update(seconds)
        if self._payouts.update(seconds) and not (self._score_swell or still):
            self._score_swell = 1.0
        if self._run.clock_runs and (self.mode.moving or self.moving) and not still:
            self._sway += seconds
        self._count(seconds)
        self._count_down()
        if self.race:
            self._follow(self.race)

    def click(self, at: Point) -> bool:
        """Explain the perk whose badge is there."""
        if perk := self.rack.perk_at(at):
            self.mode.table.let_go()
            self._touched = perk, len(self._run.steps)
        return bool(perk)

    def drop(self, start: Point, at: Point) -> bool:
        return bool(self.rack.perk_at(start)) and self.click(at)

    def is_clickable(self, at: Point) -> bool | None:
        is_in_the_dark = (
            not self._run.tuning.aids and self._shell.layout.grid(self._view.shape).cell_at(at) is not None
        )
        return True if self.rack.perk_at(at) else False if is_in_the_dark else None

    def message(self, remark: Message) -> Message | None:
        touched = self._touched[0] if self._touched and self._touched[1] == len(self._run.steps) else None
        perk = self.rack.perk_at(self._shell.pointer.at) or touched
        return Message(words.explained(perk), Tone.HELP) if perk else None

    def draw(self, canvas: Canvas) -> None:
        """All that lies behind the cards."""
        table = canvas.layout.grid(self._view.shape).area
        colour = ALARM if self._is_late else heat(self._run.multiplier)
        lights.draw_banks(canvas, table, self._level, self._sway)
        lights.draw_tubes(canvas, table, colour, 0.6 + 0.4 * max(self._beat, self._combo_swell))
        self.draw_scoreboard(canvas)

    def draw_scoreboard(self, canvas: Canvas) -> None:
        run, race, score = self._run, self.race, round(self._score)
        scoreboard.draw_score(canvas, score, round(self._score_swell, 1))
        if race:
            scoreboard.draw_race(
                canvas, score - race.standing.score, race.standing, race.rival_is_out, run.last_stage
            )
        else:
            scoreboard.draw_target(canvas, score, self._ladder)
        tuning = run.tuning
        scoreboard.draw_combo(canvas, run.combo, tuning.links_per_step, tuning.most_combo)
        scoreboard.draw_multiplier(canvas, run.multiplier, self._combo_swell)
        if self.shows_clock:
            seconds = math.ceil(self.playthrough.clock)
            scoreboard.draw_clock(canvas, seconds, tuning.most_seconds, round(4 * self._beat))
        else:
            scoreboard.draw_no_clock(canvas, tr("NO CLOCK") if run.timed else tr("PRACTICE"))
        scoreboard.draw_lives(canvas, run.redeals_left, tuning.most_redeals, self._lives)
        is_tallying = self._view.shape != run.game.board.shape
        scoreboard.draw_stage(canvas, run.stage - is_tallying, run.last_stage)

    def draw_over(self, canvas: Canvas, grid: Grid) -> None:
        if self._run.perks:
            left, right = self.mode.toolbar()
            places = self.rack.places(canvas.layout, toolbar(canvas.layout, left, right), len(left))
            self.rack.draw(canvas, places, self._settings.reduced_motion)
        self._payouts.flights.draw(canvas, grid, self._settings.reduced_motion)
        if self._is_late and self.playthrough.time_passes:
            lights.draw_alarm(canvas, 0.45 + 0.55 * self._beat)

    def _count(self, seconds: float) -> None:
        before = self._score
        self._score = timing.approach(before, self._run.score - self._payouts.flights.points, seconds, 2)
        if self._ladder and before <= self._ladder[0] < self._score:
            self._view.effects.banner(tr("New high score!"), (middle(self._view.shape)[0], 0), GOLD, 0)
            self._shell.sound("record")
        self._lives = timing.approach(self._lives, self._run.redeals_left, seconds * 0.3, 0.03)
        self._level = timing.approach(self._level, self._wanted_level, seconds * 0.5, 0.01)

    def _count_down(self) -> None:
        before, self._second = self._second, math.ceil(self.playthrough.clock)
        if not (self.shows_clock and 0 < self._second < before):
            return
        if self._is_late:
            self._shell.sound("tick")
        if any(self._second <= mark < before for mark in _SPOKEN_SECONDS):
            self._shell.announce(words.seconds_left(self._second))

    def _follow(self, race: Race) -> None:
        if race.standing != self._rival_at:
            self._rival_at = race.standing
            self._shell.redraw()  # a practice run dozes between moves
        if race.lead_has_changed():
            self._shell.announce(tr("You are ahead.") if race.lead > 0 else tr("Your rival is ahead."))
            if race.lead > 0:
                self._shell.sound("overtake")
