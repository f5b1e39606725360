"""What a run has however it is played: the cabinet round the table, and the scenes between tables."""

from gaps.play.events import Dealt, Earned, Event
from gaps.play.run_playthrough import RunPlaythrough
from gaps.ui.arcade.between_tables import StageDealScene, TallyScene
from gaps.ui.arcade.cabinet import Cabinet
from gaps.ui.arcade.look import theme_for
from gaps.ui.modes.mode import Mode
from gaps.ui.render.canvas import Canvas
from gaps.ui.style.layout import Grid
from gaps.ui.widgets.buttons import toolbar


class InCabinet(Mode):
    music: str | None = "arcade"
    playthrough: RunPlaythrough
    cabinet: Cabinet

    def fit(self, cabinet: Cabinet) -> None:
        self.cabinet, self.run, self.theme = cabinet, self.playthrough.run, theme_for(self.settings)
        self.table.view.shows_aids = self.run.tuning.aids

    def react(self, event: Event) -> None:
        self.cabinet.hear(event)
        if isinstance(event, Dealt):
            self.table.view.shows_aids = self.run.tuning.aids
            self.show(StageDealScene(self, self.run, self.cabinet.race))
        elif isinstance(event, Earned) and event.earnings.tally and not self.run.is_over:
            self.show(TallyScene(self, event.earnings.tally, self.run.table_points[-2]), *self.interludes)

    def animate(self, motion: float) -> None:
        self.cabinet.update(motion)

    def summary(self) -> str:
        return self.cabinet.summary()

    def draw_header(self, canvas: Canvas) -> None:
        self.cabinet.draw(canvas)

    def draw_over(self, canvas: Canvas, grid: Grid) -> None:
        if self.run.perks:
            (left, right), rack = self.toolbar(), self.cabinet.rack
            places = rack.places(canvas.layout, toolbar(canvas.layout, left, right), len(left))
            rack.draw(canvas, places, self.settings.reduced_motion)
        self.cabinet.draw_over(canvas, grid)
