"""Where things go. Sizes are in units: the window always holds a stage of 1200 by 750 of them."""

from __future__ import annotations

import math
from typing import NamedTuple

from pygame import Rect

from gaps.core.moves import ROWS, cell_at, row_and_column
from gaps.core.shape import FULL, Shape

Point = tuple[float, float]
Size = tuple[int, int]

SMALLEST_WINDOW = (800, 500)
STAGE_WIDTH, STAGE_HEIGHT = 1200, 750
_MARGIN, _HEADER, _STATUS, _BAR = 22, 82, 42, 62
_ROW_PITCH = 1.44  # in column pitches
_SQUATTEST_ROW_PITCH, _TALLEST_ROW_PITCH = 1.27, 1.56


def place_of(cell: int) -> Point:
    """A cell in table space, (column, row). Motion happens there, so a resize cannot upset it."""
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
    def across(cls, area: Rect, shape: Shape) -> Grid:
        pitch = area.width / shape.columns
        return cls(area.left, area.top, pitch, pitch * _ROW_PITCH, shape.columns)

    @property
    def card_size(self) -> Size:
        return max(4, round(self.pitch_x * 0.925)), max(4, round(self.pitch_y - self.pitch_x * 0.135))

    @property
    def area(self) -> Rect:
        return Rect(self.left, self.top, self.pitch_x * self.columns, self.pitch_y * ROWS)

    def pixel(self, place: Point) -> Point:
        return self.left + (place[0] + 0.5) * self.pitch_x, self.top + (place[1] + 0.5) * self.pitch_y

    def place(self, pixel: Point) -> Point:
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
    def __init__(self, size: Size) -> None:
        self.size = width, height = size
        self.window = Rect((0, 0), size)
        self.unit = unit = min(width / STAGE_WIDTH, height / STAGE_HEIGHT)
        self._stage_corner = (width - STAGE_WIDTH * unit) / 2, (height - STAGE_HEIGHT * unit) / 2

        row_room = (height - (_HEADER + _STATUS + _BAR) * unit) / ROWS
        pitch_x = min((width - 2 * _MARGIN * unit) / FULL.columns, row_room / _ROW_PITCH)
        pitch_y = min(row_room, pitch_x * _TALLEST_ROW_PITCH)
        top = (row_room - pitch_y) * ROWS / 2
        corner = (width - pitch_x * FULL.columns) / 2, top + _HEADER * unit
        self._full = Grid(*corner, pitch_x, pitch_y, FULL.columns)

        table = self._full.area.inflate(self._full.card_size[0] - pitch_x, 0)
        self.header = Rect(table.left, top, table.width, _HEADER * unit)
        self.status = Rect(table.left, table.bottom, table.width, _STATUS * unit)
        self.bar = Rect(table.left, self.status.bottom + self.px(2), table.width, self.px(44))

    def grid(self, shape: Shape) -> Grid:
        """The cards of a shorter table grow into the room that the missing columns leave."""
        full = self._full
        pitch_x = min(full.pitch_x * FULL.columns / shape.columns, full.pitch_y / _SQUATTEST_ROW_PITCH)
        return Grid(
            (self.size[0] - pitch_x * shape.columns) / 2, full.top, pitch_x, full.pitch_y, shape.columns
        )

    def px(self, units: float) -> int:
        return int(units * self.unit + 0.5) or 1

    def at(self, x: float, y: float) -> Point:
        """A point on the stage."""
        return self._stage_corner[0] + x * self.unit, self._stage_corner[1] + y * self.unit

    def box(self, x: float, y: float, width: float, height: float) -> Rect:
        """A rectangle on the stage."""
        left, top = self.at(x, y)
        return Rect(round(left), round(top), self.px(width), self.px(height))
