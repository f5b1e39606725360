"""The small game that plays itself on the title scene."""

import random

from gaps.core.attempt import Attempt
from gaps.core.game import Game
from gaps.solver.client.winnable import demonstration
from gaps.store.settings import Settings
from gaps.ui.match import Match
from gaps.ui.render.canvas import Canvas
from gaps.ui.style.layout import Grid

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
        """Play on. The match is updated apart from this, so that cards land when play is held."""
        self._wait -= seconds
        if self._wait <= 0:
            self._advance()

    def draw(self, canvas: Canvas, grid: Grid) -> None:
        self.match.draw(canvas, grid)
        self.match.effects.draw(canvas, grid)

    def _deal(self) -> None:
        number, self._line = demonstration(self._rng)
        self.match = Match(Attempt(Game(number)), self._settings, sound=lambda name: None)

    def _advance(self) -> None:
        if self.match.game.board.is_won:
            poses = self.match.table.poses
            self._deal()
            self.match.table.arrange(poses)
            self.match.table.follow(self.match.game.board)
        else:
            self.match.play(self._line[self.match.game.place])
        self._wait = _BETWEEN_GAMES if self.match.game.board.is_won else _BETWEEN_MOVES
