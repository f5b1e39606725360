"""One page that shows how the player is getting on."""

from gaps.language import tr, translatable
from gaps.play.feats import FEATS, Career
from gaps.store.career import read_run_scores
from gaps.ui.pages.page import FOOT, LEFT, WIDTH, Page
from gaps.ui.pages.progress import panels
from gaps.ui.pages.progress.feats import FeatsScene
from gaps.ui.pages.progress.panel import ProgressPanel
from gaps.ui.pages.progress.rating_panel import RatingPanel
from gaps.ui.pages.progress.statistics import StatisticsScene
from gaps.ui.render.canvas import Canvas, reused
from gaps.ui.shell.scene import Shell
from gaps.ui.style.layout import Point
from gaps.ui.widgets.buttons import Button, tile


class ProgressScene(Page):
    heading = translatable("Progress")

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)

    def enter(self) -> None:
        store, today = self.store, self.store.clock.today()
        career, tallies = Career(store), store.tallies()
        self._feats, self._has_figures = career.feats(), bool(tallies)
        self._panels = (
            RatingPanel(career.standing, store.settings.hide_rating, self.store.clock.now()),
            panels.ArcadePanel(store.read(read_run_scores)),
            panels.DailyPanel(career.medals, store.daily_streak(today), today),
            panels.StarsPanel(career.stars),
            panels.WinsPanel(tallies),
            panels.FeatsPanel(self._feats),
        )

    def buttons(self) -> list[Button]:
        feats = tr("Feats: {earned} of {all}", earned=len(self._feats), all=len(FEATS))
        ways = [Button(feats, self._show_feats)]
        if self._has_figures:
            ways.append(Button(tr("Statistics"), self._show_statistics))
        width = 240 * len(ways)
        return [
            *tile(self.layout, self.layout.box(LEFT + WIDTH - width, FOOT, width, 50), ways),
            self.back_button(),
        ]

    def is_clickable(self, at: Point) -> bool:
        return self.layout.box(*panels.FeatsPanel.place).collidepoint(at) or super().is_clickable(at)

    def click(self, at: Point, repeat: bool) -> None:
        if self.layout.box(*panels.FeatsPanel.place).collidepoint(at):
            self._show_feats()
        else:
            super().click(at, repeat)

    def read_out(self) -> list[str]:
        return [tr(self.heading), *(line for panel in self._panels for line in panel.lines() if line)]

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        _draw_panels(canvas, self._panels)

    def _show_feats(self) -> None:
        self.shell.push(FeatsScene(self.shell, self._feats))

    def _show_statistics(self) -> None:
        self.shell.push(StatisticsScene(self.shell))


@reused
def _draw_panels(canvas: Canvas, shown: tuple[ProgressPanel | panels.FeatsPanel, ...]) -> None:
    for panel in shown:
        panel.draw(canvas)
