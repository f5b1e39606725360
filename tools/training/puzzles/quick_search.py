"""A search in C, quick enough to mine with. What it finds is proved again by the core's rules."""

from __future__ import annotations

import ctypes
from functools import cache
from pathlib import Path

from gaps.core.board import Board
from gaps.core.cards import SUITS, Card
from gaps.core.moves import Move
from tools.training.compiling import compiled
from tools.training.puzzles.search import MOST_TABLES, Kind, Line, Search, TooLargeError

_MOST_TWO_WAY_TABLES = 200_000  # only to find the win: the proof is that one-way moves have none
_NO_WIN, _TOO_LARGE = -1, -2
_SUIT = 16
_LONGEST = 1000


class QuickSearch(Search):
    def win(self, board: Board, home_twos_move: bool = True) -> Line | None:
        two_way, found = self.rules.two_way, ctypes.create_string_buffer(2 * _LONGEST)
        limit = _MOST_TWO_WAY_TABLES if two_way else MOST_TABLES
        cells, columns = packed(board), board.shape.columns
        length = _library().shortest_win(cells, columns, two_way, home_twos_move, limit, found)
        if length == _TOO_LARGE:
            raise TooLargeError
        return None if length == _NO_WIN else unpacked_line(board, found.raw[: 2 * length])

    def wins_without(self, start: Board, kind: Kind) -> bool:
        """Depth first, and only through tables that can be won."""
        if self.rules.two_way:
            return super().wins_without(start, kind)
        seen, waiting = {start}, [start]
        while waiting:
            if (board := waiting.pop()).is_won:
                return True
            for move in self.moves(board):
                after = board.moved(move)
                if after not in seen and self.wins(board, move) and not kind(board, move):
                    seen.add(after)
                    waiting.append(after)
        return False


def packed(board: Board) -> bytes:
    return bytes(_SUIT * SUITS.index(card.suit) + card.rank if card else 0 for card in board)


def unpacked_line(board: Board, backwards: bytes) -> Line:
    return tuple(
        Move(Card(card % _SUIT, SUITS[card // _SUIT]), board.shape.cells[place])
        for card, place in zip(backwards[-2::-2], backwards[::-2], strict=True)
    )


@cache
def _library() -> ctypes.CDLL:
    return compiled(Path(__file__).with_suffix(".c"), f"-DMOST_TABLES={_MOST_TWO_WAY_TABLES}")
