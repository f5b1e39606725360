"""The one kind of control: a button, in a few styles."""

import math
from collections.abc import Callable, Mapping
from enum import Enum, auto
from functools import partial
from typing import NamedTuple, TypeVar

from pygame import Rect

from gaps.store.settings import Settings
from gaps.ui.style.layout import Layout
from gaps.ui.widgets import caps
from gaps.ui.widgets.button_sizes import SPACING, Row, natural_widths, shared_widths
from gaps.ui.widgets.commands import Action, Command

_T = TypeVar("_T")
_UNPLACED = Rect()


class Style(Enum):
    PLAIN = auto()
    PRIMARY = auto()
    DIM = auto()  # looks unavailable, but it still runs and can say why
    CHOSEN = auto()
    SWITCH_ON = auto()
    SWITCH_OFF = auto()


class Button(NamedTuple):
    label: str
    run: Callable[[], object]
    rect: Rect = _UNPLACED
    action: Action | None = None
    style: Style = Style.PLAIN
    detail: str = ""  # smaller words under the label
    name: str = ""  # what speech calls it, where the label alone would not do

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


def switch(label: str, settings: Settings, name: str, rect: Rect, detail: str = "") -> Button:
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
) -> list[Button]:
    """Speech says the `caption` with each."""
    buttons = [
        Button(
            label,
            partial(choose, value),
            style=Style.CHOSEN if value == chosen else Style.PLAIN,
            name=caption and f"{caption}: {label}",
        )
        for value, label in labels.items()
    ]
    return tile(layout, area, buttons)


def tile(layout: Layout, area: Rect, buttons: list[Button], columns: int | None = None) -> list[Button]:
    """Share an area equally, in reading order; in one row unless `columns` says otherwise.

    In a single row, long words get more room if they need it.
    """
    columns, spacing = columns or len(buttons), layout.px(SPACING)
    across = (area.width + spacing) / columns
    down = (area.height + spacing) / math.ceil(len(buttons) / columns)
    first = Rect(area.topleft, (across - spacing, down - spacing))
    if columns == len(buttons) and max(natural_widths(layout, row := _words(buttons))) > first.width:
        widths = shared_widths(layout, row, area.width - spacing * (columns - 1))
        return _in_a_row(area, buttons, widths, spacing)
    return [
        button._replace(rect=first.move(index % columns * across, index // columns * down))
        for index, button in enumerate(buttons)
    ]


def toolbar(layout: Layout, left: list[Command], right: list[Command]) -> list[Button]:
    """Along the bar under the table, each as wide as its words, or all narrower if those would not fit."""
    bar, spacing = layout.bar, layout.px(SPACING)
    buttons = list(map(button_for, left + right))
    row, room = _words(buttons), bar.width - spacing * (len(buttons) - 1)
    widths = natural_widths(layout, row)
    if sum(widths) > room:
        widths = shared_widths(layout, row, room)
    placed = _in_a_row(bar, buttons, widths, spacing)
    for button in placed[len(left) :]:
        button.rect.x += room - sum(widths)
    return placed


def _words(buttons: list[Button]) -> Row:
    return tuple((button.label, button.cap) for button in buttons)


def _in_a_row(area: Rect, buttons: list[Button], widths: tuple[int, ...], spacing: int) -> list[Button]:
    placed, x = [], area.left
    for button, width in zip(buttons, widths, strict=True):
        placed.append(button._replace(rect=Rect(x, area.top, width, area.height)))
        x += width + spacing
    return placed
