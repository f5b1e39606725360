"""Deals known to be winnable in the first round, from the catalogue that the training tools make."""

from __future__ import annotations

import json
import random
from enum import StrEnum

from gaps.core.moves import Move, parse_step
from gaps.core.rules import Rules
from gaps.solver.shipped import DEMONSTRATIONS_FILE, catalogue_file


class Difficulty(StrEnum):
    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"


def winnable_deal(rules: Rules, difficulty: Difficulty, rng: random.Random) -> int:
    deals: list[int] = json.loads(catalogue_file(rules).read_bytes())[difficulty]
    return rng.choice(deals)


def demonstration(rng: random.Random) -> tuple[int, tuple[Move, ...]]:
    """A classic deal's number, and a line that wins it without a redeal."""
    game = rng.choice(json.loads(DEMONSTRATIONS_FILE.read_bytes()))
    steps = map(parse_step, game["line"].split())
    return game["deal"], tuple(step for step in steps if isinstance(step, Move))
