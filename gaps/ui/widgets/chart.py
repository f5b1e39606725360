"""The one chart: values over time, as a line or as bars, between two figures."""

import math
from collections.abc import Sequence
from statistics import median_low

from pygame import Rect

from gaps.language import number
from gaps.ui.render import shapes
from gaps.ui.render.canvas import Canvas
from gaps.ui.style.theme import Colour

_MOST_POINTS, _MOST_BARS = 120, 30
_MOST_SPREAD = 8


def draw_line(canvas: Canvas, area: Rect, values: Sequence[float], colour: Colour) -> None:
    """Draw two or more values as a line, thinned out evenly if there are very many."""
    count, step = min(len(values), _MOST_POINTS), 100 if max(values) > 100 else 10
    low, high = int(min(values) // step * step), math.ceil(max(values) / step) * step
    high = max(high, low + step)
    shown = (values[round(n * (len(values) - 1) / (count - 1))] for n in range(count))
    plot = _draw_scale(canvas, area, low, high)
    points = tuple(
        (plot.width * n / (count - 1), plot.height * (high - value) / (high - low))
        for n, value in enumerate(shown)
    )
    canvas.image(shapes.curves((points,), plot.size, canvas.layout.px(3), colour), plot.center)
    canvas.icon("dot", (plot.right, plot.top + points[-1][1]), 12, colour)


def draw_bars(canvas: Canvas, area: Rect, values: Sequence[int], best: int, colour: Colour) -> None:
    """Draw the latest values as bars, in colour where they reach `best`.

    Where the best would dwarf the rest, the scale goes up in powers of ten.
    """
    values = values[-_MOST_BARS:]
    is_steep = best > max(1000, _MOST_SPREAD * median_low(values)) and min(values) > 0
    low = 10 ** math.ceil(math.log10(min(values)) - 1) if is_steep else 0
    plot = _draw_scale(canvas, area, low, best)
    pitch = plot.width / max(len(values), _MOST_BARS // 2)
    for index, value in enumerate(values):
        share = math.log(value / low, best / low) if is_steep else min(1, value / best)
        bar = Rect(plot.left + (index + 0.15) * pitch, 0, pitch * 0.7, max(2, plot.height * share))
        canvas.box(bar.move_to(bottom=plot.bottom), colour if value >= best else canvas.theme.edge, 3)


def _draw_scale(canvas: Canvas, area: Rect, low: int, high: int) -> Rect:
    """Draw the top and bottom lines with their figures, and return the room between them."""
    px, theme = canvas.layout.px, canvas.theme
    room = px(10 * len(number(high)))
    plot = Rect(area.left + room + px(8), area.top, area.width - room - px(8), area.height)
    for figure, y in ((high, area.top), (low, area.bottom)):
        canvas.text(
            number(figure), (area.left + room, y), 15, theme.soft_text, "midright", widest=room + px(8)
        )
        canvas.box(Rect(plot.left, y, plot.width, px(1)), theme.button, 1)
    return plot
