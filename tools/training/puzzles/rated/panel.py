"""The simulated players who rate the puzzles."""

import random

import numpy as np

from gaps.core.position import Position
from gaps.core.puzzles.rating import LOWEST, POINTS
from tools.training.players import CASUAL, MASHER, PLANNER
from tools.training.puzzles.rated.thinkers import Solver, Thinker, wins

PANEL: tuple[Solver, ...] = (MASHER, CASUAL, PLANNER, *(Thinker(2**n) for n in range(1, 9)))
GAMES = 32  # of each player at each puzzle

_MASHER_RATING = 600  # fixes the scale
_FITTING_STEPS = 300


def panel_wins(position: Position, games: int, rng: random.Random) -> list[int]:
    return [wins(position, solver, games, rng) for solver in PANEL]


def fitted(won: list[list[int]]) -> tuple[list[int], list[int]]:
    """The ratings of the puzzles and of the panel that make these wins, a row for each puzzle, likeliest."""
    # A sliver of a win and of a loss keeps a puzzle that all or none solve at a finite rating.
    shares = (np.array(won) + 0.05) / (GAMES + 0.1)
    puzzles, players = np.zeros(len(won)), np.zeros(len(PANEL))
    for _ in range(_FITTING_STEPS):
        surprise = shares - 1 / (1 + np.exp(puzzles[:, None] - players))
        puzzles -= 2 * surprise.mean(axis=1)
        players += 2 * surprise.mean(axis=0)
    zero = _MASHER_RATING - POINTS * players[PANEL.index(MASHER)]
    return [max(LOWEST, round(zero + POINTS * x)) for x in puzzles], [
        round(zero + POINTS * x) for x in players
    ]
