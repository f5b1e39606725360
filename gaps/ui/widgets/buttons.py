"""The one kind of control, a button: how buttons share an area, and how they look.

A crowded row gives up its padding before its type. Larger text never leaves any words less room.
"""

import math
from collections.abc import Callable, Mapping
from enum import Enum, auto
from functools import lru_cache, partial
from typing import NamedTuple, TypeVar

from pygame import Rect

from gaps.store.settings import Settings
from gaps.ui.render import lettering
from gaps.ui.render.canvas import Canvas, reused
from gaps.ui.style.layout import Layout, Size
from gaps.ui.style.theme import BLACK, DARK_TEXT, GOLD, LIT, WHITE, Colour, mix
from gaps.ui.widgets import caps
from gaps.ui.widgets.commands import Action, Command

_LABEL, _PADDING, _TIGHT_PADDING, _SPACING = 19, 14, 6, 8
_SMALLEST, _SMALLEST_CAP = 5, 11  # pixels
_Row = tuple[tuple[str, str], ...]  # each button's label and key cap
_T = TypeVar("_T")
_UNPLACED = Rect()
_MAIN_TITLE, _TITLE, _DETAIL = 30, 21, 17  # the main button's, which is in gold, and any other's
_LEAST_TITLE, _LEADING = 25, 1.15  # a detail leaves room for a title this large, whatever the setting
_LIP = 3  # the thickness of a button, as of a card
_LARGE_TILE = 150  # a picture this high has a heading under it, and a lower one a label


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
        is_enabled, is_primary = self.style is not Style.DIM, self.style is Style.PRIMARY
        return Command(self.name or self.label, self.run, is_enabled, is_primary, self.action)

    @property
    def cap(self) -> str:
        """The key that the button shows. A chord would crowd it."""
        cap = caps.cap(self.action)
        return "" if "+" in cap else cap


def button_for(command: Command, rect: Rect = _UNPLACED, detail: str = "") -> Button:
    """Return the button that runs a command."""
    style = Style.DIM if not command.enabled else Style.PRIMARY if command.primary else Style.PLAIN
    return Button(command.label, command.run, rect, command.action, style, detail)


def switch(label: str, settings: Settings, name: str, rect: Rect, detail: str = "") -> Button:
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
    columns, spacing = columns or len(buttons), layout.px(_SPACING)
    across = (area.width + spacing) / columns
    down = (area.height + spacing) / math.ceil(len(buttons) / columns)
    first = Rect(area.topleft, (across - spacing, down - spacing))
    if (
        columns == len(buttons)
        and max(_natural_widths(layout, row := _labels_and_caps(buttons))) > first.width
    ):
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
    buttons, spacing = left + right, layout.px(_SPACING)
    row, room = _labels_and_caps(buttons), bar.width - spacing * (len(buttons) - 1)
    widths = tuple(max(width, layout.px(least)) for width in _natural_widths(layout, row))
    if sum(widths) > room:
        widths = _shared_widths(layout, row, room)
    placed = _in_a_row(bar, buttons, widths, spacing)
    for button in placed[len(left) :]:
        button.rect.x += room - sum(widths)
    return placed


def _labels_and_caps(buttons: list[Button]) -> _Row:
    return tuple((button.label, button.cap) for button in buttons)


def _in_a_row(area: Rect, buttons: list[Button], widths: tuple[int, ...], spacing: int) -> list[Button]:
    """Place buttons of these widths from the left of an area."""
    placed, x = [], area.left
    for button, width in zip(buttons, widths, strict=True):
        placed.append(button._replace(rect=Rect(x, area.top, width, area.height)))
        x += width + spacing
    return placed


def _cap_type(label_size: int) -> int:
    """Return the size of type on a key cap."""
    return max(min(label_size, _SMALLEST_CAP), round(label_size * 0.75))


def _cap_size(name: str, label_size: int) -> Size:
    size = _cap_type(label_size)
    height = round(size * 1.55)
    return max(height, lettering.text_width(name, size, "Semibold") + round(size * 0.7)), height


