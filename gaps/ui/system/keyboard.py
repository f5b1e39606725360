"""Turns key events into the names that actions are declared with: "u", "enter", "ctrl+c".

They are the same under every layout. What a key types is no business of this module.
"""

import sys
from collections.abc import Mapping
from typing import Any, cast

import pygame

from gaps.ui.style import timing
from gaps.ui.widgets.commands import ARROWS, TABS, Action

_NAMES = {
    pygame.K_RETURN: "enter",
    pygame.K_KP_ENTER: "enter",
    pygame.K_SPACE: "enter",
    pygame.K_ESCAPE: "esc",
    pygame.K_PAGEUP: "pgup",
    pygame.K_PAGEDOWN: "pgdn",
    pygame.K_KP_MINUS: "-",
    pygame.K_KP_PERIOD: ".",
    pygame.K_KP_DIVIDE: "/",
}
_DIGITS = "1234567890"  # in the order of their scancodes
_KEYPAD_WAYS = {"4": "left", "6": "right", "8": "up", "2": "down", "9": "pgup", "3": "pgdn", "5": "enter"}
# Indexed by a key, this gives its place in the present layout, or 0 if the layout has no such key.
_PLACE_OF = cast("Mapping[int, int]", pygame.key.ScancodeWrapper(cast("Any", range(512))))
_MODIFIERS = range(pygame.K_LCTRL, pygame.K_RGUI + 1)
_REPEATING = {
    *(*ARROWS, *TABS, Action.BACKSPACE, Action.UNDO, Action.REDO, Action.UNDO_EDIT),
    *(Action.EARLIER, Action.LATER, Action.STEP_BACK, Action.STEP_ON),
}


def key_name(event: pygame.Event) -> str | None:
    """Return a name such as "ctrl+z", or None for a modifier or a chord with Alt."""
    if event.key in _MODIFIERS or event.mod & pygame.KMOD_ALT:
        return None
    name = _NAMES.get(event.key) or _name_by_place(event) or pygame.key.name(event.key)
    name = name or pygame.key.name(event.key, use_compat=False).lower()  # such as ö
    command = event.mod & (pygame.KMOD_CTRL | pygame.KMOD_GUI)
    if event.mod & pygame.KMOD_SHIFT and (name == "tab" or (command and name == "z")):
        name = f"shift+{name}"
    if command:
        name = f"ctrl+{name}"
    return name


def _name_by_place(event: pygame.Event) -> str | None:
    """Return the name of a key that means what it would on a US keyboard, whatever is printed on it."""
    place = getattr(event, "scancode", 0)
    # A layout with no slash key has it above the colon if it is French, and else above the 7.
    shifted_slash = None if _PLACE_OF[pygame.K_SLASH] else _PLACE_OF[pygame.K_COLON] or pygame.KSCAN_7
    if place == shifted_slash and event.mod & pygame.KMOD_SHIFT:
        return "/"
    if pygame.KSCAN_1 <= place <= pygame.KSCAN_0:
        return _DIGITS[place - pygame.KSCAN_1]
    if pygame.KSCAN_KP_1 <= place <= pygame.KSCAN_KP_0:
        digit = _DIGITS[place - pygame.KSCAN_KP_1]
        is_locked = event.mod & pygame.KMOD_NUM or sys.platform == "darwin"  # a Mac has no Num Lock
        return digit if is_locked else _KEYPAD_WAYS.get(digit, digit)
    if pygame.KSCAN_A <= place <= pygame.KSCAN_Z:
        # Hebrew and Greek have punctuation in the place of Q, but so has Dvorak, which has a Q elsewhere.
        letter = pygame.K_a + place - pygame.KSCAN_A
        if event.key > 127 or not _PLACE_OF[letter]:
            return chr(letter)
    return None


class KeyRepeat:
    """Repeats a held action, if that is safe: a held Enter or R must not run through dialogs."""

    def __init__(self) -> None:
        self.held: Action | None = None
        self._wait = 0.0

    def hold(self, action: Action | None) -> None:
        """Note the action of the key or button that is down, or None when it comes up."""
        self.held = action if action in _REPEATING else None
        self._wait = timing.KEY_REPEAT_DELAY

    def due(self, seconds: float) -> Action | None:
        """Let time pass, and return the action if it should repeat now."""
        self._wait -= seconds
        if self._wait > 0:
            return None
        self._wait = timing.KEY_REPEAT
        return self.held
