"""Typing in the number of a deal or a run."""

from collections.abc import Callable
from functools import partial

from gaps.core.deals import DEAL_DIGITS
from gaps.core.game import Game
from gaps.language import tr
from gaps.play.session import games
from gaps.ui.render.canvas import Canvas
from gaps.ui.scenes.dialog import Overlay
from gaps.ui.shell.scene import Shell
from gaps.ui.style.theme import LIT, WARNING
from gaps.ui.widgets.buttons import Button, Style, button_for, tile
from gaps.ui.widgets.commands import Action


def ask_for_deal(shell: Shell) -> None:
    """Ask for a deal's number, and play it under the chosen rules."""

    def deal(number: int) -> None:
        games.start(shell.session, Game(number, shell.session.settings.rules))

    shell.push(
        DealNumberScene(shell, tr("Deal number"), tr("The same number always gives the same cards."), deal)
    )


class DealNumberScene(Overlay):
    """A field and a keypad for a number, over the page that asked for it."""

    takes_typing = True

    def __init__(self, shell: Shell, title: str, note: str, play: Callable[[int], None]) -> None:
        super().__init__(shell)
        self._title, self._note, self._start = title, note, play
        self._digits = ""
        self._complaint = ""

    def type(self, character: str) -> bool:
        if is_digit := character in "0123456789":
            self._enter(self._digits + character)
            self.focus = 0
        return is_digit

    def act(self, action: Action) -> None:
        if action is Action.BACKSPACE:
            self._enter(self._digits[:-1])
            self.focus = 0
        else:
            super().act(action)

    def read_out(self) -> list[str]:
        return [self._title, self._digits, self._complaint or self._note]

    def buttons(self) -> list[Button]:
        layout = self.layout
        answers = [
            Button(tr("Play"), self._play, style=Style.PRIMARY),
            button_for(Action.BACK.does(self.shell.pop)),
        ]
        keypad = [Button(digit, partial(self._enter, self._digits + digit)) for digit in "1234567890"]
        keypad.append(Button("←", partial(self._enter, self._digits[:-1]), name=tr("Delete a digit")))
        return tile(layout, layout.box(370, 476, 460, 50), answers) + tile(
            layout, layout.box(316, 404, 568, 46), keypad
        )

    def draw(self, canvas: Canvas) -> None:
        layout = canvas.layout
        self.draw_panel(canvas, layout.box(280, 190, 640, 366), self._title)
        field = layout.box(316, 276, 568, 68)
        canvas.box(field, canvas.theme.well, 12, canvas.theme.edge, 2)
        digits = canvas.text(self._digits, field.center, 40, anchor="center", weight="Bold")
        caret = layout.box(0, 290, 3, 40).move_to(left=digits.right + layout.px(3))
        canvas.box(caret, LIT, 1)
        note = self._complaint or self._note
        canvas.label(
            note, 600, 372, 18, 580, WARNING if self._complaint else canvas.theme.soft_text, "center"
        )

    def _enter(self, digits: str) -> None:
        """Put digits in the field, and complain of any that are too many."""
        self._digits, self._complaint = digits.lstrip("0")[:DEAL_DIGITS], ""
        if len(digits) > DEAL_DIGITS:
            self._complaint = tr("A number has at most {most} digits.", most=DEAL_DIGITS)

    def _play(self) -> None:
        if self._digits:
            self._start(int(self._digits))
        else:
            self._complaint = tr("Type a number, from 1 up.")
