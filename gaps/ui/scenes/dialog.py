"""Panels that lie over another scene, which waits dimmed beneath."""

from collections.abc import Callable

from pygame import Rect

from gaps.language import tr
from gaps.ui.render import lettering
from gaps.ui.render.canvas import Canvas
from gaps.ui.shell.scene import Scene, Shell
from gaps.ui.style.theme import WHITE
from gaps.ui.widgets.buttons import Button, button_for, tile
from gaps.ui.widgets.commands import Action, Command

_WIDTH, _MARGIN, _TYPE = 640, 36, 21
_LONGEST_MESSAGE = 700


class Overlay(Scene):
    """A panel over another scene. Esc or a right click closes it."""

    is_overlay = True

    def cancel(self) -> None:
        self.shell.pop()

    def act(self, action: Action) -> None:
        if action is Action.BACK:
            self.shell.pop()
        else:
            super().act(action)

    def draw_panel(self, canvas: Canvas, panel: Rect, title: str) -> None:
        """Dim what lies beneath, and draw an empty panel with a title."""
        canvas.dim()
        canvas.panel(panel)
        px = canvas.layout.px
        canvas.text(
            title, (panel.centerx, panel.top + px(46)), 32, None, "center", "Bold", panel.width - px(60)
        )


class Dialog(Overlay):
    """A message with a row of answers, any of which closes it."""

    def __init__(self, shell: Shell, title: str, message: str, answers: list[Command]) -> None:
        super().__init__(shell)
        self.title = title
        self._message = message if len(message) <= _LONGEST_MESSAGE else f"{message[:_LONGEST_MESSAGE]}…"
        self._answers = [answer.after(shell.pop) for answer in answers]

    def buttons(self) -> list[Button]:
        px, panel = self.layout.px, self._panel()
        row = Rect(0, 0, px(230 * len(self._answers)), px(50))
        row.midbottom = panel.centerx, panel.bottom - px(30)
        return tile(self.layout, row, list(map(button_for, self._answers)))

    def read_out(self) -> list[str]:
        return [self.title, self._message]

    def draw(self, canvas: Canvas) -> None:
        px, panel = canvas.layout.px, self._panel()
        self.draw_panel(canvas, panel, self.title)
        canvas.paragraph(self._message, panel.inflate(-2 * px(_MARGIN), -2 * px(80)), _TYPE, centred=True)

    def _panel(self) -> Rect:
        px = self.layout.px
        words = lettering.paragraph(
            self._message, self.layout.type_px(_TYPE), WHITE, (px(_WIDTH) - 2 * px(_MARGIN), 0)
        )
        panel = Rect(0, 0, px(_WIDTH), words.height + px(186))
        panel.center = self.layout.window.center
        return panel


def tell(shell: Shell, title: str, message: str) -> None:
    """Show a message that needs only OK."""
    shell.push(Dialog(shell, title, message, [Action.OK.does(lambda: None, primary=True)]))


def ask(
    shell: Shell, title: str, message: str, verb: str, act: Callable[[], object], cautious: bool = False
) -> None:
    """Ask whether to `act`. A cautious question starts on its refusal, so a habitual Enter does no harm."""
    answers = [Command(verb, act, primary=True), Action.BACK.does(lambda: None, label=tr("Not now"))]
    dialog = Dialog(shell, title, message, answers)
    dialog.focus = int(cautious)
    shell.push(dialog)
