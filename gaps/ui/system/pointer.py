"""Turns mouse events into presses, clicks, drags and turns of a page.

SDL sends the first finger on a touch screen as a mouse with `touch` set: a motion, unless the place is the
same as before, then a press, more motions and a release. No event says that it has left.
"""

import math

import pygame

from gaps.ui.style.layout import Point

EVENTS = (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)
_STROKE_ENDS, _BETWEEN_TURNS = 0.25, 0.45  # seconds
_LINES_TO_A_TURN = 8
HOLD = 0.5  # seconds after which a finger is pointing, and not pressing
_FINGER_SLACK = 2  # times the mouse's, before a press becomes a drag


class PointerTarget:
    """What the mouse or a finger acts on."""

    def point(self, at: Point) -> None:
        """The pointer has moved."""

    def press(self) -> None:
        """The mouse button or a finger has gone down."""

    def click(self, at: Point, repeat: bool) -> None:
        """It has come up in the same place. `repeat` is true for the second click of a double-click."""

    def drag(self, start: Point, at: Point) -> None:
        """The pointer has moved far enough, while pressed, to be no click."""

    def drop(self, start: Point, at: Point) -> None:
        """A drag has ended."""

    def cancel(self) -> None:
        """The right button has gone down. By default that counts as any other press."""
        self.press()


class Pointer:
    """Where the mouse or a finger is, and what it is in the middle of."""

    def __init__(self) -> None:
        self.at: Point | None = None
        self.pressed_at: Point | None = None
        self.is_in_use = True  # it has been pressed more lately than any key
        self.is_repeat = self.is_finger = self.is_dragging = self._is_cancelled = False
        self._pressed_for = 0.0

    @property
    def may_hold(self) -> bool:
        """Whether a finger is resting where it went down."""
        return self.is_finger and self.pressed_at is not None and not self.is_dragging

    def update(self, seconds: float) -> bool:
        """Let time pass. Returns whether a finger has turned to pointing, so that lifting it does nothing."""
        self._pressed_for += seconds
        if is_held := self.may_hold and self._pressed_for >= HOLD:
            self.pressed_at = None
        return is_held

    def cancel_press(self) -> None:
        """Ignore what remains of the click or double-click in progress."""
        self.pressed_at = None
        self._is_cancelled = True

    def handle(
        self, event: pygame.Event, scene: PointerTarget, pixel_ratio: float, drag_threshold: float
    ) -> None:
        """Tell the scene what a mouse event amounts to. `drag_threshold` is in pixels."""
        self.at = at = event.pos[0] * pixel_ratio, event.pos[1] * pixel_ratio
        self.is_finger = getattr(event, "touch", False)
        if self.is_finger:
            drag_threshold *= _FINGER_SLACK
        if event.type == pygame.MOUSEMOTION:
            scene.point(at)
            if self.pressed_at and (self.is_dragging or math.dist(at, self.pressed_at) > drag_threshold):
                self.is_dragging = True
                scene.drag(self.pressed_at, at)
        elif event.type == pygame.MOUSEBUTTONDOWN:
            self._press(event, scene, at)
        elif event.button == pygame.BUTTON_LEFT:
            self._release(scene, at, drag_threshold)

    def _release(self, scene: PointerTarget, at: Point, drag_threshold: float) -> None:
        if start := self.pressed_at:
            self.pressed_at = None
            if self.is_dragging or math.dist(at, start) > drag_threshold:
                scene.drop(start, at)
            else:
                scene.click(start, self.is_repeat)
        if self.is_finger:
            self.at = None

    def _press(self, event: pygame.Event, scene: PointerTarget, at: Point) -> None:
        if event.button == pygame.BUTTON_RIGHT:
            self.pressed_at = None
            scene.cancel()
        elif event.button == pygame.BUTTON_LEFT:
            self.is_repeat, self.is_in_use = getattr(event, "clicks", 1) > 1, True
            swallowed, self._is_cancelled = self.is_repeat and self._is_cancelled, False
            if self.is_finger:
                scene.point(at)
            if not swallowed:
                self.pressed_at, self.is_dragging, self._pressed_for = at, False, 0.0
                scene.press()


class Wheel:
    """Turns the wheel's events into turns of a page, one at each notch.

    A trackpad sends a stream of fractions, which runs on after the fingers have left it:
    a stroke turns one page at once, and more only if it is long.
    """

    def __init__(self) -> None:
        self._last_event = self._last_turn = -math.inf
        self._direction = self._lines = 0
        self._is_smooth = False

    def turn(self, event: pygame.Event, now: float) -> int:
        """Return 1 to turn a page onwards, -1 to turn back, or 0."""
        if not event.y:
            return 0
        direction = -1 if event.y > 0 else 1
        goes_on = now - self._last_event < _STROKE_ENDS and direction == self._direction
        self._last_event, self._direction = now, direction
        self._is_smooth = (goes_on and self._is_smooth) or getattr(event, "precise_y", event.y) != event.y
        self._lines += abs(event.y)
        is_due = self._lines >= _LINES_TO_A_TURN and now - self._last_turn >= _BETWEEN_TURNS
        if goes_on and self._is_smooth and not is_due:
            return 0
        self._lines, self._last_turn = 0, now
        return direction
