"""Sifts deals for a round that forgives: one that the planner, who sees four moves ahead, often wins."""

from __future__ import annotations

import random
from contextlib import suppress

from gaps.core.board import Board
from gaps.core.deals import deal
from gaps.core.position import Position
from gaps.core.puzzles.puzzle import Idea
from gaps.core.rules import Rules
from tools.training.players import PLANNER, TWISTER_DEALS, deal_wins, play_round
from tools.training.puzzles.hardness import is_hard
from tools.training.puzzles.proofs import needs
from tools.training.puzzles.search import Line, Search, TooLargeError, tables_along

_GAMES = 200
_PASSES = ((1, 1), (10, 2), (_GAMES, _GAMES // 4))  # games, and the wins needed among them
_DEALS_AT_ONCE = 500


def mine_round(columns: int, rng: random.Random) -> tuple[Board, Line]:
    rules = Rules(redeals=0, columns=columns)
    while True:
        for number in _forgiving_deals(rules, rng):
            board = deal(number, rules)[0]
            position = Position(board, rules, 0)
            with suppress(TooLargeError):
                if is_hard(position, rng) and needs(Idea.LOOK_AHEAD, Search(rules), board):
                    lines = (play_round(position, PLANNER, rng) for _ in range(_GAMES))
                    return board, min(
                        (line for line in lines if tables_along(board, line)[-1].is_won), key=len
                    )


def _forgiving_deals(rules: Rules, rng: random.Random) -> list[int]:
    numbers = [TWISTER_DEALS.start + rng.getrandbits(32) for _ in range(_DEALS_AT_ONCE)]
    for games, least in _PASSES:
        won = deal_wins(numbers, rules, PLANNER, games, rng)
        numbers = [number for number, count in zip(numbers, won, strict=True) if count >= least]
    return numbers
