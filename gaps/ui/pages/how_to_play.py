"""The rules in pictures, and the keys."""

import math
from collections.abc import Collection
from functools import partial

from gaps.core.rules import CLASSIC, TWO_WAY, Rules
from gaps.language import tr, translatable
from gaps.play.session import games
from gaps.play.wording import names
from gaps.ui.pages.editor.table_editor import current_rules
from gaps.ui.pages.page import FOOT, HEIGHT, LEFT, TOP, WIDTH, Page
from gaps.ui.pages.rule_pictures import RulePicture, arcade_pictures, rule_pictures
from gaps.ui.render.canvas import Canvas
from gaps.ui.shell.scene import Shell
from gaps.ui.style.theme import GOLD
from gaps.ui.widgets import caps, portrait
from gaps.ui.widgets.buttons import Button, choices
from gaps.ui.widgets.card_strip import draw_strip
from gaps.ui.widgets.commands import Action, key_label

_ARCADE, _KEYS = "arcade", "keys"
_DEVICES = {
    caps.Device.KEYS: translatable("Mouse and keys"),
    caps.Device.GAMEPAD: translatable("Gamepad"),
    caps.Device.TOUCH: translatable("Touch"),
}
_POINTING = {
    caps.Device.KEYS: (
        (translatable("Click a card"), translatable("Play it, or choose between its gaps")),
        (translatable("Click a gap"), translatable("Light the cards that fit")),
        (translatable("Point at a gap"), translatable("See how long it lasts")),
        (translatable("Drag a card"), translatable("Play it; a double-click does too")),
        (translatable("Arrows, Tab"), translatable("Move the cursor; Tab finds movable cards")),
        (translatable("Enter, Space"), translatable("Click the cursor’s cell, or play the hint")),
    ),
    caps.Device.GAMEPAD: (
        (translatable("Pad, stick"), translatable("Move the cursor")),
        ("LB, RB", translatable("The previous or next card that can move")),
        ("A", translatable("Play the card, or the hint")),
        ("B", translatable("Put the card down, or go back")),
        ("Select", translatable("What you can do here")),
    ),
    caps.Device.TOUCH: (
        (translatable("Tap a card"), translatable("Play it, or choose between its gaps")),
        (translatable("Tap a gap"), translatable("Light the cards that fit")),
        (translatable("Drag a card"), translatable("Play it to the gap that you choose")),
        (translatable("Hold"), translatable("Look ahead from a card or a gap, without playing")),
        (translatable("Hold, slide"), translatable("Look at one after another")),
    ),
}
_MOST_ROWS = 14  # of keys in one column
_EVERYWHERE = {Action.COPY, Action.PASTE, Action.MUTE, Action.FULL_SCREEN, Action.SPEECH}
_IN_A_GAME = {
    *(Action.HINT, Action.NUDGE, Action.SHOW_ME, Action.FINISH, Action.TAKE_BACK, Action.COACH),
    *(Action.TOOLS, Action.PIN),
    *(Action.UNDO, Action.REDO, Action.REDEAL, Action.POWER, Action.NEW_GAME, Action.MENU),
    *_EVERYWHERE,
}


def toggle(shell: Shell) -> None:
    """Open the page on what the player is looking at, or close it."""
    if isinstance(shell.front, HowToPlayScene):
        shell.pop()
    else:
        here = [command.action for command in shell.front.commands() if command.action]
        in_arcade = any(scene.music == "arcade" for scene in shell.scenes)
        shell.push(HowToPlayScene(shell, current_rules(shell), in_arcade, here))