def _content_width(label: str, cap: str, size: int) -> int:
    """Return the width of a label with its key cap."""
    width = lettering.text_width(label, size, "Semibold")
    return width + round(size * 0.4) + _cap_size(cap, size)[0] if cap else width


def _fitting_type(layout: Layout, row: _Row, room: int) -> int:
    """Return one size of type for the whole row: the largest that fits, up to the one that is asked for."""
    sizes = range(layout.type_px(_LABEL), _SMALLEST, -1)
    return next((n for n in sizes if sum(_content_width(*each, n) for each in row) <= room), _SMALLEST)


@lru_cache(maxsize=32)
def _natural_widths(layout: Layout, row: _Row) -> tuple[int, ...]:
    """Return each button's width with its full type and padding."""
    return tuple(_content_width(*each, layout.type_px(_LABEL)) + 2 * layout.px(_PADDING) for each in row)


@lru_cache(maxsize=32)
def _shared_widths(layout: Layout, row: _Row, room: int) -> tuple[int, ...]:
    """Give each button room for its words, and an equal share of what is left."""
    size = _fitting_type(layout, row, room - 2 * layout.px(_TIGHT_PADDING) * len(row))
    widths = [_content_width(*each, size) for each in row]
    return tuple(width + (room - sum(widths)) // len(row) for width in widths)


class _Words(NamedTuple):
    """What a button says."""

    label: str
    detail: str
    cap: str
    below: float  # the height of a picture above them


def draw_button(canvas: Canvas, button: Button, hovered: bool, pressed: bool, focused: bool) -> None:
    """Draw a button in its style: sunk if it is pressed, and ringed if it has the focus."""
    layout, picture = canvas.layout, button.picture
    rect = button.rect.move(0, layout.px(1.5)) if pressed else button.rect
    words = _Words(button.label, button.detail, button.cap, picture.height if picture else 0)
    _draw_body(canvas, rect, words, button.style, hovered, focused)
    if picture:
        area = Rect(rect.topleft, (rect.width, layout.px_down(picture.height)))
        picture.draw(canvas, area.inflate(-2 * layout.px(10), -layout.px(10)).move(0, layout.px(5)))


@reused
def _draw_body(canvas: Canvas, rect: Rect, words: _Words, style: Style, hovered: bool, focused: bool) -> None:
    """Draw all of a button but its picture."""
    theme, px = canvas.theme, canvas.layout.px
    fill, ink, soft_ink = theme.button_hover if hovered else theme.button, theme.text, theme.soft_text
    edge: Colour | None = mix(fill, theme.edge, 0.45)
    if style is Style.PRIMARY:
        fill, ink, soft_ink, edge = mix(GOLD, WHITE, 0.3 * hovered), DARK_TEXT, DARK_TEXT, None
    elif style is Style.DIM:
        fill, ink, edge = theme.well, mix(theme.soft_text, theme.well, 0.3), None
    elif style is Style.CHOSEN:
        fill, ink, edge = theme.panel, GOLD, GOLD
    if style is not Style.DIM:
        lip = Rect(rect.left, rect.bottom - px(24), rect.width, px(24 + _LIP))
        canvas.box(lip, mix(fill, BLACK, 0.42), 11)
    canvas.box(rect, fill, 11, edge, 2.5 if style is Style.CHOSEN else 1)
    if focused:
        canvas.box(rect.inflate(2 * px(4), 2 * px(4)), None, 15, LIT, 2.5)

    inside, cap_fill = rect.inflate(-2 * px(_PADDING), 0), mix(fill, BLACK, 0.2)
    if words.below:
        _draw_tile(canvas, rect, words, cap_fill, ink, soft_ink)
    elif style in (Style.SWITCH_ON, Style.SWITCH_OFF):
        inside.width -= _draw_switch(canvas, inside, style is Style.SWITCH_ON)
        _draw_two_lines(canvas, inside, words, ink, soft_ink)
    elif words.detail:
        if words.cap:
            _draw_cap(canvas, inside, words.cap, canvas.layout.type_px(_LABEL), cap_fill, ink)
            inside.width -= _cap_size(words.cap, px(_LEAST_TITLE))[0] + px(_SPACING / 2)
        _draw_two_lines(canvas, inside, words, ink, soft_ink)
    else:
        _draw_one_line(canvas, rect, words, cap_fill, ink)


def _draw_one_line(canvas: Canvas, rect: Rect, words: _Words, cap_fill: Colour, ink: Colour) -> None:
    """Centre a label, with its key cap."""
    layout = canvas.layout
    room = rect.width - 2 * layout.px(_TIGHT_PADDING)
    size = _fitting_type(layout, ((words.label, words.cap),), room)
    inside = rect.move_to(width=_content_width(words.label, words.cap, size), centerx=rect.centerx)
    label = lettering.line(words.label, size, ink, "Semibold")
    if words.cap:
        _draw_cap(canvas, inside, words.cap, size, cap_fill, ink)
    canvas.image(label, inside.midleft, "midleft", shows=words.label)


def _draw_two_lines(canvas: Canvas, inside: Rect, words: _Words, ink: Colour, soft_ink: Colour) -> None:
    """Write a label from the left, over its detail if it has one."""
    layout, px = canvas.layout, canvas.layout.px
    if not words.detail:
        canvas.text(words.label, inside.midleft, _LABEL, ink, widest=inside.width + 1)
        return
    height = inside.height - px(3)
    room = inside.width, height - round(px(_LEAST_TITLE) * _LEADING)
    detail = lettering.paragraph(words.detail, layout.type_px(_DETAIL), soft_ink, room)
    asked = _MAIN_TITLE if ink == DARK_TEXT else _TITLE
    size = min(layout.type_px(asked), max(px(_LEAST_TITLE), int((height - detail.height) / _LEADING)))
    pitch = round(size * _LEADING)
    top = inside.top + min((inside.height - pitch - detail.height + 1) // 2, px(16))
    title = lettering.line(words.label, size, ink, "Bold", inside.width)
    canvas.image(title, (inside.left, top + pitch / 2), "midleft", shows=words.label)
    canvas.image(detail, (inside.left, top + pitch), "topleft", shows=words.detail)


def _draw_tile(
    canvas: Canvas, rect: Rect, words: _Words, cap_fill: Colour, ink: Colour, soft_ink: Colour
) -> None:
    """Centre the words under a tile's picture, with the key cap in a top corner."""
    layout, px = canvas.layout, canvas.layout.px
    size, margin = (27, 12) if words.below >= _LARGE_TILE else (_DETAIL, 8)
    inside, top = rect.inflate(-2 * px(margin), 0), rect.top + layout.px_down(words.below)
    canvas.text(words.label, (rect.centerx, top + px(size * 0.8)), size, ink, "center", "Bold", inside.width)
    if words.detail:
        top += px(size * 1.2 + 6)
        area = Rect(inside.left, top, inside.width, rect.bottom - top - px(4))
        canvas.paragraph(words.detail, area, _DETAIL, soft_ink, centred=True)
    if words.cap:
        corner = Rect(rect.topleft, (rect.width - px(8), px(42)))
        _draw_cap(canvas, corner, words.cap, layout.type_px(_LABEL), cap_fill, ink)


def _draw_cap(canvas: Canvas, inside: Rect, name: str, label_size: int, fill: Colour, ink: Colour) -> None:
    """Draw a key cap at the right."""
    cap = inside.move_to(size=_cap_size(name, label_size), midright=inside.midright)
    canvas.box(cap, fill, 6)
    canvas.image(lettering.line(name, _cap_type(label_size), ink, "Semibold"), cap.center, shows=name)


def _draw_switch(canvas: Canvas, inside: Rect, on: bool) -> int:
    """Draw a switch at the right, and return the width that it takes."""
    px = canvas.layout.px
    track = inside.move_to(size=(px(50), px(28)), midright=inside.midright)
    canvas.box(track, GOLD if on else canvas.theme.well, 14, None if on else canvas.theme.edge)
    knob = (track.right - track.height / 2 if on else track.left + track.height / 2), track.centery
    canvas.icon("dot", knob, 22, DARK_TEXT if on else canvas.theme.soft_text)
    if on:
        canvas.icon("tick", knob, 13, GOLD)
    return track.width + px(_SPACING)
