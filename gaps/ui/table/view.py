"""A playthrough as cards on screen. It only listens and chases, so input never waits for an animation."""

from collections.abc import Collection, Mapping

from gaps.core.board import Board
from gaps.core.cards import Card
from gaps.core.shape import Shape
from gaps.play.events import Event, Moved, Redealt, Rewound, Updated
from gaps.play.playthrough import Playthrough
from gaps.play.selection import movable_cards
from gaps.store.settings import Settings
from gaps.ui.render.canvas import Canvas
from gaps.ui.style import timing
from gaps.ui.style.layout import Grid
from gaps.ui.style.theme import MOVABLE, Colour
from gaps.ui.table import aids, drawing, flourish
from gaps.ui.table.card_table import CardTable
from gaps.ui.table.effects import Effects

_LONG_ENOUGH = 10.0  # seconds, for any card to land


class TableView:
    """The cards, gaps and effects of a playthrough, and its figures as they count up."""

    def __init__(self, playthrough: Playthrough, settings: Settings) -> None:
        self.cards = CardTable(playthrough.game.board, settings)
        self.effects = Effects(settings)
        self.earlier_board: Board | None = None  # one that the playthrough has left, but is still on show
        self.shows_aids = True  # without them, no card is marked and no gap says what it takes
        self.shaded: Collection[Card] = ()  # cards that are beside the point
        self.shown_score = float(playthrough.score)
        self.shown_home = float(playthrough.game.board.home)
        self._playthrough = playthrough
        self._settings = settings
        playthrough.listen(self._hear)

    @property
    def moving(self) -> bool:
        playthrough = self._playthrough
        counting = (self.shown_score, self.shown_home) != (playthrough.score, playthrough.game.board.home)
        return self.cards.moving or self.effects.moving or counting

    @property
    def shape(self) -> Shape:
        """The shape of the table on show."""
        return (self.earlier_board or self._playthrough.game.board).shape

    @property
    def marks_movable(self) -> bool:
        return self.shows_aids and self._settings.mark_movable and not self.shaded

    def catch_up(self) -> None:
        """Send the cards to where the playthrough has them."""
        self.cards.follow(self._playthrough.game.board)

    def come_to_rest(self) -> None:
        """End every animation at once."""
        self.effects.clear()
        self.update(_LONG_ENOUGH)

    def update(self, seconds: float) -> None:
        self.cards.update(seconds)
        self.effects.update(seconds)
        self.shown_score = timing.approach(self.shown_score, self._playthrough.score, seconds * 0.7, 4)
        self.shown_home = timing.approach(
            self.shown_home, self._playthrough.game.board.home, seconds * 0.7, 0.05
        )

    def draw(
        self, canvas: Canvas, grid: Grid, lit_gaps: Collection[int] = (), borders: Mapping[Card, Colour] = {}
    ) -> None:
        position = self._playthrough.position
        marked = dict.fromkeys(movable_cards(position) if self.marks_movable else (), MOVABLE)
        drawing.draw_run_lines(canvas, grid, position.board)
        drawing.draw_gaps(canvas, grid, position, tuple(lit_gaps), self.shows_aids)
        self.draw_cards(canvas, grid, position.board, marked | dict(borders))
        aids.draw_shade(canvas, grid, self.cards, self.shaded, 0.5)

    def draw_cards(
        self, canvas: Canvas, grid: Grid, home_on: Board | None, borders: Mapping[Card, Colour]
    ) -> None:
        """Draw the cards alone, with those that are home on `home_on` in cream."""
        with canvas.table_layer():
            drawing.draw_cards(canvas, grid, self.cards, home_on.kept_cards if home_on else (), borders)

    def _hear(self, event: Event) -> None:
        if isinstance(event, Moved):
            flourish.sparkle(self.effects, event)
        elif isinstance(event, Redealt | Rewound):
            self.effects.clear()
        if not isinstance(event, Updated):
            self.catch_up()
