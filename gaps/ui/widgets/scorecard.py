"""The panel of figures at the end of a game."""

from pygame import Rect

from gaps.core.attempt import Attempt
from gaps.play.wording import results as wording
from gaps.play.wording.names import clock
from gaps.ui.render import card_art
from gaps.ui.render.canvas import Canvas
from gaps.ui.style.layout import Layout, Point
from gaps.ui.style.theme import GOLD
from gaps.ui.widgets.buttons import Button, button_for, tile
from gaps.ui.widgets.commands import Command

_PANEL = (235, 180, 730, 390)
_BUTTON_ROW = (263, 496, 674, 50)


class Scorecard:
    def __init__(self, attempt: Attempt, subtitle: str, bests: frozenset[str]) -> None:
        self._attempt = attempt
        self._result = attempt.outcome()
        self._subtitle = subtitle
        self._bests = bests

    def place(self, layout: Layout, ways_on: list[Command]) -> list[Button]:
        return tile(layout, layout.box(*_BUTTON_ROW), list(map(button_for, ways_on)))

    def draw(self, canvas: Canvas, counted: float) -> None:
        """`counted` runs from 0 to 1 as the score and the home runs count up."""
        layout, attempt, result = canvas.layout, self._attempt, self._result
        shape = attempt.game.board.shape
        soft, room = canvas.theme.soft_text, layout.px(680)
        canvas.panel(layout.box(*_PANEL))
        canvas.text(
            wording.headline(result, shape, attempt.help),
            layout.at(600, 220),
            46,
            GOLD if result.won else None,
            "center",
            "Black",
        )
        canvas.text(self._subtitle, layout.at(600, 259), 18, soft, "center", widest=room)
        if result.won:
            total = f"{round(result.score * counted):,}"
            right = canvas.text(total, layout.at(600, 304), 56, None, "center", "Black").right
            self._draw_best(canvas, "score", (right + layout.px(74), layout.at(0, 306)[1]))
            canvas.text(
                wording.winning_score(result.score, shape), layout.at(600, 345), 17, soft, "center", "Regular"
            )
        else:
            self._draw_runs(canvas, counted)
        self._draw_figures(canvas)
        canvas.text(wording.help_taken(attempt.help), layout.at(600, 470), 18, soft, "center", widest=room)

    def _draw_runs(self, canvas: Canvas, counted: float) -> None:
        """Each row as twelve slots, filled as far as its home run got."""
        layout, board = canvas.layout, self._attempt.game.board
        for row, run in enumerate(board.runs):
            left, top = 440, 287 + row * 20
            if run and (two := board.row(row)[0]):
                canvas.image(card_art.suit(two.suit, layout.px(15), GOLD), layout.at(left - 16, top + 7))
            for slot in range(board.shape.full_run):
                colour = GOLD if slot < run * counted else canvas.theme.button
                canvas.box(Rect(layout.at(left + slot * 20, top), (layout.px(17), layout.px(14))), colour, 3)
        canvas.text(f"{board.home} of {len(board.shape.cards)}", layout.at(696, 312), 28, weight="Bold")
        canvas.text("cards home", layout.at(696, 340), 17, canvas.theme.soft_text)

    def _draw_figures(self, canvas: Canvas) -> None:
        result, taken = self._result, self._attempt.help
        figures = {} if result.won else {"score": f"{result.score:,}"}
        figures |= {
            "time": clock(result.seconds),
            "moves": f"{result.moves:,}",
            "rounds": str(result.rounds),
            "hints": str(taken.hints),
            "undos": str(taken.undos),
        }
        for index, (name, value) in enumerate(figures.items()):
            x = 600 + (index - (len(figures) - 1) / 2) * 660 / len(figures)
            canvas.text(value, canvas.layout.at(x, 405), 30, None, "center", "Bold")
            label = name.removesuffix("s" if value == "1" else "").upper()
            canvas.text(label, canvas.layout.at(x, 434), 14, canvas.theme.soft_text, "center")
            self._draw_best(canvas, name, canvas.layout.at(x, 376))

    def _draw_best(self, canvas: Canvas, figure: str, at: Point) -> None:
        if figure in self._bests:
            label = canvas.text("Personal best", (at[0] + canvas.layout.px(9), at[1]), 16, GOLD, "center")
            canvas.icon("star", (label.left - canvas.layout.px(11), label.centery), 15, GOLD)
