"""How hard a table is for the simulated players."""

import math
import random

from gaps.core.position import Position
from tools.training.players import CASUAL, MASHER, wins

_MOST_SOLVED = 0.1  # well under one in five, so that chance cannot carry a puzzle over
_PASSES = (10, 300)  # games; the first is only to say no quickly
_LUCK_GAMES = 2000
_LUCK_FACTOR = 1.4


def is_hard(position: Position, rng: random.Random) -> bool:
    return all(wins(position, CASUAL, games, rng) <= games * _MOST_SOLVED for games in _PASSES)


def luck_miss(position: Position, luck: float, rng: random.Random) -> int:
    """0 if random play wins about that share of games, and more the further off it is."""
    share = max(1, wins(position, MASHER, _LUCK_GAMES, rng)) / _LUCK_GAMES
    return int(abs(math.log(share / luck, _LUCK_FACTOR)))
