"""The one kind of control, a button, and how buttons share an area.

A crowded row gives up its padding before its type.
"""

import math
from collections.abc import Callable, Mapping
from enum import Enum, auto
from functools import lru_cache, partial
from typing import NamedTuple, TypeVar

from pygame import Rect

from gaps.store.settings import Settings
from gaps.ui.render import lettering
from gaps.ui.render.canvas import Canvas
from gaps.ui.style.layout import Layout, Size
from gaps.ui.widgets import caps
from gaps.ui.widgets.commands import Action, Command

LABEL, PADDING, TIGHT_PADDING, SPACING = 19, 14, 6, 8
_SMALLEST, _SMALLEST_CAP = 5, 11  # pixels
_Row = tuple[tuple[str, str], ...]  # each button's label and key cap
_T = TypeVar("_T")
_UNPLACED = Rect()


class Style(Enum):
    """How a button looks."""

    PLAIN = auto()
    PRIMARY = auto()
    DIM = auto()  # looks unavailable, but it still runs and can say why
    CHOSEN = auto()
    SWITCH_ON = auto()
    SWITCH_OFF = auto()


class Picture(NamedTuple):
    """What a tile shows above its words."""

    draw: Callable[[Canvas, Rect], object]
    height: float  # in units


class Button(NamedTuple):
    """A control as it stands in this frame. One with a picture is a tile."""

    label: str
    run: Callable[[], object]
    rect: Rect = _UNPLACED
    action: Action | None = None
    style: Style = Style.PLAIN
    detail: str = ""  # smaller words under the label
    name: str = ""  # what speech calls it, where the label alone would not do
    picture: Picture | None = None

    @property
    def command(self) -> Command:
        is_enabled, is_urged = self.style is not Style.DIM, self.style is Style.PRIMARY
        return Command(self.name or self.label, self.run, is_enabled, is_urged, self.action)

    @property
    def cap(self) -> str:
        """The key that the button shows. A chord would crowd it."""
        cap = caps.cap(self.action)
        return "" if "+" in cap else cap


def button_for(command: Command, rect: Rect = _UNPLACED, detail: str = "") -> Button:
    style = Style.DIM if not command.enabled else Style.PRIMARY if command.primary else Style.PLAIN
    return Button(command.label, command.run, rect, command.action, style, detail)


def switch(label: str, settings: Settings, name: str, rect: Rect = _UNPLACED, detail: str = "") -> Button:
    """Return a button that turns a setting on and off."""
    on = getattr(settings, name)
    flip = partial(setattr, settings, name, not on)
    return Button(label, flip, rect, style=Style.SWITCH_ON if on else Style.SWITCH_OFF, detail=detail)


def choices(
    layout: Layout,
    area: Rect,
    labels: Mapping[_T, str],
    chosen: _T,
    choose: Callable[[_T], object],
    caption: str = "",
    columns: int | None = None,
) -> list[Button]:
    """Return buttons of which one is chosen. Speech says the `caption` with each."""
    buttons = [
        Button(
            label,
            partial(choose, value),
            style=Style.CHOSEN if value == chosen else Style.PLAIN,
            name=caption and f"{caption}: {label}",
        )
        for value, label in labels.items()
    ]
    return tile(layout, area, buttons, columns)


def tile(layout: Layout, area: Rect, buttons: list[Button], columns: int | None = None) -> list[Button]:
    """Share an area equally, in reading order; in one row unless `columns` says otherwise.

    In a single row, long words get more room if they need it.
    """
    columns, spacing = columns or len(buttons), layout.px(SPACING)
    across = (area.width + spacing) / columns
    down = (area.height + spacing) / math.ceil(len(buttons) / columns)
    first = Rect(area.topleft, (across - spacing, down - spacing))
    if columns == len(buttons) and max(_natural_widths(layout, row := _words(buttons))) > first.width:
        widths = _shared_widths(layout, row, area.width - spacing * (columns - 1))
        return _in_a_row(area, buttons, widths, spacing)
    return [
        button._replace(rect=first.move(index % columns * across, index // columns * down))
        for index, button in enumerate(buttons)
    ]


def toolbar(layout: Layout, left: list[Command], right: list[Command]) -> list[Button]:
    """Lay commands along the bar under the table."""
    return from_both_ends(layout, layout.bar, list(map(button_for, left)), list(map(button_for, right)))


def from_both_ends(
    layout: Layout, bar: Rect, left: list[Button], right: list[Button], least: float = 0
) -> list[Button]:
    """Lay buttons along a bar, each as wide as its words or `least`, or all narrower to fit."""
    buttons, spacing = left + right, layout.px(SPACING)
    row, room = _words(buttons), bar.width - spacing * (len(buttons) - 1)
    widths = tuple(max(width, layout.px(least)) for width in _natural_widths(layout, row))
    if sum(widths) > room:
        widths = _shared_widths(layout, row, room)
    placed = _in_a_row(bar, buttons, widths, spacing)
    for button in placed[len(left) :]:
        button.rect.x += room - sum(widths)
    return placed


def _words(buttons: list[Button]) -> _Row:
    return tuple((button.label, button.cap) for button in buttons)


def _in_a_row(area: Rect, buttons: list[Button], widths: tuple[int, ...], spacing: int) -> list[Button]:
    placed, x = [], area.left
    for button, width in zip(buttons, widths, strict=True):
        placed.append(button._replace(rect=Rect(x, area.top, width, area.height)))
        x += width + spacing
    return placed


def cap_type(label_size: int) -> int:
    """Return the size of type on a key cap."""
    return max(min(label_size, _SMALLEST_CAP), round(label_size * 0.75))


def cap_size(name: str, label_size: int) -> Size:
    size = cap_type(label_size)
    height = round(size * 1.55)
    return max(height, lettering.text_width(name, size, "Semibold") + round(size * 0.7)), height


def content_width(label: str, cap: str, size: int) -> int:
    """Return the width of a label with its key cap."""
    width = lettering.text_width(label, size, "Semibold")
    return width + round(size * 0.4) + cap_size(cap, size)[0] if cap else width


def fitting_type(layout: Layout, row: _Row, room: int) -> int:
    """Return one size of type for the whole row: the largest that fits, up to the one that is asked for."""
    sizes = range(layout.type_px(LABEL), _SMALLEST, -1)
    return next((n for n in sizes if sum(content_width(*each, n) for each in row) <= room), _SMALLEST)


@lru_cache(maxsize=32)
def _natural_widths(layout: Layout, row: _Row) -> tuple[int, ...]:
    return tuple(content_width(*each, layout.type_px(LABEL)) + 2 * layout.px(PADDING) for each in row)


@lru_cache(maxsize=32)
def _shared_widths(layout: Layout, row: _Row, room: int) -> tuple[int, ...]:
    """Give each button room for its words, and an equal share of what is left."""
    size = fitting_type(layout, row, room - 2 * layout.px(TIGHT_PADDING) * len(row))
    widths = [content_width(*each, size) for each in row]
    return tuple(width + (room - sum(widths)) // len(row) for width in widths)
