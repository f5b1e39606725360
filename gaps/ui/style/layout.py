"""Where things go. Sizes are in units: the window always holds a page of 1200 by 750 of them.

A window that is taller than the page stretches it, so places and boxes may grow more in height than `px`.
"""

import math
from typing import NamedTuple, Self

from pygame import Rect

from gaps.core.moves import ROWS, cell_at, row_and_column
from gaps.core.shape import FULL, Shape
from gaps.ui.style.timing import progress

Point = tuple[float, float]
Size = tuple[int, int]

SMALLEST_WINDOW = (800, 500)
STAGE_WIDTH, STAGE_HEIGHT = 1200, 750
_MARGIN, _HEADER, _STATUS, _BAR = 22, 90, 42, 64
_HEADROOM = 10  # of the header, kept clear
_ROW_PITCH = 1.44  # in column pitches
_SQUATTEST_ROW_PITCH, _TALLEST_ROW_PITCH = 1.27, 2.6
_TALLEST_CARD = 1.85
_MOST_STRETCH = 1.8
# Units added to a size of type: all of them to fine print, and none to a heading.
_LIFT_WHEN_SMALL, _LIFT_WHEN_ASKED, _MOST_LIFT = 4.0, 5.5, 8.0
_FINE_PRINT, _HEADING = 15, 44


def place_of(cell: int) -> Point:
    """Return a cell in table space, (column, row). Motion happens there, so a resize cannot upset it."""
    row, column = row_and_column(cell)
    return column, row


class Grid(NamedTuple):
    """Maps table space to pixels."""

    left: float
    top: float
    pitch_x: float
    pitch_y: float
    columns: int

    @classmethod
    def across(cls, area: Rect, shape: Shape) -> Self:
        """Return a grid as wide as an area."""
        pitch = area.width / shape.columns
        return cls(area.left, area.top, pitch, pitch * _ROW_PITCH, shape.columns)

    @property
    def card_size(self) -> Size:
        height = min(self.pitch_y - self.pitch_x * 0.135, self.pitch_x * _TALLEST_CARD)
        return max(4, round(self.pitch_x * 0.925)), max(4, round(height))

    @property
    def area(self) -> Rect:
        return Rect(self.left, self.top, self.pitch_x * self.columns, self.pitch_y * ROWS)

    def pixel(self, place: Point) -> Point:
        """Return the pixel at a place in table space."""
        return self.left + (place[0] + 0.5) * self.pitch_x, self.top + (place[1] + 0.5) * self.pitch_y

    def place(self, pixel: Point) -> Point:
        """Return the place in table space of a pixel."""
        return (pixel[0] - self.left) / self.pitch_x - 0.5, (pixel[1] - self.top) / self.pitch_y - 0.5

    def card_rect(self, place: Point) -> Rect:
        (x, y), (width, height) = self.pixel(place), self.card_size
        return Rect(round(x) - width // 2, round(y) - height // 2, width, height)

    def cell_rect(self, cell: int) -> Rect:
        return self.card_rect(place_of(cell))

    def cell_at(self, pixel: Point) -> int | None:
        column, row = (math.floor(value + 0.5) for value in self.place(pixel))
        return cell_at(row, column) if 0 <= column < self.columns and 0 <= row < ROWS else None


class Layout:
    """The page, the table and the strips round it, in the pixels of one window."""

    def __init__(self, size: Size, larger_text: bool = False, pixel_ratio: float = 1.0) -> None:
        self.size = width, height = size
        self.window = Rect((0, 0), size)
        self.unit = unit = min(width / STAGE_WIDTH, height / STAGE_HEIGHT)
        self._unit_down = down = min(height / STAGE_HEIGHT, unit * _MOST_STRETCH)
        self._stage_corner = (width - STAGE_WIDTH * unit) / 2, (height - STAGE_HEIGHT * down) / 2
        smallness = max(0, 1 - unit / pixel_ratio) / (1 - SMALLEST_WINDOW[0] / STAGE_WIDTH)
        self._lift = min(_MOST_LIFT, _LIFT_WHEN_SMALL * smallness + _LIFT_WHEN_ASKED * larger_text)

        row_room = (height - (_HEADER + _STATUS + _BAR) * down) / ROWS
        pitch_x = min((width - 2 * _MARGIN * unit) / FULL.columns, row_room / _ROW_PITCH)
        pitch_y = min(row_room, pitch_x * _TALLEST_ROW_PITCH)
        top = (row_room - pitch_y) * ROWS / 2
        corner = (width - pitch_x * FULL.columns) / 2, top + _HEADER * down
        self._full = Grid(*corner, pitch_x, pitch_y, FULL.columns)

        table = self._full.area.inflate(self._full.card_size[0] - pitch_x, 0)
        self.header = Rect(table.left, top + _HEADROOM * down, table.width, (_HEADER - _HEADROOM) * down)
        self.status = Rect(table.left, table.bottom, table.width, _STATUS * down)
        self.bar = Rect(table.left, self.status.bottom + self.px(2), table.width, round(44 * down))

    def grid(self, shape: Shape, above: float = 0, below: float = 0) -> Grid:
        """Return a table's grid, with units left free above and below. A short table has wider cards."""
        full, down = self._full, self._unit_down
        pitch_y = full.pitch_y - (above + below) * down / ROWS
        pitch_x = min(full.pitch_x * FULL.columns / shape.columns, pitch_y / _SQUATTEST_ROW_PITCH)
        return Grid(
            (self.size[0] - pitch_x * shape.columns) / 2,
            full.top + above * down,
            pitch_x,
            pitch_y,
            shape.columns,
        )

    def px(self, units: float) -> int:
        """Return a length in pixels, at least 1."""
        return int(units * self.unit + 0.5) or 1

    def px_down(self, units: float) -> int:
        """Return a height on the page, which a tall window stretches."""
        return int(units * self._unit_down + 0.5) or 1

    def type_px(self, units: float) -> int:
        """Return a size of type. Small type is made larger in a small window, and if the player asks."""
        return self.px(units + self._lift * progress(_HEADING, units, _HEADING - _FINE_PRINT))

    def at(self, x: float, y: float) -> Point:
        """Return the pixel at a point on the page."""
        return self._stage_corner[0] + x * self.unit, self._stage_corner[1] + y * self._unit_down

    def box(self, x: float, y: float, width: float, height: float) -> Rect:
        """Return the pixels of a rectangle on the page."""
        left, top = self.at(x, y)
        return Rect(round(left), round(top), self.px(width), self.px_down(height))
