"""The end of a game: a show for a win, how near it was for a loss, and the figures."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from pygame import Rect

from gaps.core.board import FULL_RUN
from gaps.core.cards import CARDS
from gaps.ui import card_art, timing, wording
from gaps.ui.buttons import Button, Style, tile
from gaps.ui.canvas import Canvas
from gaps.ui.celebration import Celebration
from gaps.ui.layout import Point
from gaps.ui.match import Match
from gaps.ui.scenes.scene import Scene
from gaps.ui.theme import GOLD

if TYPE_CHECKING:
    from gaps.ui.app import App
    from gaps.ui.scenes.staged import StagedScene

_PANEL = (235, 180, 730, 390)
_PANEL_FADE = 0.25
_COUNT_UP = 0.9
# Fingers in the rhythm of play would run on through the show and into a new game.
_PLAYING_KEYS, _GRACE = ("enter", "tab", "h"), 0.6


class ResultsScene(Scene):
    match: Match
    shows_table = True

    def __init__(self, app: App, play: StagedScene) -> None:
        super().__init__(app)
        self.match = play.match
        self._play = play
        attempt = self.match.attempt
        self._result = attempt.outcome()
        self._bests = (
            app.store.personal_bests(attempt) if attempt.result and self.match.is_kept else frozenset()
        )
        self._celebration = Celebration(self.match, app.audio.play) if self._result.won else None
        self._time = 0.0
        self._panel_due = (
            timing.WIN_SHOW if self._result.won else 0 if attempt.given_up else timing.LOSS_PAUSE
        )
        self.match.table.lift({})
        if app.settings.reduced_motion:
            self._celebration, self._panel_due = None, min(self._panel_due, timing.LOSS_PAUSE)
        app.audio.play("win" if self._result.won else "loss")

    @property
    def moving(self) -> bool:
        return self._time < self._panel_due + _COUNT_UP or bool(
            self._celebration and self._celebration.moving
        )

    def update(self, seconds: float, motion: float) -> None:
        self._time += motion
        if self._celebration:
            self._celebration.update(motion)

    def press(self) -> None:
        self._skip()

    def cancel(self) -> None:
        self._skip()

    def key(self, key: str) -> None:
        if key == "u" and not self._result.won:
            self._undo()
        elif key in _PLAYING_KEYS and (self._time < _GRACE or 0 <= self._time - self._panel_due < _GRACE):
            return
        elif not self._skip():
            super().key(key)

    def buttons(self) -> list[Button]:
        if self._time < self._panel_due:
            return []
        go, attempt = self.app.go, self.match.attempt
        buttons = [
            Button("New game", partial(go.new_game, attempt.game.rules), key="n", style=Style.PRIMARY),
            *([Button("Same deal", partial(go.start_again, attempt), key="a")] if self.match.is_kept else []),
            *([Button("Undo", self._undo, key="u")] if self._can_undo() else []),
            Button("Title", go.title, key="esc"),
        ]
        return tile(self.app.layout, self.app.layout.box(263, 496, 674, 50), buttons)

    def draw(self, canvas: Canvas) -> None:
        shown, grid = self._panel_shown(), canvas.layout.grid
        if self._celebration:
            self._celebration.draw(canvas, banner=timing.progress(self._panel_due, self._time, _PANEL_FADE))
        else:
            self._play.draw_header(canvas)
            self.match.draw(canvas, grid)
            self.match.effects.draw(canvas, grid)
        if shown:
            with canvas.faded(shown):
                if not self._celebration:
                    canvas.dim()
                self._draw_panel(canvas)

    def draw_buttons(self, canvas: Canvas) -> None:
        with canvas.faded(self._panel_shown()):
            super().draw_buttons(canvas)

    def _panel_shown(self) -> float:
        return timing.progress(self._time, self._panel_due, _PANEL_FADE)

    def _skip(self) -> bool:
        waiting = self._time < self._panel_due
        if waiting:
            self._panel_due = self._time
            self.app.pointer.spend()
        return waiting

    def _can_undo(self) -> bool:
        return not self._result.won and (self.match.attempt.given_up or self.match.game.place > 0)

    def _undo(self) -> None:
        if not self._can_undo():
            return
        if self.match.attempt.given_up:
            self.match.take_back_giving_up()
        else:
            self.match.rewind(self.match.game.place - 1)
        self.app.show(self._play)

    def _draw_panel(self, canvas: Canvas) -> None:
        layout, attempt, result = canvas.layout, self.match.attempt, self._result
        soft, room = canvas.theme.soft_text, layout.px(680)
        canvas.panel(layout.box(*_PANEL))
        canvas.text(
            wording.headline(result), layout.at(600, 220), 46, GOLD if result.won else None, "center", "Black"
        )
        name = (
            wording.game_name(attempt)
            if self.match.is_kept
            else "That is the whole game. H gives a hint at any time."
        )
        canvas.text(name, layout.at(600, 259), 18, soft, "center", widest=room)
        counted = timing.ease_out(timing.progress(self._time, self._panel_due, _COUNT_UP))
        if result.won:
            total = f"{round(result.score * counted):,}"
            right = canvas.text(total, layout.at(600, 304), 56, None, "center", "Black").right
            self._draw_best(canvas, "score", (right + layout.px(74), layout.at(0, 306)[1]))
            canvas.text(
                wording.winning_score(result.score), layout.at(600, 345), 17, soft, "center", "Regular"
            )
        else:
            self._draw_runs(canvas, counted)
        self._draw_figures(canvas)
        canvas.text(wording.help_taken(attempt.help), layout.at(600, 470), 18, soft, "center", widest=room)

    def _draw_runs(self, canvas: Canvas, counted: float) -> None:
        """Each row as twelve slots, filled as far as its home run got."""
        layout, board = canvas.layout, self.match.game.board
        for row, run in enumerate(board.runs):
            left, top = 440, 287 + row * 20
            if run and (two := board.row(row)[0]):
                canvas.image(card_art.suit(two.suit, layout.px(15), GOLD), layout.at(left - 16, top + 7))
            for slot in range(FULL_RUN):
                colour = GOLD if slot < run * counted else canvas.theme.button
                canvas.box(Rect(layout.at(left + slot * 20, top), (layout.px(17), layout.px(14))), colour, 3)
        canvas.text(f"{board.home} of {len(CARDS)}", layout.at(696, 312), 28, weight="Bold")
        canvas.text("cards home", layout.at(696, 340), 17, canvas.theme.soft_text)

    def _draw_figures(self, canvas: Canvas) -> None:
        result, taken = self._result, self.match.attempt.help
        figures = {} if result.won else {"score": f"{result.score:,}"}
        figures |= {
            "time": wording.clock(result.seconds),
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
