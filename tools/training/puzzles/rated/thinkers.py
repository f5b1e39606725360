"""Simulated players of any strength, who play in thinkers.c.

Before each move a thinker looks at some tables, always going on from the best-looking one that it has seen
(`cards home + 2 × live gaps`, a little blurred), and then moves towards the best. Once it has seen a win it
plays it. How many tables it looks at varies from move to move; when that is none, it moves at random.
It never undoes and never goes back to a table that it has left, and it may move a 2 that is home.
"""

from __future__ import annotations

import ctypes
import random
from functools import cache
from pathlib import Path
from typing import NamedTuple

from gaps.core.position import Position
from tools.training import players
from tools.training.compiling import compiled
from tools.training.puzzles.quick_search import packed, unpacked_line
from tools.training.puzzles.search import MOST_TABLES, Line

_MOST_MOVES = 150


class Thinker(NamedTuple):
    look: float  # tables a move, on average

    @property
    def name(self) -> str:
        return f"thinker {self.look:g}"

    def play(self, position: Position, games: int, rng: random.Random) -> tuple[int, Line]:
        """How many of that many games it wins, and the shortest of those."""
        board, line, length = position.board, ctypes.create_string_buffer(2 * _MOST_MOVES), ctypes.c_int()
        won = _library().thinker_wins(
            packed(board),
            board.shape.columns,
            position.rules.two_way,
            ctypes.c_double(self.look),
            ctypes.c_uint64(rng.getrandbits(48)),
            games,
            line,
            ctypes.byref(length),
        )
        return won, unpacked_line(board, line.raw[: 2 * length.value])


Solver = Thinker | players.Player


def wins(position: Position, solver: Solver, games: int, rng: random.Random) -> int:
    if isinstance(solver, Thinker):
        return solver.play(position, games, rng)[0]
    return players.wins(position, solver, games, rng)


@cache
def _library() -> ctypes.CDLL:
    return compiled(
        Path(__file__).with_suffix(".c"), f"-DMOST_TABLES={MOST_TABLES}", f"-DMOST_MOVES={_MOST_MOVES}"
    )
