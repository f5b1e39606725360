"""Turns key events into the names that scenes and buttons use: "u", "enter", "ctrl+c"."""

import pygame

from gaps.ui.style import timing

ARROWS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}
_NAMES = {
    pygame.K_RETURN: "enter",
    pygame.K_KP_ENTER: "enter",
    pygame.K_SPACE: "enter",
    pygame.K_ESCAPE: "esc",
    pygame.K_PAGEUP: "pgup",
    pygame.K_PAGEDOWN: "pgdn",
}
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


def key_name(event: pygame.Event) -> str | None:
    if event.key in _MODIFIERS or event.mod & pygame.KMOD_ALT:
        return None
    name = _NAMES.get(event.key) or pygame.key.name(event.key)
    typed, scancode = getattr(event, "unicode", ""), getattr(event, "scancode", 0)
    if typed.isascii() and typed.isdigit():
        name = typed
    elif not (name and name.isascii()) and pygame.KSCAN_A <= scancode <= pygame.KSCAN_Z:
        name = chr(ord("a") + scancode - pygame.KSCAN_A)  # a non-Latin layout: go by the key's place
    command = event.mod & (pygame.KMOD_CTRL | pygame.KMOD_GUI)
    if event.mod & pygame.KMOD_SHIFT and (name == "tab" or (command and name == "z")):
        name = f"shift+{name}"
    if command:
        name = f"ctrl+{name}"
    return name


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
