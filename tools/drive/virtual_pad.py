"""A gamepad that exists only inside SDL, which treats it as any other and makes the real events."""

import ctypes
from collections.abc import Callable
from functools import cache
from pathlib import Path

import pygame

from gaps.core.arcade.steps import Use
from gaps.core.moves import Move, row_and_column
from gaps.play.hand import movable_cards
from gaps.play.wording import perks
from gaps.ui.system.gamepad import AXES, BUTTONS
from tools.drive.robot import Robot

_GAME_CONTROLLER, _AXES, _BUTTONS = 1, 6, 15
_MOST_PRESSES = 60
_LOW, _HIGH = -32768, 32767
_BUTTON_NUMBERS = {name: number for number, name in BUTTONS.items()}
_AXIS_ENDS = {
    name: (axis, value)
    for axis, (_, *ends) in AXES.items()
    for name, value in zip(ends, (_LOW, _HIGH), strict=True)
    if name
}
_TRIGGERS = ("LT", "RT")  # at rest they are at the low end, and not in the middle


@cache
def sdl() -> ctypes.CDLL:
    """The copy that pygame has loaded. Except on Windows, any of pygame's modules leads to its symbols."""
    bundled = Path(pygame.__file__).with_name("SDL2.dll")
    library = ctypes.CDLL(str(bundled) if bundled.exists() else pygame.joystick.__file__)
    library.SDL_JoystickOpen.restype = ctypes.c_void_p
    return library


class VirtualPad:
    def __init__(self, robot: Robot) -> None:
        self._robot = robot
        self._joystick: ctypes.c_void_p | None = None
        robot.app.controls.gamepads.start()
        sdl().SDL_SetHint(b"SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", b"1")  # an unseen window has no focus

    @property
    def is_plugged_in(self) -> bool:
        return self._joystick is not None

    def plug_in(self) -> None:
        self._index = sdl().SDL_JoystickAttachVirtual(_GAME_CONTROLLER, _AXES, _BUTTONS, 0)
        self._joystick = ctypes.c_void_p(sdl().SDL_JoystickOpen(self._index))
        for trigger in _TRIGGERS:
            self.tilt(_AXIS_ENDS[trigger][0], _LOW)

    def unplug(self) -> None:
        sdl().SDL_JoystickClose(self._joystick)
        sdl().SDL_JoystickDetachVirtual(self._index)
        self._joystick = None
        self._robot.frame()

    def press(self, *names: str) -> None:
        for name in names:
            self._set(name, down=True)
            self._set(name, down=False)
            self._robot.frame()

    def play(self, move: Move) -> None:
        """By the shoulders where they lead to the card, and else from its gap."""
        hand, position = self._robot.table.hand, self._robot.game.position
        ends = [position.board.cell_of(move.card), move.cell]
        if move.card in movable_cards(position):
            self._press_until("RB", lambda: hand.shows_cursor and hand.cursor == ends[0])
        else:
            ends.reverse()
            self.steer_to(ends[0])
        self.press("A")
        if hand.selected is not None:
            self._press_until("RB", lambda: hand.cursor == ends[1])
            self.press("A")

    def use(self, use: Use) -> None:
        """A power, in the arcade."""
        robot = self._robot
        self._press_until("RT", lambda: perks.prompt(use.perk, False) in robot.words())
        for cell in (robot.game.board.cell_of(use.move.card), use.move.cell):
            if robot.is_aiming:
                self.steer_to(cell)
                self.press("A")

    def steer_to(self, cell: int) -> None:
        hand, (row, _) = self._robot.table.hand, row_and_column(cell)
        self._press_until("down", lambda: hand.shows_cursor and row_and_column(hand.cursor)[0] == row)
        self._press_until("right", lambda: hand.cursor == cell)

    def choose(self, label: str) -> None:
        """A button of the menu in front."""
        scene = self._robot.front
        self._press_until("RB", lambda: (at := scene.focused_button()) and at.label.startswith(label))
        self.press("A")

    def hold(self, name: str, down: bool = True) -> None:
        self._set(name, down)
        self._robot.frame()

    def tilt(self, axis: int, value: int) -> None:
        self._set_axis(axis, value)
        self._robot.frame()

    def _set(self, name: str, down: bool) -> None:
        if down:
            self._robot.read_the_screen()
        if name in _BUTTON_NUMBERS:
            sdl().SDL_JoystickSetVirtualButton(self._joystick, _BUTTON_NUMBERS[name], down)
            self._deliver()
        else:
            axis, value = _AXIS_ENDS[name]
            self._set_axis(axis, value if down else _LOW if name in _TRIGGERS else 0)

    def _set_axis(self, axis: int, value: int) -> None:
        sdl().SDL_JoystickSetVirtualAxis(self._joystick, axis, ctypes.c_int16(value))
        self._deliver()

    def _press_until(self, name: str, done: Callable[[], object]) -> None:
        for _ in range(_MOST_PRESSES):
            if done():
                return
            self.press(name)
        raise AssertionError(f"{name} does not lead there in {self._robot.scene}")

    def _deliver(self) -> None:
        self._robot.events_sent += 1
        pygame.event.pump()  # SDL reads a pad only now
