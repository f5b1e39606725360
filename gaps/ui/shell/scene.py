"""What every scene has: buttons that answer to the mouse and the keyboard."""

from __future__ import annotations

import math
from typing import Protocol

from gaps.play.session.session import Session
from gaps.ui.render.canvas import Canvas
from gaps.ui.shell.routes import Route
from gaps.ui.style.layout import Layout, Point
from gaps.ui.style.theme import Theme
from gaps.ui.system.pointer import Pointer, PointerTarget
from gaps.ui.widgets.button_art import draw_button
from gaps.ui.widgets.buttons import Button, Style
from gaps.ui.widgets.commands import ARROWS, TABS, Action, Command

_SWIPE = 70  # how far a finger must slide to turn a page


class Shell(Protocol):
    """What a scene may ask of the window that it is in."""

    session: Session
    scenes: list[Scene]
    layout: Layout
    pointer: Pointer
    is_focused: bool

    @property
    def front(self) -> Scene: ...
    def go(self, route: Route, *arguments: object) -> None: ...
    def start_over(self, scene: Scene) -> None: ...
    def push(self, scene: Scene) -> None: ...
    def pop(self) -> None: ...
    def replace(self, scene: Scene) -> None: ...
    def dissolve(self) -> None: ...
    def redraw(self) -> None: ...
    def toast(self, message: str) -> None: ...
    def announce(self, news: str) -> None: ...
    def sound(self, name: str) -> None: ...
    def hush(self, *names: str) -> None: ...


class Scene(PointerTarget):
    """A screen or a panel. Its buttons and picture are worked out afresh, so none is stale after a resize."""

    is_overlay = False  # the scene beneath shows through
    is_root = False  # going to it leaves what is open, and every other scene
    is_interlude = False  # it leaves the stack when another scene covers it
    table: object = None  # cards that two scenes share stay solid while one dissolves into the other
    theme: Theme | None = None  # in place of the player's
    music: str | None = None  # the loop that plays while it is in front
    is_guarded = True  # if it comes unasked, it takes no press until it could be read
    takes_typing = False  # what is typed comes to `type` first

    def __init__(self, shell: Shell) -> None:
        self.shell, self.session = shell, shell.session
        self.store, self.settings = self.session.store, self.session.settings
        self.focus: int | None = 0  # None in scenes where the arrows do something else

    @property
    def layout(self) -> Layout:
        return self.shell.layout

    @property
    def moving(self) -> bool:
        return False

    def enter(self) -> None:
        """Read what it shows. It has come to the front, or a new day has begun."""

    def leave(self) -> None:
        """The scene is in front no longer."""

    def lose_focus(self) -> None:
        """The player has turned to another window."""

    def update(self, seconds: float, motion: float) -> None:
        """Let time pass. `seconds` is real time; `motion` is the same at the player's animation speed."""

    def come_to_rest(self) -> None:
        """An overlay has come over it, under which it is a still picture."""

    def draw(self, canvas: Canvas) -> None:
        """Draw everything but the buttons."""

    def buttons(self) -> list[Button]:
        return []

    def commands(self) -> list[Command]:
        """Return all that can be done here. Of two with one key, the first has it."""
        return [button.command for button in self.buttons()]

    def command_for(self, action: Action) -> Command | None:
        """Return the command by which the scene offers an action, if it does."""
        return next((command for command in self.commands() if command.action is action), None)

    def read_out(self) -> list[str]:
        """Return the lines that speech says of this scene, besides its buttons."""
        return []

    def focused_button(self) -> Button | None:
        buttons = self.buttons()
        return buttons[min(self.focus, len(buttons) - 1)] if buttons and self.focus is not None else None

    def scroll(self, direction: int) -> None:
        """Turn a page onwards (1) or back (-1), for the wheel or a swipe."""
        command = self.command_for(Action.LATER if direction > 0 else Action.EARLIER)
        if command and command.enabled:
            command.run()

    def drop(self, start: Point, at: Point) -> None:
        along = max(start[0] - at[0], start[1] - at[1], key=abs)
        if self.shell.pointer.is_finger and self.focus is not None and abs(along) > self.layout.px(_SWIPE):
            self.scroll(1 if along > 0 else -1)
        elif (index := self.button_at(start)) is not None and index == self.button_at(at):
            self._activate(index)

    def click(self, at: Point, repeat: bool) -> None:
        if (index := self.button_at(at)) is not None:
            self._activate(index)

    def type(self, character: str) -> bool:
        """Take a typed character. Returns False if the scene has no use for it."""
        return False

    def act(self, action: Action) -> None:
        """Carry out an action from a key or a gamepad: run its command, or else move the focus."""
        buttons = self.buttons()
        if shortcuts := [index for index, button in enumerate(buttons) if button.action is action]:
            self._activate(shortcuts[0])
        elif command := self.command_for(action):
            command.run()
        elif self.focus is not None and buttons:
            focus = min(self.focus, len(buttons) - 1)
            if action is Action.OK:
                self._activate(focus)
            elif action in TABS:
                self.focus = (focus + TABS[action]) % len(buttons)
            elif action in ARROWS:
                self.focus = _next_towards(buttons, focus, ARROWS[action])

    def is_clickable(self, at: Point) -> bool:
        index = self.button_at(at)
        return index is not None and self.buttons()[index].style is not Style.DIM

    def draw_buttons(self, canvas: Canvas) -> None:
        buttons, pointer = self.buttons(), self.shell.pointer
        in_front = self.shell.front is self
        focus = None if self.focus is None or pointer.is_in_use else min(self.focus, len(buttons) - 1)
        for index, button in enumerate(buttons):
            hovered = bool(in_front and pointer.at and button.rect.collidepoint(pointer.at))
            pressed = bool(hovered and pointer.pressed_at and button.rect.collidepoint(pointer.pressed_at))
            draw_button(canvas, button, hovered, pressed, in_front and index == focus)

    def button_at(self, at: Point) -> int | None:
        """Return the index of the button at this pixel, if there is one."""
        return next((n for n, button in enumerate(self.buttons()) if button.rect.collidepoint(at)), None)

    def _activate(self, index: int) -> None:
        button = self.buttons()[index]
        if self.focus is not None:
            self.focus = index
            self.shell.sound("select")
        button.run()


def _next_towards(buttons: list[Button], focus: int, direction: tuple[int, int]) -> int:
    """Return the nearest button that way, preferring one in line."""
    here = buttons[focus].rect

    def cost(index: int) -> float:
        there = buttons[index].rect
        apart_x = max(there.left - here.right, here.left - there.right)
        apart_y = max(there.top - here.bottom, here.top - there.bottom)
        ahead, aside = (apart_x, apart_y) if direction[0] else (apart_y, apart_x)
        along = (there.centerx - here.centerx) * direction[0] + (there.centery - here.centery) * direction[1]
        if ahead < 0 or along <= 0:
            return math.inf
        return ahead + 6 * max(0, aside) + 0.01 * math.dist(here.topleft, there.topleft)

    best = min(range(len(buttons)), key=cost)
    return best if cost(best) < math.inf else focus
