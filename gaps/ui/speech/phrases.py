"""Turns what is drawn into what is said."""

from collections.abc import Callable, Iterable

from gaps.language import later, tr
from gaps.ui.render.canvas import Canvas
from gaps.ui.style.layout import Layout
from gaps.ui.style.theme import THEMES, TWO_INKS
from gaps.ui.widgets.buttons import Button, Style
from gaps.ui.widgets.commands import key_label

_STATES = {
    Style.DIM: later("unavailable"),
    Style.CHOSEN: later("chosen"),
    Style.SWITCH_ON: later("on"),
    Style.SWITCH_OFF: later("off"),
}
_ARROWS = {"left": later("left arrow"), "right": later("right arrow")}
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
    key = button.keys[0] if button.keys else ""
    key = key and tr("key {key}", key=tr(_ARROWS[key]) if key in _ARROWS else key_label(key))
    return as_speech([", ".join(filter(None, (button.name or button.label, state, key))), button.detail])


def as_speech(parts: Iterable[str]) -> str:
    """Each part ends in a stop, so that the voice pauses. It would read a raised dot out by name."""
    lines = (line.replace(" · ", ", ").strip() for part in parts for line in part.split("\n"))
    return " ".join(line if line.endswith((*_STOPS, ":")) else f"{line}." for line in lines if line)
