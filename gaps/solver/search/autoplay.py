"""Plays a game by following the adviser."""

from gaps.core.game import Game
from gaps.core.moves import REDEAL
from gaps.solver.advice import Ending, Verdict
from gaps.solver.search.adviser import advise

ROUND_CAP = 20  # where a game with unlimited redeals is given up


def autoplay(game: Game, seconds: float) -> list[Verdict]:
    """Play to the end, thinking for up to `seconds` at the start of each round. Gives their verdicts."""
    verdicts = []
    while True:
        advice = advise(game.position, seconds)
        verdicts.append(advice.verdict)
        for move in advice.line:
            game.play(move)
        if advice.ending is not Ending.REDEAL or game.round >= ROUND_CAP:
            return verdicts
        game.play(REDEAL)
