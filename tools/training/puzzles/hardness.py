"""Keeps out the tables that the casual player solves."""

import random

from gaps.core.position import Position
from tools.training.players import CASUAL, wins

_MOST_SOLVED = 0.1  # well under one in five, so that chance cannot carry a puzzle over
_PASSES = (10, 300)  # games; the first is only to say no quickly


def is_hard(position: Position, rng: random.Random) -> bool:
    return all(wins(position, CASUAL, games, rng) <= games * _MOST_SOLVED for games in _PASSES)
