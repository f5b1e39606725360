"""The editor's tray as buttons, so that cards can be entered with the arrows alone."""

from collections.abc import Callable
from functools import partial

from gaps.core.cards import Card
from gaps.language import tr
from gaps.play.editor.editor import Editor
from gaps.play.wording.names import card_name
from gaps.ui.pages.editor import sheet_view
from gaps.ui.render.canvas import Canvas
from gaps.ui.scenes.dialog import Overlay
from gaps.ui.shell.scene import Shell
from gaps.ui.style.layout import Point
from gaps.ui.style.theme import CURSOR
from gaps.ui.widgets.buttons import Button, Style
from gaps.ui.widgets.commands import Action, Command


class CardPickerScene(Overlay):
    """It shows only its cursor: the tray and the table are those of the editor beneath."""

    def __init__(self, shell: Shell, editor: Editor, put: Callable[[Card | None], None]) -> None:
        super().__init__(shell)
        self._editor, self._put, self._beneath = editor, put, shell.front

    def buttons(self) -> list[Button]:
        return [
            Button(
                card_name(card) if card else tr("Gap"),
                partial(self._pick, card),
                rect,
                style=Style.PLAIN if is_there else Style.DIM,
            )
            for card, rect, is_there in sheet_view.tray_of(self.layout, self._editor.sheet)
        ]

    def commands(self) -> list[Command]:
        return [command for command in self._beneath.commands() if command.action is Action.UNDO_EDIT]

    def read_out(self) -> list[str]:
        return self._beneath.read_out()

    def click(self, at: Point, repeat: bool) -> None:
        self.shell.pop()
        self._beneath.click(at, repeat)

    def draw_buttons(self, canvas: Canvas) -> None:
        if button := self.focused_button():
            canvas.box(button.rect.inflate(canvas.layout.px(4), canvas.layout.px(4)), None, 10, CURSOR, 5)

    def _pick(self, card: Card | None) -> None:
        self._put(card)
        if self._editor.sheet.is_complete:
            self.shell.pop()
