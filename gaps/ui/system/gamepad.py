"""Turns the events of any number of gamepads into presses of named buttons."""

from __future__ import annotations

from contextlib import suppress
from typing import TYPE_CHECKING

import pygame

if TYPE_CHECKING:
    from pygame._sdl2.controller import Controller

EVENTS = (pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP, pygame.CONTROLLERAXISMOTION)
PLUGGING = (pygame.CONTROLLERDEVICEADDED, pygame.CONTROLLERDEVICEREMOVED)
# SDL makes each of the events above from one of these, so they cannot be blocked.
ECHOES = (pygame.JOYAXISMOTION, pygame.JOYHATMOTION, pygame.JOYBUTTONDOWN, pygame.JOYBUTTONUP)
BUTTONS = {
    pygame.CONTROLLER_BUTTON_A: "A",
    pygame.CONTROLLER_BUTTON_B: "B",
    pygame.CONTROLLER_BUTTON_X: "X",
    pygame.CONTROLLER_BUTTON_Y: "Y",
    pygame.CONTROLLER_BUTTON_BACK: "Select",
    pygame.CONTROLLER_BUTTON_START: "Start",
    pygame.CONTROLLER_BUTTON_LEFTSTICK: "L3",
    pygame.CONTROLLER_BUTTON_RIGHTSTICK: "R3",
    pygame.CONTROLLER_BUTTON_LEFTSHOULDER: "LB",
    pygame.CONTROLLER_BUTTON_RIGHTSHOULDER: "RB",
    pygame.CONTROLLER_BUTTON_DPAD_UP: "up",
    pygame.CONTROLLER_BUTTON_DPAD_DOWN: "down",
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: "left",
    pygame.CONTROLLER_BUTTON_DPAD_RIGHT: "right",
}
# Each axis: the stick or trigger that it is part of, and the buttons that its two ends stand for.
AXES = {
    pygame.CONTROLLER_AXIS_LEFTX: ("left stick", "left", "right"),
    pygame.CONTROLLER_AXIS_LEFTY: ("left stick", "up", "down"),
    pygame.CONTROLLER_AXIS_RIGHTX: ("right stick", "look left", "look right"),
    pygame.CONTROLLER_AXIS_RIGHTY: ("right stick", "look up", "look down"),
    pygame.CONTROLLER_AXIS_TRIGGERLEFT: ("LT", "", "LT"),
    pygame.CONTROLLER_AXIS_TRIGGERRIGHT: ("RT", "", "RT"),
}
_PRESSED, _LET_GO = 19_000, 11_000  # of 32,767; apart, so that a trembling stick presses once


class Gamepads:
    def __init__(self) -> None:
        self._open: list[Controller] = []
        self._held: dict[tuple[int, str], tuple[int, str]] = {}  # by pad and stick: its axis and button

    def __bool__(self) -> bool:
        return bool(self._open)

    def start(self) -> None:
        """SDL then announces each pad, whether it is there already or comes later."""
        from pygame._sdl2 import controller

        with suppress(pygame.error):  # the game is whole without one
            controller.init()

    def close(self) -> None:
        from pygame._sdl2 import controller

        self._open.clear()
        controller.quit()

    def plug(self, event: pygame.Event) -> None:
        from pygame._sdl2.controller import Controller

        if event.type == pygame.CONTROLLERDEVICEADDED:
            with suppress(pygame.error):  # it has gone again already
                if (pad := Controller(event.device_index)) not in self._open:
                    self._open.append(pad)
            return
        self._held.clear()
        for pad in [pad for pad in self._open if not pad.attached()]:
            self._open.remove(pad)
            pad.quit()

    def changes(self, event: pygame.Event) -> list[tuple[str, bool]]:
        """Each button that has gone down or come up, and which. Most stirrings of a stick are neither."""
        if event.type != pygame.CONTROLLERAXISMOTION:
            name = BUTTONS.get(event.button)
            return [(name, event.type == pygame.CONTROLLERBUTTONDOWN)] if name else []
        stick, *ends = AXES[event.axis]
        name, reach, changes = ends[event.value > 0], abs(event.value), []
        # A stick holds one way at a time, or a slanting push would move the cursor twice.
        key = event.instance_id, stick
        axis, held = self._held.get(key, (None, ""))
        if axis == event.axis and (name != held or reach < _LET_GO):
            del self._held[key]
            changes.append((held, False))
        if key not in self._held and name and reach > _PRESSED:
            self._held[key] = event.axis, name
            changes.append((name, True))
        return changes
