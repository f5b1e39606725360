"""Turns mouse events into presses, clicks, drags and turns of a page."""

from __future__ import annotations

import math
from typing import Protocol

import pygame

from gaps.ui.style.layout import Point

EVENTS = (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)
_STROKE_ENDS, _BETWEEN_TURNS = 0.25, 0.45  # seconds
_LINES_TO_A_TURN = 8


class Target(Protocol):
    def point(self, at: Point) -> None: ...
    def press(self) -> None: ...
    def click(self, at: Point, repeat: bool) -> None: ...
    def drag(self, start: Point, at: Point) -> None: ...
    def drop(self, start: Point, at: Point) -> None: ...
    def cancel(self) -> None: ...


class Pointer:
    def __init__(self) -> None:
        self.at: Point | None = None
        self.pressed_at: Point | None = None
        self._dragging = False
        self.is_repeat = False
        self._spent = False

    def spend(self) -> None:
        """Ignore what remains of the click or double-click in progress."""
        self.pressed_at = None
        self._spent = True

    def handle(self, event: pygame.Event, scene: Target, pixel_ratio: float, drag_threshold: float) -> None:
        self.at = at = event.pos[0] * pixel_ratio, event.pos[1] * pixel_ratio
        if event.type == pygame.MOUSEMOTION:
            scene.point(at)
            if self.pressed_at and (self._dragging or math.dist(at, self.pressed_at) > drag_threshold):
                self._dragging = True
                scene.drag(self.pressed_at, at)
        elif event.type == pygame.MOUSEBUTTONDOWN:
            self._press(event, scene, at)
        elif event.button == pygame.BUTTON_LEFT and (start := self.pressed_at):
            self.pressed_at = None
            if self._dragging or math.dist(at, start) > drag_threshold:
                scene.drop(start, at)
            else:
                scene.click(start, self.is_repeat)

    def _press(self, event: pygame.Event, scene: Target, at: Point) -> None:
        if event.button == pygame.BUTTON_RIGHT:
            self.pressed_at = None
            scene.cancel()
        elif event.button == pygame.BUTTON_LEFT:
            self.is_repeat = getattr(event, "clicks", 1) > 1
            swallowed, self._spent = self.is_repeat and self._spent, False
            if not swallowed:
                self.pressed_at, self._dragging = at, False
                scene.press()


class Wheel:
    """A wheel turns a page at each notch. A trackpad sends a stream of fractions, which runs on after
    the fingers have left it: a stroke turns one page at once, and more only if it is long."""

    def __init__(self) -> None:
        self._since_event = self._since_turn = _STROKE_ENDS
        self._direction = self._lines = 0
        self._is_smooth = False

    def update(self, seconds: float) -> None:
        self._since_event += seconds
        self._since_turn += seconds

    def turn(self, event: pygame.Event) -> int:
        """1 for onwards, -1 for back, or 0."""
        if not event.y:
            return 0
        direction = -1 if event.y > 0 else 1
        goes_on = self._since_event < _STROKE_ENDS and direction == self._direction
        self._since_event, self._direction = 0.0, direction
        self._is_smooth = (goes_on and self._is_smooth) or getattr(event, "precise_y", event.y) != event.y
        self._lines += abs(event.y)
        is_due = self._lines >= _LINES_TO_A_TURN and self._since_turn >= _BETWEEN_TURNS
        if goes_on and self._is_smooth and not is_due:
            return 0
        self._lines, self._since_turn = 0, 0.0
        return direction
