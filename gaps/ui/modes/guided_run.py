"""A newcomer's first table: a real run's, with a guide and no clock."""

from pygame import Rect

from gaps.core.moves import Move, Step
from gaps.language import tr
from gaps.play import first_table
from gaps.play.run_playthrough import RunPlaythrough
from gaps.play.session import runs
from gaps.play.wording import arcade as words
from gaps.play.wording.names import card_name
from gaps.play.wording.table import Message, Tone
from gaps.ui.arcade import scoreboard
from gaps.ui.arcade.cabinet import Cabinet
from gaps.ui.modes.parts.guide import Guide
from gaps.ui.render.canvas import Canvas
from gaps.ui.scenes.mode import Mode, Toolbar
from gaps.ui.scenes.pause import PauseScene
from gaps.ui.shell.scene import Scene, Shell
from gaps.ui.style.layout import Grid
from gaps.ui.style.theme import GOLD, LIT, WARNING
from gaps.ui.widgets.buttons import toolbar
from gaps.ui.widgets.commands import Action, Command

_PACE = 1.5  # seconds that each move is put down as taking, so that the run can be watched and raced
_POINTED_OUT = {first_table.COMBO: scoreboard.combo_rect, first_table.REDEALS: scoreboard.redeals_rect}


class GuidedRunMode(Mode):
    """Teaches one idea with each move, and then hands the run to the player."""

    playthrough: RunPlaythrough
    header: Cabinet

    def __init__(self, shell: Shell, playthrough: RunPlaythrough) -> None:
        super().__init__(shell, playthrough)
        self._run, self._tutorial = playthrough.run, first_table.tutorial(playthrough)
        self._guide = Guide(self, self._tutorial)
        self.header, self.parts = Cabinet(self, playthrough, shows_clock=False), (self._guide,)
        self.header.shows_target = False

    def toolbar(self) -> Toolbar:
        return [], [Command(tr("Skip"), self.end), Action.MENU.does(self._pause)]

    def commands(self) -> list[Command]:
        return self._guide.commands()

    def play(self, step: Step) -> None:
        if not self._tutorial.allows(step):
            self.refuse(tr("That move could leave you stuck later. Try another card."))
            self._tutorial.point_one_out()
            return
        if self.playthrough.has_begun and self.playthrough.clock > self._run.tuning.start_seconds:
            self.playthrough.attempt.time += _PACE
        super().play(step)

    def update(self, seconds: float, motion: float) -> None:
        """Let no time pass, and show the target from when it is taught."""
        self.header.shows_target |= self._tutorial.topic in (first_table.TARGET, first_table.ALONE)

    def next_scene(self) -> Scene | None:
        scene = super().next_scene()
        if self._run.tallies and not scene:
            self.end()
        return scene

    def end(self) -> None:
        runs.leave_guide(self.session, self.playthrough.attempt)

    def message(self, remark: Message) -> Message:
        return Message(f"{self._tutorial.text()} {self._task()}".strip())

    def draw_status(self, canvas: Canvas, message: Message) -> None:
        layout, px, answer = canvas.layout, canvas.layout.px, self.answer()
        panel = layout.status.union(layout.bar).inflate(0, px(8)).move(0, px(6))
        panel.width = toolbar(layout, *self.toolbar())[0].rect.left - px(12) - panel.left
        canvas.box(panel, canvas.theme.panel, 16, GOLD, 2)
        inside = panel.inflate(-px(36), -px(4))
        y, half = inside.top + px(17), inside.width // 2
        canvas.text(tr(self._tutorial.topic.title), (inside.left, y), 23, GOLD, "midleft", "Bold", half)
        canvas.text(self._task(), (inside.right, y), 23, LIT, "midright", "Bold", half)
        below = Rect(inside.left, inside.top + px(32), inside.width, inside.height - px(32))
        colour = WARNING if message.tone is Tone.WARNING else canvas.theme.text
        canvas.paragraph(answer.text if answer else self._tutorial.text(), below, 21, colour)

    def draw_marks(self, canvas: Canvas, grid: Grid) -> None:
        if place := _POINTED_OUT.get(self._tutorial.topic):
            canvas.box(place(canvas.layout), None, 14, GOLD, 3)

    def _task(self) -> str:
        step = self._tutorial.step
        return tr("Move the {card}.", card=card_name(step.card)) if isinstance(step, Move) else ""

    def _pause(self) -> None:
        self.shell.push(
            PauseScene(self.shell, words.full_name(self._run), [Command(tr("Skip the guide"), self.end)])
        )
