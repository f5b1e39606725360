"""How a button looks. Larger text never leaves any of its words less room."""

from typing import NamedTuple

from pygame import Rect

from gaps.ui.render import lettering
from gaps.ui.render.canvas import Canvas, reused
from gaps.ui.style.theme import BLACK, DARK_TEXT, GOLD, LIT, WHITE, Colour, mix
from gaps.ui.widgets.buttons import (
    LABEL,
    PADDING,
    SPACING,
    TIGHT_PADDING,
    Button,
    Style,
    cap_size,
    cap_type,
    content_width,
    fitting_type,
)

_MAIN_TITLE, _TITLE, _DETAIL = 30, 21, 17  # the main button's, which is in gold, and any other's
_LEAST_TITLE, _LEADING = 25, 1.15  # a detail leaves room for a title this large, whatever the setting
_LIP = 3  # the thickness of a button, as of a card
_LARGE_TILE = 150  # a picture this high has a heading under it, and a lower one a label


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
    _draw(canvas, rect, words, button.style, hovered, focused)
    if picture:
        area = Rect(rect.topleft, (rect.width, layout.px_down(picture.height)))
        picture.draw(canvas, area.inflate(-2 * layout.px(10), -layout.px(10)).move(0, layout.px(5)))


@reused
def _draw(canvas: Canvas, rect: Rect, words: _Words, style: Style, hovered: bool, focused: bool) -> None:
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

    inside, cap_fill = rect.inflate(-2 * px(PADDING), 0), mix(fill, BLACK, 0.2)
    if words.below:
        _draw_tile(canvas, rect, words, cap_fill, ink, soft_ink)
    elif style in (Style.SWITCH_ON, Style.SWITCH_OFF):
        inside.width -= _draw_switch(canvas, inside, style is Style.SWITCH_ON)
        _draw_two_lines(canvas, inside, words, ink, soft_ink)
    elif words.detail:
        if words.cap:
            _draw_cap(canvas, inside, words.cap, canvas.layout.type_px(LABEL), cap_fill, ink)
            inside.width -= cap_size(words.cap, px(_LEAST_TITLE))[0] + px(SPACING / 2)
        _draw_two_lines(canvas, inside, words, ink, soft_ink)
    else:
        _draw_one_line(canvas, rect, words, cap_fill, ink)


def _draw_one_line(canvas: Canvas, rect: Rect, words: _Words, cap_fill: Colour, ink: Colour) -> None:
    layout = canvas.layout
    room = rect.width - 2 * layout.px(TIGHT_PADDING)
    size = fitting_type(layout, ((words.label, words.cap),), room)
    inside = Rect(0, 0, content_width(words.label, words.cap, size), rect.height)
    inside.center = rect.center
    label = lettering.line(words.label, size, ink, "Semibold")
    if words.cap:
        _draw_cap(canvas, inside, words.cap, size, cap_fill, ink)
    canvas.image(label, inside.midleft, "midleft", shows=words.label)


def _draw_two_lines(canvas: Canvas, inside: Rect, words: _Words, ink: Colour, soft_ink: Colour) -> None:
    layout, px = canvas.layout, canvas.layout.px
    if not words.detail:
        canvas.text(words.label, inside.midleft, LABEL, ink, widest=inside.width + 1)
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
        _draw_cap(canvas, corner, words.cap, layout.type_px(LABEL), cap_fill, ink)


def _draw_cap(canvas: Canvas, inside: Rect, name: str, label_size: int, fill: Colour, ink: Colour) -> None:
    cap = Rect((0, 0), cap_size(name, label_size))
    cap.midright = inside.midright
    canvas.box(cap, fill, 6)
    canvas.image(lettering.line(name, cap_type(label_size), ink, "Semibold"), cap.center, shows=name)


def _draw_switch(canvas: Canvas, inside: Rect, on: bool) -> int:
    """Draw a switch at the right, and return the width that it takes."""
    px = canvas.layout.px
    track = Rect(0, 0, px(50), px(28))
    track.midright = inside.midright
    canvas.box(track, GOLD if on else canvas.theme.well, 14, None if on else canvas.theme.edge)
    knob = (track.right - track.height / 2 if on else track.left + track.height / 2), track.centery
    canvas.icon("dot", knob, 22, DARK_TEXT if on else canvas.theme.soft_text)
    if on:
        canvas.icon("tick", knob, 13, GOLD)
    return track.width + px(SPACING)
