"""The operating system's window."""

import os
from contextlib import suppress

import pygame

from gaps.store.settings import Settings
from gaps.ui.render import card_art
from gaps.ui.style.layout import SMALLEST_WINDOW, Size

_UNSEEN_DRIVERS = ("offscreen", "dummy")
_SHARE_OF_DESKTOP = 0.8


class NoDisplayError(Exception):
    pass


class Window:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._pointer_shape = pygame.SYSTEM_CURSOR_ARROW
        try:
            _start_video()
            size = _opening_size(settings.window_size)
            self.native = pygame.Window("Gaps", size, resizable=True, allow_high_dpi=True)
        except pygame.error as error:
            raise NoDisplayError(error) from error
        self.native.minimum_size = SMALLEST_WINDOW
        self.native.set_icon(card_art.sprite("icon", (64, 64)))
        self._is_full_screen = False
        self.follow_settings()

    @property
    def surface(self) -> pygame.Surface:
        return self.native.get_surface()

    @property
    def pixel_ratio(self) -> float:
        """Pixels to each of the points that mouse events count in; above 1 on dense screens."""
        return self.surface.width / self.native.size[0]

    def remember_size(self) -> None:
        if not self._settings.full_screen:
            self._settings.window_size = self.native.size

    def follow_settings(self) -> None:
        if self._is_full_screen == self._settings.full_screen:
            return
        self._is_full_screen = self._settings.full_screen
        if self._is_full_screen:
            self.native.set_fullscreen(desktop=True)
        else:
            self.native.set_windowed()

    def show_hand(self, clickable: bool) -> None:
        shape = pygame.SYSTEM_CURSOR_HAND if clickable else pygame.SYSTEM_CURSOR_ARROW
        if shape != self._pointer_shape:
            self._pointer_shape = shape
            with suppress(pygame.error):  # some video drivers have no pointers
                pygame.mouse.set_cursor(shape)


def _start_video() -> None:
    for name, value in {
        "SDL_WINDOWS_DPI_AWARENESS": "permonitorv2",
        "SDL_VIDEO_ALLOW_SCREENSAVER": "1",
        "SDL_MOUSE_FOCUS_CLICKTHROUGH": "1",
    }.items():
        os.environ.setdefault(name, value)
    # Importing pygame has set the class to the script's name; the menu entry looks for this one.
    os.environ["SDL_VIDEO_X11_WMCLASS"] = os.environ["SDL_VIDEO_WAYLAND_WMCLASS"] = "gaps"
    pygame.display.init()
    pygame.font.init()
    # With no desktop SDL falls back on a window that nobody can see.
    driver = pygame.display.get_driver()
    if driver in _UNSEEN_DRIVERS and os.environ.get("SDL_VIDEODRIVER") != driver:
        raise pygame.error("no display was found")


def _opening_size(remembered: Size | None) -> Size:
    desktop_width, desktop_height = pygame.display.get_desktop_sizes()[0]
    suited = round(min(desktop_width, desktop_height * 16 / 9) * _SHARE_OF_DESKTOP)
    width, height = remembered or (suited, round(suited * 0.6))
    least_width, least_height = SMALLEST_WINDOW
    return max(least_width, min(width, desktop_width)), max(least_height, min(height, desktop_height))
