"""Signing a run. Letters count as initials only here, so that no key elsewhere can change them."""

from functools import partial

from gaps.core.arcade.run import RunAttempt
from gaps.language import tr
from gaps.play.initials import PLACES, Initials
from gaps.ui.render.canvas import Canvas
from gaps.ui.scenes.dialog import Overlay
from gaps.ui.shell.scene import Shell
from gaps.ui.style.theme import GOLD
from gaps.ui.widgets.buttons import Button, button_for
from gaps.ui.widgets.commands import ARROWS, Action

_LEFT, _WIDTH, _PITCH = 438, 100, 112


class InitialsScene(Overlay):
    """Three letters, typed or turned. Each change is stored at once, so no way out can lose one."""

    takes_typing = True

    def __init__(self, shell: Shell, attempt: RunAttempt) -> None:
        super().__init__(shell)
        self.focus = None
        self._initials, self._attempt = Initials(attempt.initials), attempt

    def buttons(self) -> list[Button]:
        wheels = [
            Button(
                sign,
                partial(self._turn, place, direction),
                self.layout.box(_LEFT + place * _PITCH, top, _WIDTH, 46),
                name=tr("Letter {place}: {letter}", place=place + 1, letter=name),
            )
            for place in range(PLACES)
            for sign, name, direction, top in (
                ("▲", tr("Next letter"), 1, 236),
                ("▼", tr("Previous letter"), -1, 402),
            )
        ]
        return [
            *wheels,
            button_for(Action.OK.does(self.shell.pop, primary=True), self.layout.box(490, 520, 220, 50)),
        ]

    def type(self, character: str) -> bool:
        if character.isalpha():
            self._initials.type(character)
            self._changed()
        return character.isalpha()

    def act(self, action: Action) -> None:
        initials = self._initials
        if action in (Action.BACKSPACE, Action.ERASE):
            initials.erase()
        elif action in ARROWS:
            across, down = ARROWS[action]
            initials.move(across)
            if down:
                initials.turn(initials.caret, -down)
        else:
            super().act(action)
            return
        self._changed()

    def read_out(self) -> list[str]:
        initials = self._initials
        letter = initials.letters[initials.caret] or tr("none")
        return [
            tr("Initials: {letters}", letters=" ".join(str(initials)) or tr("none")),
            tr("Letter {place}: {letter}", place=initials.caret + 1, letter=letter),
            tr("Type them, or use the arrows."),
        ]

    def draw(self, canvas: Canvas) -> None:
        layout, theme = canvas.layout, canvas.theme
        self.draw_panel(canvas, layout.box(370, 146, 460, 452), tr("Your initials"))
        for place, letter in enumerate(self._initials.letters):
            slot, is_caret = (
                layout.box(_LEFT + place * _PITCH, 290, _WIDTH, 104),
                place == self._initials.caret,
            )
            canvas.box(slot, theme.well, 14, GOLD if is_caret else theme.edge, 4 if is_caret else 1)
            if letter:
                canvas.text(letter, slot.center, 72, GOLD, "center", "Black")
        canvas.label(tr("Type them, or use the arrows."), 600, 483, 19, 420, theme.soft_text, "center")

    def _turn(self, place: int, direction: int) -> None:
        self._initials.turn(place, direction)
        self._changed()

    def _changed(self) -> None:
        self.shell.sound("select")
        self.settings.initials = str(self._initials)
        self.store.runs.sign(self._attempt, self.settings.initials)
