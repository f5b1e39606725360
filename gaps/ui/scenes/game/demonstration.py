"""The small game that plays itself on the title. It takes no input, so it needs no play scene."""

import random

from gaps.core.attempt import Attempt
from gaps.core.game import Game
from gaps.play.events import Event, Moved
from gaps.play.playthrough import GamePlaythrough
from gaps.solver.client.winnable import demonstration
from gaps.store.settings import Settings
from gaps.ui.render.canvas import Canvas
from gaps.ui.style.layout import Grid
from gaps.ui.table import flourish
from gaps.ui.table.view import TableView

_BETWEEN_MOVES = 0.6
_BETWEEN_GAMES = 3.0


class Demonstration:
    """It replays stored wins, so the title needs no solver."""

    def __init__(self, settings: Settings, rng: random.Random) -> None:
        self._settings = settings
        self._rng = rng
        self._wait = 1.0
        self._deal()

    def update(self, seconds: float) -> None:
        """Play on. The view is updated apart from this, so that cards land when play is held."""
        self._wait -= seconds
        if self._wait <= 0:
            self._advance()

    def draw(self, canvas: Canvas, grid: Grid) -> None:
        self.view.draw(canvas, grid)
        self.view.effects.draw(canvas, grid)

    def _deal(self) -> None:
        number, self._line = demonstration(self._rng)
        self._playthrough = GamePlaythrough(Attempt(Game(number)))
        self.view = TableView(self._playthrough, self._settings)
        self._playthrough.listen(self._announce)

    def _announce(self, event: Event) -> None:
        if isinstance(event, Moved):
            flourish.announce(self.view.effects, event, hide_score=False)

    def _advance(self) -> None:
        if self._playthrough.is_over:
            poses = self.view.cards.poses
            self._deal()
            self.view.cards.arrange(poses)
            self.view.catch_up()
        else:
            self._playthrough.play(self._line[self._playthrough.game.place])
        self._wait = _BETWEEN_GAMES if self._playthrough.is_over else _BETWEEN_MOVES
