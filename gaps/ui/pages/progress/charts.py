"""A line and bars, each against a scale."""

from __future__ import annotations

import math
from collections.abc import Sequence
from statistics import median_low
from typing import NamedTuple

from pygame import Surface

from gaps.language import number
from gaps.ui.render import shapes
from gaps.ui.render.canvas import Canvas
from gaps.ui.render.image_cache import cached
from gaps.ui.style.layout import Size
from gaps.ui.style.theme import Colour, hex_code, mix

MOST_BARS = 20
_MOST_POINTS = 120
_DIGIT = 9  # its width
_MOST_SPREAD = 8


class Chart(NamedTuple):
    """Its place on the page, with the figures of its scale."""

    left: float
    top: float
    width: float
    height: float

    def line(self, canvas: Canvas, values: Sequence[int], colour: Colour) -> None:
        low, high = min(values) // 100 * 100, (max(values) // 100 + 1) * 100
        count = min(len(values), _MOST_POINTS)
        shown = (values[round(n * (len(values) - 1) / (count - 1))] for n in range(count))
        plot = self._scaled(canvas, (low, (low + high) // 2, high))
        plot._curve(canvas, [(value - low) / (high - low) for value in shown], colour)

    def bars(
        self, canvas: Canvas, values: Sequence[int], best: int, colour: Colour, best_colour: Colour
    ) -> None:
        """Where one would dwarf the rest, the scale goes up in powers of ten."""
        if max(values) > _MOST_SPREAD * median_low(values):
            top = math.ceil(math.log10(max(values)))
            half = min(top // 2, math.ceil((top - math.log10(min(values))) / 2)) or 1
            marks = [round(10 ** (top - steps * half)) for steps in (2, 1, 0)]
            heights = [1 - (top - math.log10(value)) / (2 * half) for value in values]
        else:
            step = 2 * 10 ** max(0, len(str(max(values))) - 2)
            high = math.ceil(max(values) / step) * step
            marks, heights = [0, high // 2, high], [value / high for value in values]
        colours = (best_colour if value == best else colour for value in values)
        self._scaled(canvas, marks)._columns(canvas, list(zip(heights, colours, strict=True)))

    def empty(self, canvas: Canvas) -> None:
        for share in (0, 0.25, 0.5, 0.75, 1):
            y = self.top + self.height * share
            canvas.box(canvas.layout.box(self.left, y, self.width, 1), canvas.theme.button, 1)

    def _scaled(self, canvas: Canvas, marks: Sequence[int]) -> Chart:
        """Draws the scale, and returns the room that it leaves."""
        figures = list(map(number, marks))
        room = _DIGIT * max(map(len, figures))
        plot = self._replace(left=self.left + room + 6, width=self.width - room - 6)
        for index, figure in enumerate(figures):
            y = self.top + self.height * (1 - index / (len(figures) - 1))
            canvas.label(figure, self.left + room, y, 15, room + 8, canvas.theme.soft_text, "midright")
            canvas.box(canvas.layout.box(plot.left, y, plot.width, 1), canvas.theme.button, 1)
        return plot

    def _curve(self, canvas: Canvas, heights: Sequence[float], colour: Colour) -> None:
        area, wash = canvas.layout.box(*self), mix(canvas.theme.panel, colour, 0.6)
        canvas.image(_curve(tuple(heights), area.size, canvas.layout.px(3), colour, wash), area.center)

    def _columns(self, canvas: Canvas, bars: list[tuple[float, Colour]]) -> None:
        pitch = self.width / max(len(bars), MOST_BARS // 2)
        floor = round(canvas.layout.at(0, self.top + self.height)[1])
        for index, (share, colour) in enumerate(bars):
            left = self.left + (index + 0.13) * pitch
            bar = canvas.layout.box(left, 0, pitch * 0.74, max(3, self.height * share))
            bar.bottom = floor
            canvas.box(bar, colour, 3)


@cached
def _curve(heights: tuple[float, ...], size: Size, line: int, colour: Colour, wash: Colour) -> Surface:
    """It has a margin, for the dot at its end."""
    (width, height), margin = size, 2 * line
    points = [
        (margin + width * n / (len(heights) - 1), margin + height * (1 - y)) for n, y in enumerate(heights)
    ]
    path, (x, y) = "M" + "L".join(f"{x:.1f} {y:.1f}" for x, y in points), points[-1]
    whole, ink = (width + 2 * margin, height + 2 * margin), hex_code(colour)
    return shapes.rasterise(
        f'<svg width="{whole[0]}" height="{whole[1]}">'
        f'<path d="{path}V{margin + height}H{margin}Z" fill="{hex_code(wash)}" opacity="0.25"/>'
        f'<path d="{path}" fill="none" stroke="{ink}" stroke-width="{line}" stroke-linejoin="round"/>'
        f'<circle cx="{x}" cy="{y}" r="{margin}" fill="{ink}"/></svg>',
        whole,
    )
