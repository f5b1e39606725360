"""Plays a game by following the adviser."""

from __future__ import annotations

from gaps.core.game import Game
from gaps.core.moves import REDEAL
from gaps.solver.advice import Ending
from gaps.solver.search.adviser import advise

ROUND_CAP = 20  # where a game with unlimited redeals is given up


def autoplay(game: Game, seconds: float) -> None:
    """Play to the end, thinking for up to `seconds` at the start of each round."""
    while True:
        advice = advise(game.position, seconds)
        for move in advice.line:
            game.play(move)
        if advice.ending is not Ending.REDEAL or game.round >= ROUND_CAP:
            return
        game.play(REDEAL)
