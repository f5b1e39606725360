"""Turns what is drawn into what is said."""

from collections.abc import Iterable

from gaps.language import tr, translatable
from gaps.ui.widgets import caps
from gaps.ui.widgets.buttons import Button, Style

_STATES = {
    Style.DIM: translatable("unavailable"),
    Style.CHOSEN: translatable("chosen"),
    Style.SWITCH_ON: translatable("on"),
    Style.SWITCH_OFF: translatable("off"),
}
_ARROWS = {"left": translatable("left arrow"), "right": translatable("right arrow")}
_STOPS = (".", "!", "?", "…")


def control(button: Button) -> str:
    state = tr(_STATES[button.style]) if button.style in _STATES else ""
    said = (button.name or button.label, state, _way_to(button))
    return as_speech([", ".join(filter(None, said)), button.detail])


def _way_to(button: Button) -> str:
    if not (button.action and (cap := caps.cap(button.action))):
        return ""
    if button.action.keys[0] in _ARROWS:
        cap = tr(_ARROWS[button.action.keys[0]])
    return tr("key {key}", key=cap) if caps.device() is caps.Device.KEYS else tr("button {name}", name=cap)


def as_speech(parts: Iterable[str]) -> str:
    """Each part ends in a stop, so that the voice pauses. It would read a raised dot out by name."""
    lines = (line.replace(" · ", ", ").strip() for part in parts for line in part.split("\n"))
    return " ".join(line if line.endswith((*_STOPS, ":")) else f"{line}." for line in lines if line)
