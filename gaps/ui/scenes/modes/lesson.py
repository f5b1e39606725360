"""The one-minute lesson: a real game, set up to teach one thing at a time."""

from functools import partial
from typing import NamedTuple

from gaps.core.attempt import Attempt
from gaps.core.board import Board
from gaps.core.cards import TWO
from gaps.core.game import Game
from gaps.core.moves import REDEAL, Move
from gaps.core.position import Status
from gaps.language import tr
from gaps.play.playthrough import GamePlaythrough
from gaps.play.wording.table import Message
from gaps.store.settings import Settings
from gaps.ui.render.canvas import Canvas
from gaps.ui.scenes.game.mode import Mode, Toolbar
from gaps.ui.scenes.game.results import ResultsScene
from gaps.ui.shell.routes import Routes
from gaps.ui.shell.scene import Stage
from gaps.ui.style.layout import Grid
from gaps.ui.style.theme import GOLD
from gaps.ui.table import aids
from gaps.ui.widgets.commands import Action, Command
from gaps.ui.widgets.scorecard import Scorecard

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


class Lesson(Mode):
    def __init__(self, stage: Stage, go: Routes, settings: Settings) -> None:
        self._attempt = Attempt(Game(Board.parse(TABLE)))
        super().__init__(stage, go, settings, GamePlaythrough(self._attempt))
        self._met_king = False
        settings.lesson_offered = True

    def toolbar(self) -> Toolbar:
        stuck = self._attempt.game.position.status is Status.STUCK
        run = partial(self.play, REDEAL) if stuck else partial(self.refuse, tr("You can still move."))
        redeal = Action.REDEAL.does(run, stuck, self._part() is _REDEAL)
        return [self.undo_command(), redeal], [Action.BACK.does(self.go.title, label=tr("Skip the lesson"))]

    def commands(self) -> list[Command]:
        step = (
            REDEAL if self._part() is _REDEAL else None if self.table.hand.shows_cursor else self.suggestion()
        )
        return super().commands() + ([Action.PLAY_HINT.does(partial(self.play, step))] if step else [])

    def suggestion(self) -> Move | None:
        """The next of the two opening moves."""
        moves = self._attempt.game.position.legal_moves
        return next((move for move in moves if str(move) in ("7S-a6", "2H-b1")), None)

    def hand_moved(self) -> None:
        refusal = self.table.hand.refusal
        self._met_king |= self._part() is _KING and bool(refusal and refusal.is_dead_gap)

    def end(self) -> None:
        card = Scorecard(
            self._attempt, tr("That is the whole game. H gives a hint at any time."), frozenset()
        )
        ways_on = [
            Action.NEW_GAME.does(self.go.new_game, urged=True),
            Action.BACK.does(self.go.title, label=tr("Title")),
        ]
        self.stage.push(ResultsScene(self.stage, self.settings, self.table, card, ways_on, self.draw_header))

    def message(self) -> Message:
        return Message("") if self._part() is _KING and not self.table.hand.refusal else super().message()

    def summary(self) -> str:
        return self._part().task

    def draw_header(self, canvas: Canvas) -> None:
        header, px, part = canvas.layout.header, canvas.layout.px, self._part()
        title = f"{_PARTS.index(part) + 1} of {len(_PARTS)} · {part.title}"
        canvas.text(title, (header.left, header.centery - px(16)), 27, GOLD, weight="Bold")
        canvas.text(part.task, (header.left, header.centery + px(16)), 22, widest=header.width)

    def draw_marks(self, canvas: Canvas, grid: Grid) -> None:
        super().draw_marks(canvas, grid)
        if self._part() is _KING:
            for gap in self._attempt.game.board.gaps:
                aids.draw_tag(canvas, grid.cell_rect(gap), tr("dead gap"), GOLD)

    def _part(self) -> _Part:
        if self._attempt.game.round > 1:
            return _WIN
        if move := self.suggestion():
            return _START if move.card.rank == TWO else _FILL
        return _REDEAL if self._met_king else _KING
