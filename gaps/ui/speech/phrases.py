"""Turns what is drawn into what is said."""

from collections.abc import Callable, Iterable

from gaps.language import tr, translatable
from gaps.ui.render.canvas import Canvas
from gaps.ui.style.layout import Layout
from gaps.ui.style.theme import THEMES, TWO_INKS
from gaps.ui.widgets import caps
from gaps.ui.widgets.buttons import Button, Style

_STATES = {
    Style.DIM: translatable("unavailable"),
    Style.CHOSEN: translatable("chosen"),
    Style.SWITCH_ON: translatable("on"),
    Style.SWITCH_OFF: translatable("off"),
}
_ARROWS = {"left": translatable("left arrow"), "right": translatable("right arrow")}
_LONGEST_INITIALS = 3  # a voice may spell out what is in capitals
_STOPS = (".", "!", "?", "…")


def words_drawn(layout: Layout, draw: Callable[[Canvas], object]) -> list[str]:
    """In the order of drawing, without those that a later dimming covers."""
    canvas = Canvas(layout, THEMES["teal"], TWO_INKS)
    draw(canvas)
    words: list[str] = []
    for item in canvas.items:
        if item.image.width == layout.size[0]:
            words.clear()
        elif isinstance(item.shows, str) and any(map(str.isalnum, item.shows)):
            is_caption = item.shows.isupper() and len(item.shows) > _LONGEST_INITIALS
            words.append(item.shows.capitalize() if is_caption else item.shows)
    return words


def control(button: Button) -> str:
    state = tr(_STATES[button.style]) if button.style in _STATES else ""
    said = (button.name or button.label, state, _way_to(button))
    return as_speech([", ".join(filter(None, said)), button.detail])


def _way_to(button: Button) -> str:
    if not (cap := caps.cap(button.action)):
        return ""
    if button.keys[0] in _ARROWS:
        cap = tr(_ARROWS[button.keys[0]])
    return tr("key {key}", key=cap) if caps.device() is caps.Device.KEYS else tr("button {name}", name=cap)


def as_speech(parts: Iterable[str]) -> str:
    """Each part ends in a stop, so that the voice pauses. It would read a raised dot out by name."""
    lines = (line.replace(" · ", ", ").strip() for part in parts for line in part.split("\n"))
    return " ".join(line if line.endswith((*_STOPS, ":")) else f"{line}." for line in lines if line)