class HowToPlayScene(Page):
    """A tab of pictures for each way to play, and one for the keys of the device in use."""

    heading = translatable("How to play")
    host = portrait.Portrait("royal", "QH")

    def __init__(self, shell: Shell, rules: Rules, arcade: bool, here: Collection[Action]) -> None:
        """It opens on the rules given, or on the arcade. `here` is what the scene beneath offers."""
        super().__init__(shell)
        self._rules = {each.name: each for each in (CLASSIC, TWO_WAY, CLASSIC if arcade else rules)}
        self._actions = _listed_actions(here)
        self._tab = _ARCADE if arcade else rules.name
        self.focus = list(self._tabs()).index(self._tab)

    def buttons(self) -> list[Button]:
        layout = self.layout
        return [
            *choices(
                layout, layout.box(460, 30, 690, 50), self._tabs(), self._tab, partial(setattr, self, "_tab")
            ),
            *self.foot(Button(tr("Take the lesson"), partial(games.start_lesson, self.session))),
        ]

    def read_out(self) -> list[str]:
        if self._tab == _KEYS:
            return [tr(self.heading), *(f"{keys}: {meaning}" for keys, meaning in _key_lines(self._actions))]
        return [tr(self.heading), *(f"{each.title}: {each.caption}" for each in self._pictures())]

    def draw_content(self, canvas: Canvas) -> None:
        if self._tab == _KEYS:
            _draw_keys(canvas, self._actions)
            return
        for index, picture in enumerate(self._pictures()):
            _draw_picture(canvas, picture, LEFT + index % 3 * 372, TOP + index // 3 * 279)

    def _pictures(self) -> list[RulePicture]:
        return arcade_pictures() if self._tab == _ARCADE else rule_pictures(self._rules[self._tab])

    def _tabs(self) -> dict[str, str]:
        rule_sets = {name: names.rules_title(name) for name in self._rules}
        return {**rule_sets, _ARCADE: tr("Arcade"), _KEYS: tr(_DEVICES[caps.device()])}


def _draw_picture(canvas: Canvas, picture: RulePicture, left: int, top: int) -> None:
    layout, theme = canvas.layout, canvas.theme
    canvas.box(layout.box(left, top, 356, 264), theme.panel, 14)
    canvas.label(picture.title, left + 20, top + 30, 23, 316, GOLD, weight="Bold")
    draw_strip(canvas, picture.strip, layout.box(left + 20, top + 58, 316, 92))
    if picture.figure:
        canvas.label(picture.figure, left + 332, top + 104, 44, 100, GOLD, "midright", "Black")
    canvas.paragraph(picture.caption, layout.box(left + 20, top + 164, 320, 92), 20, theme.text)


def _listed_actions(here: Collection[Action]) -> list[Action]:
    """Return the actions to list: a game's, unless the scene beneath has keys of its own."""
    has_its_own = any(action.meaning and action not in _IN_A_GAME for action in here)
    shown = {*here, *_EVERYWHERE} if has_its_own else _IN_A_GAME
    return [action for action in Action if action in shown and action.meaning]


def _key_lines(actions: list[Action]) -> list[tuple[str, str]]:
    """Return each key or gesture of the device in use, with what it does."""
    lines = [(tr(keys), tr(meaning)) for keys, meaning in _POINTING[caps.device()]]
    if caps.device() is caps.Device.KEYS:
        return lines + [(", ".join(map(key_label, each.keys[:2])), tr(each.meaning)) for each in actions]
    own = [each for each in actions if caps.cap(each) and each is not Action.TOOLS]
    return lines + [(caps.cap(each), tr(each.meaning)) for each in own]


def _draw_keys(canvas: Canvas, actions: list[Action]) -> None:
    """List the keys or gestures of the device in use, in columns."""
    layout, lines = canvas.layout, _key_lines(actions)
    if caps.device() is caps.Device.KEYS:
        note = tr("On a Mac, Cmd stands for Ctrl. You can also drop a file on the window.")
        canvas.label(note, 550, FOOT + 25, 18, 670, canvas.theme.soft_text, "center", "Regular")
    columns = 1 if len(lines) <= _MOST_ROWS else 2
    rows, width = math.ceil(len(lines) / columns), WIDTH / columns
    pitch = min((HEIGHT - 24) / rows, 64)
    canvas.box(layout.box(LEFT, TOP, WIDTH, HEIGHT), canvas.theme.panel, 14)
    for index, (keys, meaning) in enumerate(lines):
        x = LEFT + width * (index // rows + (0.29 if columns > 1 else 0.36))
        y = TOP + HEIGHT / 2 + (index % rows - (rows - 1) / 2) * pitch
        canvas.label(keys, x, y, 17, width * 0.27, GOLD, "midright", "Bold")
        canvas.label(meaning, x + 12, y, 17, width / 2 + 98, weight="Regular")
