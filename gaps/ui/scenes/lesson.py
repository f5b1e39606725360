"""The one-minute lesson: a real game, set up to teach one thing at a time."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from gaps.core.attempt import Attempt
from gaps.core.board import Board
from gaps.core.game import Game
from gaps.core.moves import REDEAL, Move
from gaps.core.position import Status
from gaps.core.shape import FULL
from gaps.ui.match import Match
from gaps.ui.render.canvas import Canvas
from gaps.ui.scenes.game.results import ResultsScene
from gaps.ui.scenes.table import TableScene
from gaps.ui.selection import Refusal
from gaps.ui.style.theme import GOLD, Colour
from gaps.ui.table import aids
from gaps.ui.widgets.buttons import Button, Style, toolbar

if TYPE_CHECKING:
    from gaps.ui.shell.app import App

# Both opening moves leave a gap behind a King, and every way of playing the redeal wins.
TABLE = """
2S 3S 4S 5S 6S -- 8S 9S TS JS QS KS 2H
-- 3H 4H 5H 6H 7H 8H 9H TH JH QH KH 7S
2C 3C 4C 5C 6C 7C 8C 9C TC KD -- QD JC
2D 3D 4D 5D 6D 7D 8D 9D TD JD QC KC --
"""


class _Part(NamedTuple):
    title: str
    task: str


_PARTS = _FILL, _START, _KING, _REDEAL, _WIN = (
    _Part(
        "Fill a gap",
        "A gap takes the next card up, in the same suit, from the card on its left. Click the 7 of spades.",
    ),
    _Part(
        "Start a row with a 2",
        "A gap at the start of a row takes any 2. Cards in order from there are home. Click the 2 of hearts.",
    ),
    _Part("Meet a King", "Nothing follows a King, so a gap behind one is dead. Click a crossed gap to see."),
    _Part(
        "Redeal",
        "With four dead gaps you are stuck. Press Redeal: home cards stay, and the rest are shuffled.",
    ),
    _Part("Win", "Run every row from 2 to King. Click the lifted cards to bring the last ones home."),
)


class LessonScene(TableScene):
    def __init__(self, app: App) -> None:
        super().__init__(app, Match(Attempt(Game(Board.parse(TABLE))), app.settings, app.audio.play))
        self._met_king = False
        app.change_setting("lesson_offered", True)
        app.hints.look_at(None)

    def position_changed(self) -> None:
        super().position_changed()
        if self.match.attempt.is_over:
            self.app.show(ResultsScene(self.app, self))

    def suggestion(self) -> Move | None:
        """The next of the two opening moves."""
        openings = (move for move in self.match.position.legal_moves if str(move) in ("7S-a6", "2H-b1"))
        return next(openings, None)

    def refuse(self, refusal: Refusal) -> None:
        super().refuse(refusal)
        self._met_king |= self._part() is _KING and refusal.is_dead_gap

    def key(self, key: str) -> None:
        super().key("r" if key == "enter" and self._part() is _REDEAL else key)

    def update(self, seconds: float, motion: float) -> None:
        super().update(seconds, motion)
        self.match.attempt.seconds += seconds

    def buttons(self) -> list[Button]:
        stuck = self.match.position.status is Status.STUCK
        style = Style.PRIMARY if self._part() is _REDEAL else Style.PLAIN if stuck else Style.DIM
        redeal = partial(self.play, REDEAL) if stuck else partial(self.refuse, Refusal("You can still move."))
        left = [
            Button("Undo", self.undo, key="u", style=Style.PLAIN if self.match.game.place else Style.DIM),
            Button("Redeal", redeal, key="r", style=style),
        ]
        return toolbar(self.app.layout, left, [Button("Skip the lesson", self.app.go.title, key="esc")])

    def message(self) -> tuple[str, Colour | None]:
        quiet = self._part() is _KING and not self.refusal
        return ("", None) if quiet else super().message()

    def draw_header(self, canvas: Canvas) -> None:
        header, px, part = canvas.layout.header, canvas.layout.px, self._part()
        title = f"{_PARTS.index(part) + 1} of {len(_PARTS)} · {part.title}"
        canvas.text(title, (header.left, header.centery - px(16)), 27, GOLD, weight="Bold")
        canvas.text(part.task, (header.left, header.centery + px(16)), 22, widest=header.width)

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        board = self.match.game.board
        if (move := self.suggestion()) and not self.hand.held:
            aids.draw_trail(canvas, board.cell_of(move.card), move.cell, 1)
        if self._part() is _KING:
            for gap in board.gaps:
                aids.draw_tag(canvas, gap, "dead gap", GOLD)

    def _part(self) -> _Part:
        if self.match.game.round > 1:
            return _WIN
        if move := self.suggestion():
            return _START if FULL.below(move.card) is None else _FILL
        return _REDEAL if self._met_king else _KING
