"""Deals known to be winnable in the first round, from the catalogue that the training tools make."""

import json
import random
from enum import StrEnum
from functools import cache
from pathlib import Path

from gaps.core.errors import GapsError
from gaps.core.moves import Move, parse_step
from gaps.core.rules import Rules
from gaps.core.shape import FULL
from gaps.solver.shipped import DEMONSTRATIONS_FILE, catalogue_file


class Difficulty(StrEnum):
    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"


def has_grades(rules: Rules) -> bool:
    return rules.shape == FULL


def graded_deals(rules: Rules, difficulty: Difficulty) -> tuple[int, ...]:
    """Rules share the catalogue of the game whose first round they play alike, classic or two-way."""
    if not has_grades(rules):
        rule = rules.moon or f"columns={rules.columns}"
        raise GapsError(f"{rule} has no graded deals; only tables of {FULL.columns} columns have")
    return _catalogue(catalogue_file(rules))[difficulty]


def winnable_deal(rules: Rules, difficulty: Difficulty, rng: random.Random) -> int:
    return rng.choice(graded_deals(rules, difficulty))


def grade_of(deal: int, rules: Rules) -> Difficulty | None:
    return _grades(catalogue_file(rules)).get(deal) if has_grades(rules) else None


def demonstration(rng: random.Random) -> tuple[int, tuple[Move, ...]]:
    """A classic deal's number, and a line that wins it without a redeal."""
    game = rng.choice(json.loads(DEMONSTRATIONS_FILE.read_bytes()))
    steps = map(parse_step, game["line"].split())
    return game["deal"], tuple(step for step in steps if isinstance(step, Move))


@cache
def _catalogue(file: Path) -> dict[Difficulty, tuple[int, ...]]:
    return {Difficulty(grade): tuple(deals) for grade, deals in json.loads(file.read_bytes()).items()}


@cache
def _grades(file: Path) -> dict[int, Difficulty]:
    return {deal: grade for grade, deals in _catalogue(file).items() for deal in deals}
