"""Finds a chapter's picture: the moment in a small ending at which the idea decides."""

from __future__ import annotations

import random
from collections.abc import Iterator
from itertools import islice

from gaps.core.board import Board
from gaps.core.moves import Move
from gaps.core.puzzles.puzzle import Example, Idea, rules_of
from tools.training.puzzles.climbing import mine_ending
from tools.training.puzzles.proofs import needs, shows, traps
from tools.training.puzzles.quick_search import QuickSearch
from tools.training.puzzles.search import Search, tables_along
from tools.training.puzzles.syllabus import SYLLABUS, Level

_COMPARED = 12
_SMALL = Level(5, 7)


def mine_example(idea: Idea, rng: random.Random) -> Example:
    """The plainest of several: the one nearest to its win."""
    return min(islice(_examples(idea, rng), _COMPARED), key=lambda found: found[0])[1]


def _examples(idea: Idea, rng: random.Random) -> Iterator[tuple[int, Example]]:
    first = SYLLABUS[idea][0]
    while True:
        start, line = mine_ending(idea, first._replace(luck=None) if first.moves else _SMALL, rng)
        search = QuickSearch(rules_of(idea, start))
        for played, (board, move) in enumerate(zip(tables_along(start, line), line, strict=False)):
            if shows(idea, search, board, move) and needs(idea, search, board):
                yield len(line) - played, Example(board, move, _bad_move(idea, search, board, move))


def _bad_move(idea: Idea, search: Search, board: Board, good: Move) -> Move | None:
    """If there are several, one that takes the good move's gap or the card that it leans on."""
    if idea is Idea.TWO_WAY:
        return None  # two-way moves can nearly always be taken back
    return max(
        traps(idea, search, board),
        key=lambda bad: bad.cell == good.cell or bad.card == board.left_of(good.cell),
        default=None,
    )
