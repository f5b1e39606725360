"""A game on screen. Mouse, keys, hints and replays all change it through these few actions."""

from collections.abc import Callable, Collection, Mapping

from gaps.core.attempt import Attempt
from gaps.core.cards import Card
from gaps.core.moves import Move, Step
from gaps.core.position import Position
from gaps.core.score import score
from gaps.store.settings import Settings
from gaps.ui.render.canvas import Canvas
from gaps.ui.style import timing
from gaps.ui.style.layout import Grid
from gaps.ui.style.theme import MOVABLE, WHITE, Colour
from gaps.ui.table import table_view
from gaps.ui.table.card_table import CardTable
from gaps.ui.table.effects import Effects
from gaps.ui.table.flourish import Flourish


class Match:
    def __init__(
        self,
        attempt: Attempt,
        settings: Settings,
        sound: Callable[[str], None],
        keep: Callable[[Attempt], None] | None = None,
    ) -> None:
        """`keep` hears of every change. Lessons, replays and the demonstration have none."""
        self.attempt = attempt
        self.game = attempt.game
        self.table = CardTable(self.game.board, settings)
        self.effects = Effects(settings)
        self.shown_score = float(score(self.position))
        self.shown_home = float(self.game.board.home)
        self._settings = settings
        self._sound = sound
        self._keep = keep
        self._flourish = Flourish(self.effects, sound)

    @property
    def position(self) -> Position:
        return self.game.position

    @property
    def is_kept(self) -> bool:
        return self._keep is not None

    @property
    def moving(self) -> bool:
        counting = (self.shown_score, self.shown_home) != (score(self.position), self.game.board.home)
        return self.table.moving or self.effects.moving or counting

    def play(self, step: Step) -> None:
        """Play a step. If it is the one that redo would play, the steps after it are kept."""
        before = self.position
        if step == self.game.next_step:
            self.game.redo()
        else:
            self.game.play(step)
        if isinstance(step, Move):
            self._flourish.moved(before, self.position, step)
        self._changed()

    def rewind(self, place: int) -> None:
        self.attempt.rewind(place)
        self._flourish.break_chain()
        self.effects.clear()
        self._sound("undo")
        self._changed()

    def give_up(self) -> None:
        self.attempt.given_up = True
        self._changed()

    def take_back_giving_up(self) -> None:
        self.attempt.given_up = False
        self._changed()

    def save(self) -> None:
        if self._keep:
            self._keep(self.attempt)

    def update(self, seconds: float) -> None:
        self.table.update(seconds)
        self.effects.update(seconds)
        self.shown_score = timing.approach(self.shown_score, score(self.position), seconds * 0.7, 4)
        self.shown_home = timing.approach(self.shown_home, self.game.board.home, seconds * 0.7, 0.05)

    def movable_cards(self) -> list[Card]:
        """In reading order. Cards in a home run are left out, so that a slip cannot wreck one."""
        board = self.game.board
        cards = {move.card for move in self.position.legal_moves}
        return [
            card
            for cell in sorted(map(board.cell_of, cards))
            if not board.is_home(cell) and (card := board[cell])
        ]

    def draw(
        self, canvas: Canvas, grid: Grid, lit_gaps: Collection[int] = (), borders: Mapping[Card, Colour] = {}
    ) -> None:
        marking = self._settings.mark_movable
        marked = dict.fromkeys(self.movable_cards() if marking else (), MOVABLE) | dict(borders)
        paper = canvas.theme.idle_paper if marking else WHITE
        table_view.draw_run_lines(canvas, grid, self.game.board.runs)
        table_view.draw_gaps(canvas, grid, self.position, lit_gaps)
        with canvas.table_layer():
            table_view.draw_cards(
                canvas, grid, self.table, table_view.home_cards(self.position), marked, paper
            )

    def _changed(self) -> None:
        if self.attempt.is_over:
            self.attempt.conclude()
        self.table.follow(self.game.board)
        self.save()
