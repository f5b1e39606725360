"""Where the window opens: where it was left, as far as today's screens allow."""

import pygame
from pygame import Rect

from gaps.store.settings import Settings
from gaps.ui.style.layout import SMALLEST_WINDOW, Size

Place = tuple[int, int]

_SHARE_OF_SCREEN = 0.8
_TITLE_BAR, _TASK_BAR = 32, 48  # pygame cannot say how much of a screen is free
_SETTLES_IN = 0.4  # the events of one change come apart, and in any order


class PlacementTracker:
    """Keeps the window's size and place in the settings.

    On X11, SDL says "restored" of a window that is still maximised, and may say nothing when it no longer is.
    So a window counts as maximised for as long as it has the size that it took then.
    """

    def __init__(self, window: pygame.Window, settings: Settings) -> None:
        self._window = window
        self._settings = settings
        self._is_maximising = settings.maximised
        self._maximised_size: Size | None = None
        self._is_minimised = False
        self._unsettled = _SETTLES_IN

    def handle(self, event: pygame.Event) -> None:
        if event.type in (pygame.WINDOWMOVED, pygame.WINDOWSIZECHANGED, pygame.WINDOWMAXIMIZED):
            self._unsettled = _SETTLES_IN
        if event.type in (pygame.WINDOWMINIMIZED, pygame.WINDOWMAXIMIZED, pygame.WINDOWRESTORED):
            self._is_minimised = event.type == pygame.WINDOWMINIMIZED
            self._is_maximising = event.type == pygame.WINDOWMAXIMIZED

    def update(self, seconds: float) -> None:
        """Let time pass, and save once the window has stopped changing."""
        if self._unsettled > 0:
            self._unsettled -= seconds
            if self._unsettled <= 0:
                self.save()

    def save(self) -> None:
        """Write the size and place into the settings, unless they are those of a passing state."""
        settings, size = self._settings, self._window.size
        if settings.full_screen:
            self._is_maximising = settings.maximised  # as it will be again afterwards
        if settings.full_screen or self._is_minimised:
            return
        if self._is_maximising:
            self._is_maximising, self._maximised_size = False, size
        settings.maximised = size == self._maximised_size
        if not settings.maximised:
            settings.window_size = size
            if _can_place():
                settings.window_place = self._window.position


def _can_place() -> bool:
    return pygame.display.get_driver() != "wayland"


def opening_placement(size: Size | None, place: Place | None) -> tuple[Size, Place | int]:
    """Return the size and place at which to open, given those at which the window was left."""
    screens = _screens()
    if size and place and _can_place():
        window = Rect(place, size)
        if (index := Rect(window.center, (1, 1)).collidelist(screens)) >= 0:
            window.size = _fitted(size, screens[index])
            return window.size, window.clamp(_free_part(screens[index])).topleft
    suited = round(min(screens[0].width, screens[0].height * 16 / 9) * _SHARE_OF_SCREEN)
    return _fitted(size or (suited, round(suited * 0.6)), screens[0]), pygame.WINDOWPOS_CENTERED


def _fitted(size: Size, screen: Rect) -> Size:
    width, height = map(max, SMALLEST_WINDOW, map(min, size, _free_part(screen).size))
    return width, height


def _free_part(screen: Rect) -> Rect:
    return Rect(screen.left, screen.top + _TITLE_BAR, screen.width, screen.height - _TITLE_BAR - _TASK_BAR)


def _screens() -> list[Rect]:
    """Return where each screen lies on the desktop."""
    screens = [Rect((0, 0), size) for size in pygame.display.get_desktop_sizes()]
    if len(screens) > 1 and _can_place():
        # pygame gives only their sizes, but SDL can centre a window on each, by its number.
        for index, screen in enumerate(screens):
            centred = pygame.WINDOWPOS_CENTERED | index
            probe = pygame.Window(size=(2, 2), position=(centred, centred), hidden=True, borderless=True)
            screen.center = Rect(probe.position, probe.size).center
            probe.destroy()
    return screens
