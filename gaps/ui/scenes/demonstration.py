"""The small game that plays itself on the title. It takes no input, so it needs no play scene."""

import math
import random

from gaps.core.attempt import Attempt
from gaps.core.game import Game
from gaps.play.events import Event, Moved
from gaps.play.playthrough import GamePlaythrough
from gaps.solver.client.winnable import demonstration
from gaps.store.settings import Settings
from gaps.ui.render.canvas import Canvas
from gaps.ui.style.layout import Grid
from gaps.ui.table import choreography
from gaps.ui.table.view import TableView

_DEALING = 1.2
_BETWEEN_MOVES = 0.6
_BETWEEN_GAMES = 3.0


class Demonstration:
    """A game that plays itself from stored wins, so the title needs no solver."""

    def __init__(self, settings: Settings, rng: random.Random) -> None:
        self._settings = settings
        self._rng = rng
        self._deal()
        # It opens by being dealt, which also keeps the drawing of its cards out of the launch.
        self.age = math.inf if settings.reduced_motion else 0.0  # in seconds, while it is being dealt
        self._wait = 1.0 + _DEALING
        self.animate(0)

    @property
    def moving(self) -> bool:
        return self.age < _DEALING or self._view.moving

    def animate(self, seconds: float) -> None:
        """Advance the animations. Cards land even while `update` is not called."""
        if self.age < _DEALING:
            self.age += seconds
            board = self._playthrough.game.board
            pack = {card: cell for cell, card in board.placed()}
            self._view.cards.arrange(choreography.dealing(board, pack, self.age))
        self._view.update(seconds)

    def update(self, seconds: float) -> None:
        """Play the next move when it is due."""
        self._wait -= seconds
        if self._wait <= 0:
            self._advance()

    def draw(self, canvas: Canvas, grid: Grid) -> None:
        if self.age < _DEALING:
            self._view.draw_cards(canvas, grid, None, {})
        else:
            self._view.draw(canvas, grid)
        self._view.effects.draw(canvas, grid)

    def _deal(self) -> None:
        number, self._line = demonstration(self._rng)
        self._playthrough = GamePlaythrough(Attempt(Game(number)))
        self._view = TableView(self._playthrough, self._settings)
        self._playthrough.listen(self._announce)

    def _announce(self, event: Event) -> None:
        if isinstance(event, Moved):
            self._view.effects.announce(event, hide_score=False)

    def _advance(self) -> None:
        if self._playthrough.is_over:
            poses = self._view.cards.poses
            self._deal()
            self._view.cards.arrange(poses)
            self._view.catch_up()
        else:
            self._playthrough.play(self._line[self._playthrough.game.place])
        self._wait = _BETWEEN_GAMES if self._playthrough.is_over else _BETWEEN_MOVES
