"""The one kind of control: a button, in a few styles."""

import math
from collections.abc import Callable, Mapping
from enum import Enum, auto
from functools import partial
from typing import NamedTuple, TypeVar

from pygame import Rect

from gaps.store.settings import Settings
from gaps.ui.render import lettering
from gaps.ui.render.canvas import Canvas
from gaps.ui.style.layout import Layout
from gaps.ui.style.theme import BLACK, DARK_TEXT, GOLD, LIT, WHITE, Colour, mix
from gaps.ui.widgets.commands import Action, Command, key_label

_T = TypeVar("_T")
_LABEL, _CAP, _PADDING, _SPACING = 19, 14, 14, 8
_TITLE, _DETAIL = 21, 17
_WITH_A_PICTURE = 150  # a button taller than this has one under its words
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
    def keys(self) -> tuple[str, ...]:
        return self.action.keys if self.action else ()

    @property
    def command(self) -> Command:
        is_enabled, is_urged = self.style is not Style.DIM, self.style is Style.PRIMARY
        return Command(self.name or self.label, self.run, is_enabled, is_urged, self.action)

    @property
    def key(self) -> str:
        """The one that the button shows. A chord would crowd it."""
        return self.keys[0] if self.keys and "+" not in self.keys[0] else ""


def button_for(command: Command, rect: Rect = _UNPLACED, detail: str = "") -> Button:
    style = Style.DIM if not command.enabled else Style.PRIMARY if command.urged else Style.PLAIN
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
    columns, spacing = columns or len(buttons), layout.px(_SPACING)
    across = (area.width + spacing) / columns
    down = (area.height + spacing) / math.ceil(len(buttons) / columns)
    first = Rect(area.topleft, (across - spacing, down - spacing))
    if columns == len(buttons) and any(_natural_width(layout, button) > first.width for button in buttons):
        return _in_proportion(layout, area, buttons)
    return [
        button._replace(rect=first.move(index % columns * across, index // columns * down))
        for index, button in enumerate(buttons)
    ]


def toolbar(layout: Layout, left: list[Command], right: list[Command]) -> list[Button]:
    """Along the bar under the table, each as wide as its words, or all narrower if those would not fit."""
    bar, spacing = layout.bar, layout.px(_SPACING)
    buttons = list(map(button_for, left + right))
    needed = sum(_natural_width(layout, button) + spacing for button in buttons) - spacing
    spare = max(0, bar.width - needed)
    placed = _in_proportion(layout, Rect(bar.topleft, (bar.width - spare, bar.height)), buttons)
    return placed[: len(left)] + [
        each._replace(rect=each.rect.move(spare, 0)) for each in placed[len(left) :]
    ]


def _in_proportion(layout: Layout, area: Rect, buttons: list[Button]) -> list[Button]:
    """One row, shared out by the width of each button's words."""
    spacing, widths = layout.px(_SPACING), [_natural_width(layout, button) for button in buttons]
    room, placed, x = area.width - spacing * (len(buttons) - 1), [], area.left
    for button, width in zip(buttons, widths, strict=True):
        rect = Rect(x, area.top, room * width // sum(widths), area.height)
        placed.append(button._replace(rect=rect))
        x = rect.right + spacing
    return placed


def draw_button(canvas: Canvas, button: Button, hovered: bool, pressed: bool, focused: bool) -> None:
    theme, px = canvas.theme, canvas.layout.px
    rect = button.rect.move(0, px(1.5) if pressed else 0)
    fill, ink, soft_ink = theme.button_hover if hovered else theme.button, theme.text, theme.soft_text
    edge = mix(fill, theme.edge, 0.45)
    if button.style is Style.PRIMARY:
        fill, ink, soft_ink = mix(GOLD, WHITE, 0.3 * hovered), DARK_TEXT, DARK_TEXT
        edge = fill
    elif button.style is Style.DIM:
        fill, ink = theme.well, mix(theme.soft_text, theme.well, 0.3)
        edge = fill
    elif button.style is Style.CHOSEN:
        fill, ink, edge = theme.panel, GOLD, GOLD
    canvas.box(rect, fill, 11, edge, 2.5 if button.style is Style.CHOSEN else 1)
    if focused:
        canvas.box(rect.inflate(2 * px(4), 2 * px(4)), None, 15, LIT, 2.5)

    inside = rect.inflate(-2 * px(_PADDING), 0)
    if button.key and not button.detail:
        inside.inflate_ip(min(0, _natural_width(canvas.layout, button) - rect.width), 0)
    is_switch = button.style in (Style.SWITCH_ON, Style.SWITCH_OFF)
    if is_switch:
        inside.width -= _draw_switch(canvas, inside, button.style is Style.SWITCH_ON)
    elif button.key:
        inside.width -= _draw_key_cap(canvas, inside, button.key, mix(fill, BLACK, 0.2), ink)
    if button.detail:
        _draw_two_lines(canvas, button, inside, ink, soft_ink)
    elif button.key or is_switch:
        canvas.text(button.label, inside.midleft, _LABEL, ink, widest=inside.width + 1)
    else:
        canvas.text(button.label, inside.center, _LABEL, ink, "center", widest=rect.width - px(10))


def _draw_two_lines(canvas: Canvas, button: Button, inside: Rect, ink: Colour, soft_ink: Colour) -> None:
    px = canvas.layout.px
    if inside.height > canvas.layout.px_down(300):  # a poster, with room for a picture under its words
        title = canvas.text(
            button.label, (inside.centerx, inside.top + px(48)), 40, ink, "center", "Bold", inside.width
        )
        canvas.paragraph(
            button.detail, Rect(inside.left, title.bottom, inside.width, px(60)), 21, soft_ink, True
        )
        return
    label_size, detail_size = canvas.layout.type_px(_TITLE), canvas.layout.type_px(_DETAIL)
    pitch = round(label_size * 1.15)
    below = inside.height - pitch
    if below >= 2 * detail_size + px(8):
        # By height alone, to keep a row's labels in line.
        margin = min(max(px(4), (below - 3 * detail_size) // 3), px(16))
        detail = lettering.paragraph(
            button.detail, detail_size, soft_ink, (inside.width, below - margin - px(3))
        )
    else:
        margin = round((below - detail_size * 1.26) / 2)
        detail = lettering.line(button.detail, detail_size, soft_ink, "Regular", inside.width)
    top = inside.top + margin
    canvas.text(button.label, (inside.left, top + pitch / 2), _TITLE, ink, weight="Bold", widest=inside.width)
    canvas.image(detail, (inside.left, top + pitch), "topleft", shows=button.detail)


def _draw_key_cap(canvas: Canvas, inside: Rect, key: str, fill: Colour, ink: Colour) -> int:
    cap = Rect(0, 0, _cap_width(canvas.layout, key), _cap_height(canvas.layout))
    cap.midright = inside.midright
    if inside.height > canvas.layout.px_down(_WITH_A_PICTURE):
        cap.top = inside.top + canvas.layout.px(_PADDING)
    canvas.box(cap, fill, 6)
    canvas.text(key_label(key), cap.center, _CAP, ink, "center")
    return cap.width + canvas.layout.px(_SPACING)


def _draw_switch(canvas: Canvas, inside: Rect, on: bool) -> int:
    px = canvas.layout.px
    track = Rect(0, 0, px(50), px(28))
    track.midright = inside.midright
    canvas.box(track, GOLD if on else canvas.theme.well, 14, None if on else canvas.theme.edge)
    knob = (track.right - track.height / 2 if on else track.left + track.height / 2), track.centery
    canvas.icon("dot", knob, 22, DARK_TEXT if on else canvas.theme.soft_text)
    if on:
        canvas.icon("tick", knob, 13, GOLD)
    return track.width + px(_SPACING)


def _cap_height(layout: Layout) -> int:
    return layout.type_px(_CAP) + layout.px(9)


def _cap_width(layout: Layout, key: str) -> int:
    return max(
        _cap_height(layout),
        lettering.text_width(key_label(key), layout.type_px(_CAP), "Semibold") + layout.px(12),
    )


def _natural_width(layout: Layout, button: Button) -> int:
    cap = _cap_width(layout, button.key) + layout.px(_SPACING) if button.key else 0
    return (
        lettering.text_width(button.label, layout.type_px(_LABEL), "Semibold") + cap + 2 * layout.px(_PADDING)
    )
