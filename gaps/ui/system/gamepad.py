"""Turns the events of any number of gamepads into presses of named buttons."""

import math
from contextlib import suppress
from typing import Any

import pygame

EVENTS = (pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP, pygame.CONTROLLERAXISMOTION)
# SDL makes each of the events above from one of these, so they cannot be blocked.
JOYSTICK_EVENTS = (pygame.JOYAXISMOTION, pygame.JOYHATMOTION, pygame.JOYBUTTONDOWN, pygame.JOYBUTTONUP)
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
_TWIN_LAG = 0.2  # seconds within which the same press from another pad is taken for the same press


class Gamepads:
    """All the pads as one. Steam and some drivers show one pad twice, so a twin's presses are dropped."""

    def __init__(self) -> None:
        self._open: dict[int, Any] = {}  # SDL's controllers, by the id in their events
        self._held: dict[tuple[int, str], str] = {}  # by pad, and by stick or button
        self._pressed_at: dict[str, float] = {}  # by button
        self._in_use: int | None = None

    def start(self) -> None:
        """Have SDL announce each pad, whether it is there already or comes later."""
        from pygame._sdl2 import controller  # it would slow the first frame

        with suppress(pygame.error):  # the game is whole without one
            controller.init()

    def close(self) -> None:
        from pygame._sdl2 import controller

        self._open.clear()
        controller.quit()

    def add(self, index: int) -> None:
        """Open a pad that SDL has announced."""
        from pygame._sdl2 import controller

        with suppress(pygame.error):  # it has gone again already
            pad = controller.Controller(index)
            self._open[pad.as_joystick().get_instance_id()] = pad

    def remove(self, pad: int) -> bool:
        """Forget a pad, and return whether it was the one last pressed."""
        self._open.pop(pad, None)
        self._held = {key: button for key, button in self._held.items() if key[0] != pad}
        return pad == self._in_use

    def handle(self, event: pygame.Event, now: float) -> str | None:
        """Return the button that has gone down, "" if one has come up, or None if nothing has changed."""
        pad = event.instance_id
        if event.type == pygame.CONTROLLERAXISMOTION:
            key = pad, AXES[event.axis][0]
            button = self._direction(event, self._held.get(key, ""))
        else:
            key = pad, BUTTONS.get(event.button, "")
            button = key[1] if event.type == pygame.CONTROLLERBUTTONDOWN else ""
        is_recent = now < self._pressed_at.get(button, -math.inf) + _TWIN_LAG
        is_twin = pad != self._in_use and (not button or is_recent or button in self._held.values())
        before, self._held[key] = self._held.get(key, ""), button
        if is_twin or button == before:
            return None
        self._in_use, self._pressed_at[button] = pad, now
        return button

    def _direction(self, event: pygame.Event, held: str) -> str:
        """Return the one way that a stick points. It keeps to the `held` way until it has clearly left it."""
        reaches, pad = {}, self._open.get(event.instance_id)
        for axis, (stick, *ends) in AXES.items():
            if pad and stick == AXES[event.axis][0]:
                # The other axis is asked, since its event may be next in the queue, or never come.
                value = event.value if axis == event.axis else pad.get_axis(axis)
                reaches[ends[value > 0]] = abs(value)
        if reaches.get(held, 0) >= _LET_GO:
            return held
        return next((button for button, reach in reaches.items() if reach > _PRESSED), "")
