"""The picture on each of the title's ways in."""

from datetime import date

from pygame import Rect

from gaps.core.medals import Medal
from gaps.ui.pages.card_strip import draw_strip
from gaps.ui.render import lettering
from gaps.ui.render.canvas import Canvas, reused
from gaps.ui.style.theme import DARK_TEXT, GOLD, HEATS, NIGHT, PINK, WHITE
from gaps.ui.widgets import medal

_BARS = (2, 3, 5, 4, 7, 6, 9, 8, 10)


@reused
def arcade(canvas: Canvas, area: Rect) -> None:
    px = canvas.layout.px
    canvas.box(area, NIGHT.panel, 9, PINK, 2)
    inside = area.inflate(-px(24), -px(20))
    across, up = inside.width / len(_BARS), inside.height / max(_BARS)
    for bar, lamps in enumerate(_BARS):
        for lamp in range(lamps):
            rect = Rect(inside.left + bar * across + px(2), 0, across - px(4), up * 0.7)
            rect.bottom = round(inside.bottom - lamp * up)
            canvas.box(rect, HEATS[lamp // 2], 2)
    canvas.image(
        lettering.outlined("×5", px(54), PINK, DARK_TEXT), (inside.left + px(36), inside.top + px(24))
    )


@reused
def classic(canvas: Canvas, area: Rect) -> None:
    canvas.box(area, canvas.theme.well, 9)
    draw_strip(canvas, "*2H *3H [4H]", area.inflate(0, -canvas.layout.px(36)), centred=True)


def daily(today: date, earned: Medal | None, canvas: Canvas, area: Rect) -> None:
    px = canvas.layout.px
    canvas.box(area, canvas.theme.well, 9)
    leaf = Rect(0, 0, px(104), px(102))
    leaf.center = area.center
    canvas.box(leaf, canvas.inks["H"], 10)
    page = Rect(leaf.left, leaf.top + px(26), leaf.width, leaf.height - px(26))
    canvas.box(page, WHITE, 8)
    for x in (leaf.left + px(26), leaf.right - px(26)):
        canvas.icon("dot", (x, leaf.top + px(13)), 10, WHITE)
    canvas.image(lettering.line(str(today.day), px(62), DARK_TEXT, "Black"), page.center)
    if earned is not None:
        medal.draw(canvas, earned, (leaf.right + px(8), leaf.bottom - px(14)), 46)


@reused
def puzzles(canvas: Canvas, area: Rect) -> None:
    px = canvas.layout.px
    canvas.box(area, canvas.theme.well, 9)
    for side, size, drop in ((-1, 58, 12), (1, 58, 12), (0, 84, -4)):
        canvas.icon(
            "star", (area.centerx + side * px(74), area.centery + drop * canvas.layout.unit), size, GOLD
        )
