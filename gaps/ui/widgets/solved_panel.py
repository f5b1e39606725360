"""The panels for a solved puzzle: its stars, or what it did for the rating."""

from abc import ABC, abstractmethod

from gaps.core.stars import Stars
from gaps.language import number, tr, trn
from gaps.play.puzzle_playthrough import PuzzlePlaythrough
from gaps.play.wording import puzzles as words
from gaps.ui.render.canvas import Canvas
from gaps.ui.style import timing
from gaps.ui.style.layout import Layout, Point
from gaps.ui.style.theme import GOLD, GOOD
from gaps.ui.widgets.buttons import Button, button_for, tile
from gaps.ui.widgets.commands import Command


def draw_stars(canvas: Canvas, stars: Stars, centre: Point, size: float) -> None:
    """Draw three stars in a row, with as many in gold as were earned."""
    for index in range(len(words.STARS)):
        at = centre[0] + (index - 1) * size * 1.1 * canvas.layout.unit, centre[1]
        canvas.icon("star", at, size, GOLD if index < len(stars) else canvas.theme.edge)


class SolvedPanel(ABC):
    """The frame of both panels. `news` is of any feat that the puzzle earned."""

    def __init__(self, playthrough: PuzzlePlaythrough, news: str) -> None:
        self._playthrough, self._name, self._news = playthrough, words.name(playthrough), news
        self._foot = 488 if news else 452

    @abstractmethod
    def read_middle(self) -> list[str]:
        """Return what `draw_middle` shows, in words."""

    @abstractmethod
    def draw_middle(self, canvas: Canvas, counted: float) -> None:
        """Draw from 275 to 440 down the page."""

    def place(self, layout: Layout, ways_on: list[Command]) -> list[Button]:
        return tile(layout, layout.box(308, self._foot, 584, 52), list(map(button_for, ways_on)))

    def read_out(self) -> list[str]:
        return [part for part in (tr("Solved!"), self._name, *self.read_middle(), self._news) if part]

    def draw(self, canvas: Canvas, counted: float) -> None:
        canvas.panel(canvas.layout.box(280, 166, 640, self._foot - 86))
        canvas.label(tr("Solved!"), 600, 212, 46, 580, GOLD, "center", "Black")
        canvas.label(self._name, 600, 256, 19, 580, canvas.theme.soft_text, "center")
        self.draw_middle(canvas, counted)
        canvas.label(self._news, 600, 458, 20, 600, GOLD, "center")


class StarsPanel(SolvedPanel):
    """Awards the stars of a chapter's puzzle."""

    def read_middle(self) -> list[str]:
        earned = [tr(label) for star, label in words.STARS.items() if star in self._playthrough.stars]
        return [trn("{n} star", "{n} stars", len(earned)), *earned[1:]]

    def draw_middle(self, canvas: Canvas, counted: float) -> None:
        layout, soft, stars = canvas.layout, canvas.theme.soft_text, self._playthrough.stars
        for index, (star, label) in enumerate(words.STARS.items()):
            x = 600 + (index - 1) * 170
            canvas.icon("star", layout.at(x, 334), 96, canvas.theme.button)
            if star in stars and (grown := timing.progress(counted, index * 0.33, 0.33)):
                canvas.icon("star", layout.at(x, 334), 8 * round(12 * timing.overshoot(grown)), GOLD)
            said = tr(label if star in stars else words.MISSED[star])
            canvas.label(said, x, 406, 20, 160, None if star in stars else soft, "center")


class RatingPanel(SolvedPanel):
    """Counts the rating up, or says what the puzzle counted for if there is no rise to show."""

    def read_middle(self) -> list[str]:
        return [words.on_solving(self._playthrough)]

    def draw_middle(self, canvas: Canvas, counted: float) -> None:
        layout, soft, playthrough = canvas.layout, canvas.theme.soft_text, self._playthrough
        if playthrough.was_missed or not playthrough.shows_rating:
            canvas.icon("tick", layout.at(600, 326), 64, soft if playthrough.was_missed else GOOD)
            area = layout.box(308, 372, 584, 66)
            canvas.paragraph(words.on_solving(playthrough), area, 21, canvas.theme.text, centred=True)
            return
        before, after = playthrough.before, playthrough.rating
        rising = round(before.points + (after.points - before.points) * counted)
        canvas.label(tr("YOUR RATING"), 600, 314, 16, 300, soft, "center")
        figure = canvas.label(number(rising), 600, 366, 76, 300, None, "center", "Black")
        change = words.change_text(before, after)
        canvas.text(change, (figure.right + layout.px(16), figure.centery), 32, GOLD, weight="Bold")
