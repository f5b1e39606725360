"""Finds an ending that needs an idea. Few random ones do, so it varies one and keeps what is no worse."""

from __future__ import annotations

import random
from typing import NamedTuple

from gaps.core.board import Board
from gaps.core.position import Position
from gaps.core.puzzles.puzzle import Idea, rules_of
from tools.training.puzzles.endings import taken_back, with_a_swap, won_table
from tools.training.puzzles.hardness import is_hard, luck_miss
from tools.training.puzzles.proofs import needs, opens_a_dead_gap, shows
from tools.training.puzzles.quick_search import QuickSearch
from tools.training.puzzles.search import Line, TooLargeError, tables_along
from tools.training.puzzles.syllabus import Level

_PATIENCE = 1500  # variations of one ending before a fresh start
_SLACK = 2  # moves by which an ending may miss its length on the way


class _Merit(NamedTuple):
    is_hard: bool
    needs_idea: bool
    nearness: int  # 0 when length and luck are right and the idea comes early; else below it


_PERFECT = _Merit(True, True, 0)


class _Ending(NamedTuple):
    board: Board
    line: Line
    merit: _Merit


def mine_ending(idea: Idea, level: Level, rng: random.Random) -> tuple[Board, Line]:
    while True:
        best, seen = None, set()
        for _ in range(_PATIENCE):
            board = _varied(idea, level, best, rng)
            if board not in seen and (ending := _judged(idea, level, board, best, rng)):
                if ending.merit == _PERFECT:
                    return ending.board, ending.line
                if not best or ending.merit >= best.merit:
                    best = ending
            seen.add(board)


def _varied(idea: Idea, level: Level, ending: _Ending | None, rng: random.Random) -> Board:
    if not ending:
        board, left = won_table(level.columns, rng), 0
    elif rng.random() < 0.5:
        return with_a_swap(ending.board, rng)
    else:
        played = rng.randrange(len(ending.line) // 2 + 1)
        board, left = tables_along(ending.board, ending.line)[played], len(ending.line) - played
    loose_twos = idea in (Idea.WHICH_TWO, Idea.MOVE_A_TWO)
    return taken_back(board, level.moves - left, idea is Idea.TWO_WAY, loose_twos, rng)


def _judged(
    idea: Idea, level: Level, board: Board, best: _Ending | None, rng: random.Random
) -> _Ending | None:
    position = Position(board, rules_of(idea, board), 0)
    hard = idea is Idea.MAKE_ROOM or is_hard(position, rng)
    if len(position.legal_moves) < 2 or (best and best.merit.is_hard and not hard):
        return None
    search = QuickSearch(position.rules)
    try:
        line = search.win(board, home_twos_move=idea is Idea.MOVE_A_TWO)
        if not line or abs(len(line) - level.moves) > _SLACK:
            return None
        steps = list(zip(tables_along(board, line), line, strict=False))
        if idea is Idea.DEAD_GAP and any(opens_a_dead_gap(*step) for step in steps):
            return None
        shown = (
            next((n for n, step in enumerate(steps) if shows(idea, search, *step)), None) if hard else None
        )
        if shown is None or not needs(idea, search, board):
            return _Ending(board, line, _Merit(hard, False, 0))
    except TooLargeError:
        return None
    lateness = max(0, shown - level.moves // 3)
    miss = luck_miss(position, level.luck, rng) if level.luck else 0
    return _Ending(board, line, _Merit(True, True, -abs(len(line) - level.moves) - lateness - miss))
