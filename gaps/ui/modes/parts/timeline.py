"""A game as a strip: tall and green while a round is winnable, thin and red once it is lost."""

from pygame import Rect

from gaps.language import tr
from gaps.solver.rounds import RoundReport
from gaps.ui.render.canvas import Canvas
from gaps.ui.style.layout import Layout
from gaps.ui.style.theme import DARK_TEXT, GOOD, WARNING, WHITE

LOST = (238, 96, 96)
_LABELLED_FROM = 70  # units


def strip(layout: Layout) -> Rect:
    header = layout.header
    return Rect(header.left, header.centery - layout.px(5), header.width, layout.px(22))


def place_at(layout: Layout, x: float, last: int) -> int:
    area = strip(layout)
    return min(max(int((x - area.left) / area.width * (last + 1)), 0), last)


def draw(canvas: Canvas, rounds: tuple[RoundReport, ...], place: int) -> None:
    area, px, theme = strip(canvas.layout), canvas.layout.px, canvas.theme

    def x(at: float) -> int:
        return round(area.left + area.width * at / (rounds[-1].last + 1))

    for report in rounds:
        end = report.last + 1
        doubt_from = report.first if report.last_winnable is None else report.last_winnable + 1
        lost_from = end if report.first_lost is None else report.first_lost
        right = x(end) if report is rounds[-1] else x(end) - px(6)
        whole = Rect(x(report.first), area.top, right - x(report.first), area.height)
        canvas.box(whole, theme.well, 4)
        stretches = (
            (report.first, doubt_from, GOOD, 22),
            (doubt_from, lost_from, theme.edge, 12),
            (lost_from, end, LOST, 6),
        )
        for start, stop, colour, height in stretches:
            bar = Rect(x(start), area.bottom - px(height), min(x(stop), right) - x(start), px(height))
            canvas.box(bar, colour, 3)
        if whole.width >= px(_LABELLED_FROM):
            label = tr("Round {n}", n=report.number)
            canvas.text(label, (whole.left, area.bottom + px(13)), 15, theme.soft_text, widest=whole.width)
    head = Rect(0, 0, px(6), area.height + px(10))
    head.center = x(place + 0.5), area.centery - px(2)
    canvas.box(head, WHITE, 3, DARK_TEXT)
    for mistake in filter(None, (report.mistake for report in rounds)):
        at = x(mistake.place + 1) + px(13), area.top + px(6)
        canvas.icon("dot", at, 20, WARNING)
        canvas.icon("cross" if mistake.proved else "dash", at, 11, DARK_TEXT)
