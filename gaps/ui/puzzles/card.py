"""The panel for a solved puzzle."""

from abc import ABC, abstractmethod

from gaps.language import tr
from gaps.ui.render.canvas import Canvas
from gaps.ui.style.layout import Layout
from gaps.ui.style.theme import GOLD
from gaps.ui.widgets.buttons import Button, button_for, tile
from gaps.ui.widgets.commands import Command


class SolvedCard(ABC):
    def __init__(self, name: str, news: str) -> None:
        self._name, self._news = name, news

    @abstractmethod
    def read_middle(self) -> list[str]: ...

    @abstractmethod
    def draw_middle(self, canvas: Canvas, counted: float) -> None:
        """From 275 to 440 down the page."""

    def place(self, layout: Layout, ways_on: list[Command]) -> list[Button]:
        return tile(layout, layout.box(308, self._foot, 584, 52), list(map(button_for, ways_on)))

    def read_out(self) -> list[str]:
        return [part for part in (tr("Solved!"), self._name, *self.read_middle(), self._news) if part]

    def draw(self, canvas: Canvas, counted: float) -> None:
        canvas.panel(canvas.layout.box(280, 166, 640, self._foot - 86))
        canvas.label(tr("Solved!"), 600, 212, 46, 580, GOLD, "center", "Black")
        canvas.label(self._name, 600, 252, 18, 580, canvas.theme.soft_text, "center")
        self.draw_middle(canvas, counted)
        if self._news:
            canvas.label(self._news, 600, 458, 20, 600, GOLD, "center")

    @property
    def _foot(self) -> int:
        return 488 if self._news else 452
