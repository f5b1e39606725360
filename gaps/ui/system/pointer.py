"""Turns mouse events into presses, clicks and drags."""

from __future__ import annotations

import math
from typing import Protocol

import pygame

from gaps.ui.style.layout import Point

EVENTS = (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)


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
        self._repeat = False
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
                scene.click(start, self._repeat)

    def _press(self, event: pygame.Event, scene: Target, at: Point) -> None:
        if event.button == pygame.BUTTON_RIGHT:
            self.pressed_at = None
            scene.cancel()
        elif event.button == pygame.BUTTON_LEFT:
            self._repeat = getattr(event, "clicks", 1) > 1
            swallowed, self._spent = self._repeat and self._spent, False
            if not swallowed:
                self.pressed_at, self._dragging = at, False
                scene.press()
