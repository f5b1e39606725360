"""The panel of figures at the end of a game."""

from pygame import Rect

from gaps.core.attempt import Attempt
from gaps.core.medals import medal_of
from gaps.language import number, tr, trn
from gaps.play.wording import daily, names, spoken
from gaps.play.wording import results as wording
from gaps.store.settings import Settings
from gaps.store.statistics import DealBest
from gaps.ui.render import card_art
from gaps.ui.render.canvas import Canvas
from gaps.ui.style.layout import Layout, Point
from gaps.ui.style.theme import GOLD
from gaps.ui.widgets.buttons import Button, button_for, tile
from gaps.ui.widgets.commands import Command

_ROOM = 680
_ONE_LINE = 62  # characters of news


class Scorecard:
    """A finished game's headline, score and figures, with a star on each personal best."""

    def __init__(
        self,
        attempt: Attempt,
        settings: Settings,
        bests: frozenset[str],
        deal_best: DealBest | None,
        news: str,
    ) -> None:
        self._attempt, self._settings = attempt, settings
        self._result = attempt.outcome()
        self._bests, self._deal_best, self._news = bests, deal_best, news
        self._medal = medal_of(self._result, attempt.game.rules) if attempt.daily else None
        self._extra = 0 if not news else 34 if len(news) <= _ONE_LINE else 60

    def place(self, layout: Layout, ways_on: list[Command]) -> list[Button]:
        """Return the ways on from the game, as a row of buttons."""
        return tile(layout, layout.box(263, 496 + self._extra, 674, 50), list(map(button_for, ways_on)))

    def read_out(self) -> list[str]:
        attempt, result, shape = self._attempt, self._result, self._attempt.game.board.shape
        lines = [wording.headline(result, shape, attempt.help), names.game_name(attempt)]
        if self._medal is not None:
            lines.append(daily.medal_name(self._medal))
        figures = {
            "home": wording.cards_home(attempt.game.board),
            "score": trn("{n} point", "{n} points", result.score),
            "time": "" if self._settings.hide_clock else spoken.duration(result.seconds),
            "moves": trn("{n} move", "{n} moves", result.moves),
            "rounds": tr("Round {n}", n=result.rounds),
        }
        for name, figure in figures.items():
            lines.append(f"{figure} · {tr('Personal best')}" if figure and name in self._bests else figure)
        return [*lines, *self._notes(), self._news]

    def draw(self, canvas: Canvas, counted: float) -> None:
        """Draw the panel. `counted` runs from 0 to 1 as the score and the home runs count up."""
        attempt, result, soft = self._attempt, self._result, canvas.theme.soft_text
        shape = attempt.game.board.shape
        canvas.panel(canvas.layout.box(235, 180, 730, 390 + self._extra))
        headline = wording.headline(result, shape, attempt.help)
        canvas.label(headline, 600, 220, 46, 540, GOLD if result.won else None, "center", "Black")
        subtitle = [names.game_name(attempt)]
        if self._medal is not None:
            canvas.medal(self._medal, canvas.layout.at(912, 230), 62)
            subtitle = [names.rules_name(attempt.game.rules), daily.medal_name(self._medal)]
        canvas.label(" · ".join(subtitle), 600, 259, 18, 560, soft, "center")
        if result.won:
            total = canvas.label(
                number(round(result.score * counted)), 600, 304, 56, 300, None, "center", "Black"
            )
            self._draw_best(canvas, "score", (total.right + canvas.layout.px(84), total.centery))
            canvas.label(
                wording.winning_score(result.score, shape), 600, 345, 17, _ROOM, soft, "center", "Regular"
            )
        else:
            self._draw_runs(canvas, counted)
        self._draw_figures(canvas)
        canvas.label(" · ".join(self._notes()), 600, 470, 18, _ROOM, soft, "center")
        if self._news:
            canvas.paragraph(
                self._news, canvas.layout.box(260, 486, _ROOM, self._extra), 21, GOLD, centred=True
            )

    def _notes(self) -> list[str]:
        """Return the remarks on par, on help taken, and on earlier games of this deal."""
        best = self._deal_best and wording.against_best(self._result, self._deal_best)
        return list(
            filter(None, [daily.against_par(self._attempt), wording.help_taken(self._attempt.help), best])
        )

    def _draw_runs(self, canvas: Canvas, counted: float) -> None:
        """Draw each row as slots, filled as far as its home run got."""
        layout, board = canvas.layout, self._attempt.game.board
        left = 515 - 10 * board.shape.full_run  # so that the slots and their caption are centred together
        for row, run in enumerate(board.runs):
            top = 287 + row * 20
            if run and (head := board.row(row)[0]):
                canvas.image(card_art.suit(head.suit, layout.px(15), GOLD), layout.at(left - 16, top + 7))
            for slot in range(board.shape.full_run):
                colour = GOLD if slot < run * counted else canvas.theme.button
                canvas.box(Rect(layout.at(left + slot * 20, top), (layout.px(17), layout.px(14))), colour, 3)
        left += 20 * board.shape.full_run + 16
        canvas.label(wording.cards_home(board), left, 312, 26, 250, weight="Bold")
        if "home" in self._bests:
            canvas.label(tr("Your most cards home"), left, 342, 17, 250, GOLD)

    def _draw_figures(self, canvas: Canvas) -> None:
        result, taken, settings = self._result, self._attempt.help, self._settings
        figures = {
            "score": (number(result.score), tr("SCORE")),
            "time": (names.clock(result.seconds), tr("TIME")),
            "moves": (number(result.moves), trn("MOVE", "MOVES", result.moves)),
            "rounds": (number(result.rounds), trn("ROUND", "ROUNDS", result.rounds)),
            "undos": (number(taken.undos), trn("UNDO", "UNDOS", taken.undos)),
        }
        if result.won:
            del figures["score"]
        if settings.hide_clock:
            del figures["time"]
        room = 660 / len(figures)
        for index, (name, (value, label)) in enumerate(figures.items()):
            x = 600 + (index - (len(figures) - 1) / 2) * room
            canvas.label(value, x, 405, 30, room - 6, None, "center", "Bold")
            canvas.label(label, x, 434, 14, room - 6, canvas.theme.soft_text, "center")
            self._draw_best(canvas, name, canvas.layout.at(x, 376))

    def _draw_best(self, canvas: Canvas, figure: str, at: Point) -> None:
        """Mark a figure if it is a personal best."""
        if figure in self._bests:
            px = canvas.layout.px
            label = canvas.text(
                tr("Personal best"), (at[0] + px(9), at[1]), 16, GOLD, "center", widest=px(106)
            )
            canvas.icon("star", (label.left - px(11), label.centery), 15, GOLD)
