"""A playthrough as cards on screen. It only listens and chases, so input never waits for an animation."""

from collections.abc import Callable, Collection, Mapping

from gaps.core.cards import Card
from gaps.core.shape import Shape
from gaps.play.events import Dealt, Event, Moved, Redealt, Rewound
from gaps.play.playthrough import Playthrough
from gaps.play.selection import movable_cards
from gaps.store.settings import Settings
from gaps.ui.render.canvas import Canvas
from gaps.ui.style import timing
from gaps.ui.style.layout import Grid
from gaps.ui.style.theme import MOVABLE, WHITE, Colour
from gaps.ui.table import drawing, flourish, interludes
from gaps.ui.table.card_table import CardTable, resting
from gaps.ui.table.effects import Effects
from gaps.ui.table.interludes import Interlude


class TableView:
    def __init__(self, playthrough: Playthrough, settings: Settings, cue: Callable[[str], None]) -> None:
        """`cue` plays the sounds that are timed to an interlude."""
        self.cards = CardTable(playthrough.game.board, settings)
        self.effects = Effects(settings)
        self.interlude: Interlude | None = None
        self.shown_score = float(playthrough.score)
        self.shown_home = float(playthrough.game.board.home)
        self._playthrough = playthrough
        self._settings = settings
        self._cue = cue
        self._time = 0.0
        self._waiting: list[Interlude] = []
        playthrough.listen(self._hear)

    @property
    def moving(self) -> bool:
        playthrough = self._playthrough
        counting = (self.shown_score, self.shown_home) != (playthrough.score, playthrough.game.board.home)
        return bool(self.interlude) or self.cards.moving or self.effects.moving or counting

    @property
    def shape(self) -> Shape:
        """Of the table on show, which may be one that the playthrough has left behind."""
        return ((self.interlude and self.interlude.before) or self._playthrough.game.board).shape

    @property
    def can_skip(self) -> bool:
        return not self.interlude or self._time >= self.interlude.grace

    def begin(self, *interludes: Interlude) -> None:
        """One after another."""
        self._waiting = [each for each in interludes if each.caption or not self._settings.reduced_motion]
        if self._waiting:
            self.interlude, self._time = self._waiting.pop(0), 0.0
            self.cards.lift({})
            self._pose(self.interlude)
        else:
            self.skip()

    def skip(self) -> None:
        self.interlude = None
        self.cards.follow(self._playthrough.game.board)

    def update(self, seconds: float) -> None:
        if interlude := self.interlude:
            for start, sound in interlude.cues:
                if self._time <= start < self._time + seconds:
                    self._cue(sound)
            self._time += seconds
            self._pose(interlude)
            if self._time >= interlude.length:
                self.begin(*self._waiting)
        self.cards.update(seconds)
        self.effects.update(seconds)
        self.shown_score = timing.approach(self.shown_score, self._playthrough.score, seconds * 0.7, 4)
        self.shown_home = timing.approach(
            self.shown_home, self._playthrough.game.board.home, seconds * 0.7, 0.05
        )

    def draw(
        self, canvas: Canvas, grid: Grid, lit_gaps: Collection[int] = (), borders: Mapping[Card, Colour] = {}
    ) -> None:
        position, marking = self._playthrough.position, self._settings.mark_movable
        board = self.interlude.before if self.interlude else position.board
        if board and not (self.interlude and self.interlude.caption):
            drawing.draw_run_lines(canvas, grid, board)
        marked: dict[Card, Colour] = {}
        if not self.interlude:
            marked = dict.fromkeys(movable_cards(position) if marking else (), MOVABLE) | dict(borders)
            drawing.draw_gaps(canvas, grid, position, lit_gaps)
        with canvas.table_layer():
            home = interludes.kept_cards(board) if board else ()
            drawing.draw_cards(
                canvas, grid, self.cards, home, marked, canvas.theme.idle_paper if marking else WHITE
            )

    def draw_effects(self, canvas: Canvas, grid: Grid) -> None:
        self.effects.draw(canvas, grid)
        if self.interlude and self.interlude.caption:
            self.interlude.caption(canvas, grid, self._time)

    def _pose(self, interlude: Interlude) -> None:
        if self._settings.reduced_motion:
            self.cards.arrange(resting(interlude.before or self._playthrough.game.board))
        else:
            self.cards.arrange(interlude.poses(self._time))

    def _hear(self, event: Event) -> None:
        match event:
            case Dealt():
                self.begin(interludes.deal(self._playthrough.game))
            case Redealt(before):
                self.effects.clear()
                self.begin(interludes.redeal(before.board, self._playthrough.game.board))
            case Moved():
                flourish.sparkle(self.effects, event)
                self.skip()
            case Rewound():
                self.effects.clear()
                self.skip()
