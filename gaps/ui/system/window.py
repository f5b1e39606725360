"""The operating system's window."""

import os
import sys
from contextlib import suppress

import pygame

from gaps.store.settings import Settings
from gaps.ui.render import card_art
from gaps.ui.style.layout import SMALLEST_WINDOW
from gaps.ui.system import placement

_UNSEEN_DRIVERS = ("offscreen", "dummy")
_HINTS = {
    "SDL_WINDOWS_DPI_AWARENESS": "permonitorv2",
    "SDL_VIDEO_ALLOW_SCREENSAVER": "1",
    "SDL_ENABLE_SCREEN_KEYBOARD": "0",  # whatever can be typed has buttons of its own
    "SDL_DIRECTINPUT_ENABLED": "0",  # with some USB devices, its search for pads takes 20 to 40 seconds
    "SDL_MOUSE_FOCUS_CLICKTHROUGH": "1",
    "SDL_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR": "0",
}
# A Mac shows it in the Dock. Windows shrinks it for the title bar, and crudely.
_ICON_SIDE = {"darwin": 512, "win32": 64}.get(sys.platform, 256)


class NoDisplayError(Exception):
    """There is no desktop to open a window on."""


class Window:
    """The native window, with its pointer and its text input."""

    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._pointer_shape = pygame.SYSTEM_CURSOR_ARROW
        try:
            _start_video()
            self.native = _open(settings)
        except pygame.error as error:
            raise NoDisplayError(error) from error
        self.tracker = placement.PlacementTracker(self.native, settings)
        self._is_full_screen = self.takes_text = False
        self.follow_settings()

    @property
    def surface(self) -> pygame.Surface:
        return self.native.get_surface()

    @property
    def pixel_ratio(self) -> float:
        """Pixels to each of the points that mouse events count in; above 1 on dense screens."""
        return self.surface.width / self.native.size[0]

    def show_icon(self) -> None:
        self.native.set_icon(card_art.sprite("icon", (_ICON_SIDE, _ICON_SIDE)))

    def follow_settings(self) -> None:
        """Enter or leave full screen, if that setting has changed."""
        if self._is_full_screen == self._settings.full_screen:
            return
        self._is_full_screen = self._settings.full_screen
        if self._is_full_screen:
            self.native.set_fullscreen(desktop=True)
        else:
            self.native.set_windowed()
            if self._settings.maximised:
                self.native.maximize()

    def take_text(self, is_wanted: bool) -> None:
        """Turn text input on or off. While it is on, an input method may swallow the letter keys."""
        if is_wanted != self.takes_text:
            self.takes_text = is_wanted
            (pygame.key.start_text_input if is_wanted else pygame.key.stop_text_input)()

    def show_hand(self, clickable: bool) -> None:
        """Show the pointer as a hand, or as an arrow."""
        shape = pygame.SYSTEM_CURSOR_HAND if clickable else pygame.SYSTEM_CURSOR_ARROW
        if shape != self._pointer_shape:
            self._pointer_shape = shape
            with suppress(pygame.error):  # some video drivers have no pointers
                pygame.mouse.set_cursor(shape)


def _open(settings: Settings) -> pygame.Window:
    size, place = placement.opening_placement(settings.window_size, settings.window_place)
    window = pygame.Window(
        "Gaps", size, place, resizable=True, allow_high_dpi=True, maximized=settings.maximised
    )
    if isinstance(place, tuple) and not settings.maximised:
        window.position = place  # X11 has put the frame there, so the window would creep at each start
    window.minimum_size = SMALLEST_WINDOW
    pygame.key.stop_text_input()
    return window


def _start_video() -> None:
    """Start SDL's video and fonts. Raises pygame.error if there is no desktop."""
    for name, value in _HINTS.items():
        os.environ.setdefault(name, value)
    # Importing pygame has set the class to the script's name; the menu entry looks for this one.
    os.environ["SDL_VIDEO_X11_WMCLASS"] = os.environ["SDL_VIDEO_WAYLAND_WMCLASS"] = "gaps"
    if "WAYLAND_DISPLAY" in os.environ and "SDL_VIDEODRIVER" not in os.environ:
        _try_wayland()
    pygame.display.init()
    pygame.font.init()
    # With no desktop SDL falls back on a window that nobody can see.
    driver = pygame.display.get_driver()
    if driver in _UNSEEN_DRIVERS and os.environ.get("SDL_VIDEODRIVER") != driver:
        raise pygame.error("no display was found")


def _try_wayland() -> None:
    """Start on Wayland if that works. SDL would sooner take X11, which a scaled desktop blurs."""
    import ctypes  # it would slow every other launch

    os.environ["SDL_VIDEODRIVER"] = "wayland"
    try:
        ctypes.CDLL("libdecor-0.so.0")  # without it GNOME shows no title bar
        pygame.display.init()
        pygame.Window(opengl=True, hidden=True).destroy()  # without OpenGL SDL would crash at the first frame
    except (OSError, pygame.error):
        pygame.display.quit()
    finally:
        del os.environ["SDL_VIDEODRIVER"]
