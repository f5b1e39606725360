"""Durations, in seconds at normal speed, and the curves that motion follows."""

import math

FRAME = 1 / 60
SLIDE = 0.2
SETTLE = 0.16
SHAKE = 0.35
SCENE_FADE = 0.22
POINTER_REST = 0.4
HINT_TRAIL = 0.3
REDEAL = 1.85
WIN_SHOW = 4.6
WIN_ENCORE = 9.0
LOSS_PAUSE = 1.1
SCORE_POP = 0.8
BANNER = 1.3
TOAST = 2.6
KEY_REPEAT_DELAY = 0.38
KEY_REPEAT = 0.08


def progress(time: float, start: float, length: float) -> float:
    """Return 0 before `start`, rising to 1 once `length` has passed."""
    return min(1.0, max(0.0, (time - start) / length))


def lerp(start: float, end: float, amount: float) -> float:
    return start + (end - start) * amount


def ease_out(t: float) -> float:
    """Start fast, and slow to a stop."""
    return 1 - (1 - t) ** 3


def ease_in_out(t: float) -> float:
    """Start and stop gently."""
    return t * t * (3 - 2 * t)


def overshoot(t: float) -> float:
    """Rise a little past 1, and settle on it."""
    return 1 + 2.7 * (t - 1) ** 3 + 1.7 * (t - 1) ** 2


def arch(t: float) -> float:
    """Rise to 1 and fall back, with exactly 0 at both ends."""
    return math.sin(math.pi * t) if 0 < t < 1 else 0.0


def approach(value: float, target: float, seconds: float, near: float) -> float:
    """Close in on a target that may keep changing, and arrive once within `near`."""
    value = lerp(target, value, math.exp(-14 * seconds))
    return target if abs(value - target) < near else value
