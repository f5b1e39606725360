"""A line and bars, each against a scale."""

import math
from collections.abc import Sequence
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
_SCALE_ROOM = 58


class Chart(NamedTuple):
    """Its place on the stage, with the figures of its scale."""

    left: float
    top: float
    width: float
    height: float

    def line(self, canvas: Canvas, values: Sequence[int], colour: Colour) -> None:
        low, high = min(values) // 100 * 100, (max(values) // 100 + 1) * 100
        self._scale(canvas, low, high)
        count = min(len(values), _MOST_POINTS)
        shown = (values[round(n * (len(values) - 1) / (count - 1))] for n in range(count))
        self._curve(canvas, [(value - low) / (high - low) for value in shown], colour)

    def bars(
        self, canvas: Canvas, values: Sequence[int], best: int, colour: Colour, best_colour: Colour
    ) -> None:
        step = 2 * 10 ** max(0, len(str(max(values))) - 2)
        high = math.ceil(max(values) / step) * step
        self._scale(canvas, 0, high)
        self._columns(canvas, [(value / high, best_colour if value == best else colour) for value in values])

    def sketch_line(self, canvas: Canvas) -> None:
        """A faint likeness of what will be here."""
        self._curve(canvas, [0.1, 0.3, 0.22, 0.45, 0.38, 0.6, 0.52, 0.7, 0.66, 0.9], canvas.theme.button, 0)

    def sketch_bars(self, canvas: Canvas) -> None:
        heights = (0.15, 0.3, 0.22, 0.42, 0.36, 0.55, 0.48, 0.72, 0.62, 0.9)
        self._columns(canvas, [(height, canvas.theme.button) for height in heights], 0)

    def _scale(self, canvas: Canvas, low: int, high: int) -> None:
        theme = canvas.theme
        for share in (0, 0.5, 1):
            y, figure = self.top + self.height * (1 - share), number(round(low + (high - low) * share))
            canvas.label(
                figure, self.left + _SCALE_ROOM - 6, y, 15, _SCALE_ROOM + 8, theme.soft_text, "midright"
            )
            canvas.box(
                canvas.layout.box(self.left + _SCALE_ROOM, y, self.width - _SCALE_ROOM, 1), theme.button, 1
            )

    def _curve(self, canvas: Canvas, heights: list[float], colour: Colour, indent: int = _SCALE_ROOM) -> None:
        area = canvas.layout.box(self.left + indent, self.top, self.width - indent, self.height)
        wash = mix(canvas.theme.panel, colour, 0.6)
        canvas.image(_curve(tuple(heights), area.size, canvas.layout.px(3), colour, wash), area.center)

    def _columns(
        self, canvas: Canvas, bars: list[tuple[float, Colour]], indent: int = _SCALE_ROOM + 4
    ) -> None:
        pitch = (self.width - indent) / max(len(bars), MOST_BARS // 2)
        floor = round(canvas.layout.at(0, self.top + self.height)[1])
        for index, (share, colour) in enumerate(bars):
            bar = canvas.layout.box(
                self.left + indent + index * pitch, 0, pitch * 0.74, max(3, self.height * share)
            )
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
