"""Exhaustive search by the core's own rules, so that a proof rests on nothing else."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable
from itertools import accumulate

from gaps.core.board import Board
from gaps.core.moves import Move
from gaps.core.position import Position
from gaps.core.rules import Rules

MOST_TABLES = 20_000  # in one search; an ending with more is too much to reason out

Line = tuple[Move, ...]
Kind = Callable[[Board, Move], bool]  # of move


class TooLargeError(Exception):
    """The search met more than MOST_TABLES, and proves nothing."""


class Search:
    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self._moves: dict[Board, Line] = {}
        self._winnable: dict[Board, bool] = {}

    def moves(self, board: Board) -> Line:
        if board not in self._moves:
            self._moves[board] = Position(board, self.rules, 0).legal_moves
        return self._moves[board]

    def win(self, board: Board) -> Line | None:
        """A shortest one. None proves that there is none."""
        return self._win(board, lambda _board, _move: False)

    def wins(self, board: Board, move: Move) -> bool:
        after = board.moved(move)
        if after not in self._winnable:
            self._winnable[after] = self.win(after) is not None
        return self._winnable[after]

    def wins_without(self, start: Board, kind: Kind) -> bool:
        return self._win(start, kind) is not None

    def _win(self, start: Board, banned: Kind) -> Line | None:
        lines: dict[Board, Line] = {start: ()}
        waiting, any_banned = deque([start]), False
        while waiting:
            if (board := waiting.popleft()).is_won:
                return lines[board]
            if len(lines) > MOST_TABLES:
                raise TooLargeError
            for move in self.moves(board):
                after = board.moved(move)
                if after in lines or not self._winnable.get(after, True):
                    continue
                if banned(board, move):
                    any_banned = True
                else:
                    lines[after] = (*lines[board], move)
                    waiting.append(after)
        if not any_banned:
            self._winnable.update(dict.fromkeys(lines, False))
        return None


def tables_along(board: Board, line: Line) -> list[Board]:
    """The first and the last included."""
    return list(accumulate(line, Board.moved, initial=board))
