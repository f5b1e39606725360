"""A newcomer's first table: a real run's, with a guide and no clock."""

from collections.abc import Callable
from functools import partial

from pygame import Rect

from gaps.core.moves import Move, Step
from gaps.language import tr
from gaps.play import first_table
from gaps.play.run_playthrough import RunPlaythrough
from gaps.play.wording.table import Message, Tone
from gaps.store.settings import Settings
from gaps.ui.arcade import scoreboard
from gaps.ui.arcade.cabinet import Cabinet
from gaps.ui.arcade.in_cabinet import InCabinet
from gaps.ui.modes.mode import Toolbar
from gaps.ui.render.canvas import Canvas
from gaps.ui.shell.routes import Routes
from gaps.ui.shell.scene import Scene, Shell
from gaps.ui.style.layout import Grid
from gaps.ui.style.theme import GOLD, LIT, WARNING
from gaps.ui.table import aids
from gaps.ui.widgets.buttons import toolbar
from gaps.ui.widgets.commands import Action, Command

_PACE = 1.5  # seconds that each move is put down as taking, so that the run can be watched and raced
_POINTED_OUT = {first_table.COMBO: scoreboard.combo_rect, first_table.LIVES: scoreboard.lives_rect}


class Guided(InCabinet):
    def __init__(
        self,
        shell: Shell,
        go: Routes,
        settings: Settings,
        playthrough: RunPlaythrough,
        carry_on: Callable[[], object],
    ) -> None:
        """`carry_on` gives the run to the player alone."""
        self.playthrough, self._carry_on = playthrough, carry_on
        super().__init__(shell, go, settings, playthrough)
        self.fit(Cabinet(self, playthrough))
        self.cabinet.shows_clock = False
        self.guide = first_table.FirstTable(playthrough.position)

    @property
    def moving(self) -> bool:
        return self.cabinet.moving

    def toolbar(self) -> Toolbar:
        return [], [Action.BACK.does(self._step_aside, label=tr("Skip the guide"))]

    def commands(self) -> list[Command]:
        move = None if self.table.hand.shows_cursor else self.guide.move
        return [*super().commands(), *([Action.PLAY_HINT.does(partial(self.play, move))] if move else [])]

    def play(self, step: Step) -> None:
        if not (isinstance(step, Move) and self.guide.allows(step)):
            self.refuse(tr("That move could leave you stuck later. Try another card."))
            self.guide.point_one_out()
            return
        if self.playthrough.has_begun and self.playthrough.clock > self.run.tuning.start_seconds:
            self.playthrough.attempt.time += _PACE
        super().play(step)
        if not self.run.tallies:
            self.guide.look_at(self.playthrough.position)

    def update(self, seconds: float, motion: float) -> None:
        """No time passes."""

    def next_scene(self) -> Scene | None:
        scene = super().next_scene()
        if self.run.tallies and not scene:
            self._step_aside()
        return scene

    def end(self) -> None:
        self._step_aside()

    def suggestion(self) -> Move | None:
        return self.guide.move

    def instruction(self) -> str:
        return f"{self.guide.lesson()} {self.guide.task()}".strip()

    def message(self) -> Message:
        return self.table.answer() or Message("")

    def draw_status(self, canvas: Canvas) -> None:
        layout, px = canvas.layout, canvas.layout.px
        panel = layout.status.union(layout.bar).inflate(0, px(8)).move(0, px(10))
        panel.width -= toolbar(layout, *self.toolbar())[0].rect.width + px(12)
        canvas.box(panel, canvas.theme.panel, 16, GOLD, 2)
        inside, answer = panel.inflate(-px(36), -px(4)), self.message()
        y, half = inside.top + px(17), inside.width // 2
        canvas.text(tr(self.guide.topic.title), (inside.left, y), 23, GOLD, "midleft", "Bold", half)
        canvas.text(self.guide.task(), (inside.right, y), 23, LIT, "midright", "Bold", half)
        below = Rect(inside.left, inside.top + px(32), inside.width, inside.height - px(32))
        colour = WARNING if answer.tone is Tone.WARNING else canvas.theme.text
        canvas.paragraph(answer.text or self.guide.lesson(), below, 21, colour)

    def draw_marks(self, canvas: Canvas, grid: Grid) -> None:
        super().draw_marks(canvas, grid)
        topic = self.guide.topic
        if topic is first_table.DEAD:
            for gap in first_table.dead_gaps(self.playthrough.position):
                aids.draw_tag(canvas, grid.cell_rect(gap), tr("dead gap"), GOLD)
        elif topic in _POINTED_OUT:
            canvas.box(_POINTED_OUT[topic](canvas.layout), None, 14, GOLD, 3)

    def _step_aside(self) -> None:
        self.settings.lesson_offered = True
        self._carry_on()
