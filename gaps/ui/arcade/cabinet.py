"""The lights and noises of a run. It only listens, so a run looks the same played or watched."""

import math

from pygame import Rect

from gaps.core.arcade.steps import Choice
from gaps.core.arcade.tuning import Modifier
from gaps.language import tr
from gaps.play.events import Dealt, Earned, Event, Moved, Redealt, Rewound
from gaps.play.notifications import Notifications
from gaps.play.race import Race
from gaps.play.run_playthrough import RunPlaythrough
from gaps.play.wording import arcade as words
from gaps.play.wording.table import Message, Tone
from gaps.ui.arcade import look, scoreboard
from gaps.ui.arcade.between_tables import StageDealScene, TallyScene
from gaps.ui.arcade.payouts import Payouts
from gaps.ui.arcade.rack import NAMED_FROM, Rack
from gaps.ui.arcade.scoreboard import LAST_SECONDS
from gaps.ui.render.canvas import Canvas
from gaps.ui.scenes.mode import Header, Mode
from gaps.ui.style import timing
from gaps.ui.style.layout import Grid, Point
from gaps.ui.style.theme import GOLD, WHITE
from gaps.ui.table.choreography import middle
from gaps.ui.widgets import hud
from gaps.ui.widgets.buttons import toolbar

_SWELL_FADES = 2.5  # a second: under three flashes, however fast the play
_SPOKEN_SECONDS = (20, LAST_SECONDS, 5)


