"""Turns key events into the names that scenes and buttons use: "u", "enter", "ctrl+c".

Text input is off, or an input method would swallow the letters. So an event has a key but no character.
"""

import sys
from collections.abc import Mapping
from typing import Any, cast

import pygame

from gaps.ui.style import timing

ARROWS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}
TABS = {"tab": 1, "shift+tab": -1}
_NAMES = {
    pygame.K_RETURN: "enter",
    pygame.K_KP_ENTER: "enter",
    pygame.K_SPACE: "enter",
    pygame.K_ESCAPE: "esc",
    pygame.K_PAGEUP: "pgup",
    pygame.K_PAGEDOWN: "pgdn",
    pygame.K_KP_MINUS: "-",
    pygame.K_KP_DIVIDE: "/",
}
_DIGITS = "1234567890"  # in the order of their scancodes
_KEYPAD_WAYS = {"4": "left", "6": "right", "8": "up", "2": "down", "9": "pgup", "3": "pgdn", "5": "enter"}
# Indexed by a key, this gives its place in the present layout, or 0 if the layout has no such key.
_PLACE_OF = cast("Mapping[int, int]", pygame.key.ScancodeWrapper(cast("Any", range(512))))
_MODIFIERS = range(pygame.K_LCTRL, pygame.K_RGUI + 1)
_REPEATING = {
    *ARROWS,
    "tab",
    "shift+tab",
    "u",
    "y",
    "ctrl+z",
    "ctrl+y",
    "ctrl+shift+z",
    "backspace",
    "pgup",
    "pgdn",
}


def key_name(event: pygame.Event, typed_signs: str = "") -> str | None:
    if event.key in _MODIFIERS or event.mod & pygame.KMOD_ALT:
        return None
    name = _NAMES.get(event.key) or _name_by_place(event) or pygame.key.name(event.key)
    name = name or pygame.key.name(event.key, use_compat=False).lower()  # such as ö
    if "-" in typed_signs and _is_french_minus(event):
        name = "-"
    command = event.mod & (pygame.KMOD_CTRL | pygame.KMOD_GUI)
    if event.mod & pygame.KMOD_SHIFT and (name == "tab" or (command and name == "z")):
        name = f"shift+{name}"
    if command:
        name = f"ctrl+{name}"
    return name


def _name_by_place(event: pygame.Event) -> str | None:
    """For keys that mean what they would on a US keyboard, whatever is printed on them."""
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


def _is_french_minus(event: pygame.Event) -> bool:
    """A French keyboard has no key for it but the 6, unshifted, which SDL calls a digit either way."""
    is_shifted = event.mod & (pygame.KMOD_SHIFT | pygame.KMOD_CAPS)
    has_no_other = _PLACE_OF[pygame.K_MINUS] in (0, pygame.KSCAN_6)
    return getattr(event, "scancode", 0) == pygame.KSCAN_6 and has_no_other and not is_shifted


class KeyRepeat:
    """Repeats only the keys that are safe to hold: a held Enter or R must not run through dialogs."""

    def __init__(self) -> None:
        self._held: str | None = None
        self._wait = 0.0

    @property
    def is_held(self) -> bool:
        return self._held is not None

    def press(self, name: str) -> None:
        self._held = name if name in _REPEATING else None
        self._wait = timing.KEY_REPEAT_DELAY

    def release(self) -> None:
        self._held = None

    def due(self, seconds: float) -> str | None:
        self._wait -= seconds
        if self._held is None or self._wait > 0:
            return None
        self._wait = timing.KEY_REPEAT
        return self._held