class Cabinet(Header):
    """A run's header: the scoreboard, the rack of perks, the target, and the scenes between tables."""

    music = "arcade"

    def __init__(
        self, mode: Mode, playthrough: RunPlaythrough, ladder: tuple[int, ...] = (), shows_clock: bool = True
    ) -> None:
        """`ladder` is the top ten's scores as they stood when the run began."""
        run = playthrough.run
        self.mode, self.playthrough, self.theme = mode, playthrough, look.theme_for(mode.settings)
        self.is_dark = False  # behind the card of a run that is over
        self.shows_target = True
        self.rack, self.notifications = Rack(playthrough, mode.settings), Notifications(mode.session.store)
        self._shell, self._view, self._settings = mode.shell, mode.table.view, mode.settings
        self._ladder, self._shows_clock = ladder, shows_clock and run.timed
        self._payouts = Payouts(mode, playthrough, self.rack)
        self._touched: Modifier | None = None  # the badge last clicked, until the next step
        self._score, self._redeals = float(run.score), float(run.redeals_left)  # as shown
        self._multiplier, self._swell = run.multiplier, 0.0
        self._second = math.ceil(playthrough.clock)
        self._rival_at = playthrough.race and playthrough.race.standing
        self._view.shows_aids = run.tuning.aids

    @property
    def moving(self) -> bool:
        run = self.playthrough.run
        is_counting = (self._score, self._redeals) != (run.score, run.redeals_left)
        return bool(is_counting or self._payouts.flights or self._swell or self.rack.flashes)

    @property
    def _stage(self) -> int:
        """The stage on show. The run has gone on to the next by the time that a table is tallied."""
        return self.playthrough.run.stage - isinstance(self._shell.front, TallyScene)

    @property
    def _is_late(self) -> bool:
        return self._shows_clock and self.playthrough.clock <= LAST_SECONDS

    @property
    def _beat(self) -> float:
        """The pulse of the last seconds, which falls from 1 to 0 in each."""
        beating = self._is_late and self.playthrough.time_passes and not self._settings.reduced_motion
        return (self.playthrough.clock % 1) ** 3 if beating else 0

    def summary(self) -> str:
        playthrough = self.playthrough
        return words.summary(
            playthrough.run, playthrough.clock if self._shows_clock else None, playthrough.race
        )

    def enter(self) -> None:
        self.notifications.catch_up()

    def react(self, event: Event) -> None:
        run, sound = self.playthrough.run, self._shell.sound
        match event:
            case Moved():
                sound("slide")
                self._payouts.show_move(event)
                if event.finishes_row and not event.after.board.is_won:
                    sound("row")
                if not (event.after.legal_moves or event.after.board.is_won or run.is_over):
                    self._view.effects.banner(tr("No moves left"), middle(self._view.shape), WHITE, 0.25)
            case Dealt():
                self._view.shows_aids = run.tuning.aids
                self.mode.waiting = [StageDealScene(self.mode, run, self.playthrough.race)]
            case Redealt():
                sound("life")
            case Rewound():
                sound("undo")
                self._view.shows_aids, self._payouts.flights = run.tuning.aids, []
            case Earned(earnings):
                if earnings.tally and not run.is_over:
                    self.mode.waiting.insert(0, TallyScene(self.mode, earnings.tally))
                self._payouts.show(earnings, self._shows_clock)
                if earnings.cards and run.multiplier > self._multiplier:
                    sound("chain")
                    self._swell = 0.0 if self._settings.reduced_motion else 1.0
                self._multiplier, self._touched = run.multiplier, None
                # A feat is told as it is earned, since the run may be finished on another day.
                is_between_tables = earnings.tally or isinstance(run.steps[-1].step, Choice)
                if is_between_tables and not run.is_over and (news := self.notifications.line()):
                    self._shell.toast(news)

    def animate(self, seconds: float) -> None:
        self._swell = max(0.0, self._swell - seconds * _SWELL_FADES)
        self.rack.update(seconds)
        self._payouts.update(seconds)
        self._count(seconds)
        self._count_down()
        if race := self.playthrough.race:
            self._follow(race)

    def click(self, at: Point) -> bool:
        """Explain the perk or twist whose badge is there."""
        if modifier := self.rack.at(at):
            self.mode.table.let_go()
            self._touched = modifier
        return bool(modifier)

    def drop(self, start: Point, at: Point) -> bool:
        return bool(self.rack.at(start)) and self.click(at)

    def is_clickable(self, at: Point) -> bool | None:
        is_on_the_table = self.mode.grid.cell_at(at) is not None
        return True if self.rack.at(at) else False if is_on_the_table and not self._view.shows_aids else None

    def message(self, remark: Message) -> Message | None:
        modifier = self.rack.at(self._shell.pointer.at) or self._touched
        return Message(words.explained(modifier, self.rack.rank(modifier)), Tone.HELP) if modifier else None

    def draw_status(self, canvas: Canvas, message: Message) -> None:
        """Draw the status line. When idle, it gives a twist's rule that has no room beside the table."""
        twist, layout = self.playthrough.run.twist, canvas.layout
        sides = look.sides(layout, self.mode.grid.area)
        if twist and message.tone is Tone.QUIET and not (sides and sides[1].width >= layout.px(NAMED_FROM)):
            message = Message(words.explained(twist), Tone.NEWS)
        hud.draw_status(canvas, message)

    def draw(self, canvas: Canvas) -> None:
        if self.is_dark:
            return
        run, stage = self.playthrough.run, self._stage
        table = self.mode.grid.area
        sides, twist = look.sides(canvas.layout, table), run.twist_at(stage)
        asked = run.target if stage == run.stage else run.tallies[-1].target
        points = max(0, round(self._score) - sum(run.table_points[: stage - 1]))
        colour = look.ALARM if self._is_late else look.heat(run.multiplier)
        look.draw_tubes(canvas, table, colour, 0.6 + 0.4 * max(self._beat, self._swell))
        self.draw_scoreboard(canvas, shows_rival=bool(sides or not asked))
        if sides and not self._shell.front.is_overlay:
            self.rack.draw_column(canvas, sides[0])
            room = self.rack.draw_twist(canvas, twist, sides[1]) if twist else sides[1]
            if asked and self.shows_target:
                redeals = min(run.tuning.target_redeals, run.tuning.most_redeals) * (stage < run.last_stage)
                scoreboard.draw_gauge(
                    canvas, room, points, asked, run.tuning.target_seconds * run.timed, redeals
                )
        elif asked and not sides:
            scoreboard.draw_meter(canvas, points, asked)

    def draw_scoreboard(self, canvas: Canvas, shows_rival: bool = True) -> None:
        run, race, score = self.playthrough.run, self.playthrough.race, round(self._score)
        scoreboard.draw_score(canvas, score)
        if race:
            scoreboard.draw_lead(canvas, score - race.standing.score, race.standing, run.last_stage)
        else:
            scoreboard.draw_score_to_beat(canvas, score, self._ladder)
        if race and shows_rival:
            scoreboard.draw_rival(canvas, race.standing, race.rival_is_out)
        scoreboard.draw_combo(
            canvas,
            run.combo,
            run.tuning.links_per_step,
            run.tuning.most_combo,
            run.multiplier,
            round(14 * self._swell),
        )
        if self._shows_clock:
            seconds = math.ceil(self.playthrough.clock)
            scoreboard.draw_clock(canvas, seconds, run.tuning.most_seconds, round(4 * self._beat))
        else:
            why, at = tr("NO CLOCK") if run.timed else tr("PRACTICE"), scoreboard.clock_place(canvas.layout)
            canvas.text(why, at, 26, canvas.theme.soft_text, "center", "Black", canvas.layout.px(180))
        scoreboard.draw_redeals(canvas, run.redeals_left, run.tuning.most_redeals, self._redeals)
        scoreboard.draw_stage(canvas, self._stage, run.last_stage)

    def draw_over(self, canvas: Canvas, grid: Grid) -> None:
        layout, is_paused = canvas.layout, self._shell.front.is_overlay
        if not (is_paused or look.sides(layout, grid.area)):
            left, right = self.mode.toolbar()
            buttons, margin = toolbar(layout, left, right), layout.px(8)
            start = margin + (buttons[len(left) - 1].rect.right if left else layout.bar.left)
            room = Rect(
                start, layout.bar.top, buttons[len(left)].rect.left - margin - start, layout.bar.height
            )
            self.rack.draw_row(canvas, self.playthrough.run.twist_at(self._stage), room)
        for flight in self._payouts.flights:
            if flight.age >= 0 and not is_paused:
                flight.draw(canvas, self._settings.reduced_motion)
        if self._is_late and self.playthrough.time_passes:
            look.draw_alarm(canvas, 0.45 + 0.55 * self._beat)

    def _count(self, seconds: float) -> None:
        """Bring the score and the redeals on show towards the run's."""
        run, before = self.playthrough.run, self._score
        self._score = timing.approach(before, run.score - self._payouts.points, seconds, 2)
        if self._ladder and before <= self._ladder[0] < self._score:
            self._view.effects.banner(tr("New high score!"), (middle(self._view.shape)[0], 0), GOLD, 0)
            self._shell.sound("record")
        self._redeals = timing.approach(self._redeals, run.redeals_left, seconds * 0.3, 0.03)

    def _count_down(self) -> None:
        """Tick through the last seconds, and speak some of them."""
        before, self._second = self._second, math.ceil(self.playthrough.clock)
        if not (self._shows_clock and 0 < self._second < before):
            return
        if self._is_late:
            self._shell.sound("tick")
        if any(self._second <= mark < before for mark in _SPOKEN_SECONDS):
            self._shell.announce(words.seconds_left(self._second))

    def _follow(self, race: Race) -> None:
        """Show the rival's steps, and tell of each change of lead."""
        if race.standing != self._rival_at:
            self._rival_at = race.standing
            self._shell.redraw()  # a practice run dozes between moves
        if race.lead_has_changed():
            self._shell.announce(tr("You are ahead.") if race.lead > 0 else tr("Your rival is ahead."))
            if race.lead > 0:
                self._shell.sound("overtake")
