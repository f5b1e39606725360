"""Takes the pointless moves out of a line."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import accumulate

from gaps.core.board import Board
from gaps.core.moves import Move
from gaps.core.position import Position


def replayed(board: Board, line: Sequence[Move], two_way: bool) -> Board | None:
    """The table after a line, or None if a move in it is not legal."""
    for move in line:
        if board[move.cell] or move.card not in board.fits(move.cell, two_way):
            return None
        board = board.moved(move)
    return board


def tidied(position: Position, line: tuple[Move, ...]) -> tuple[Move, ...]:
    """A line to an ending that is just as good, from which no card's move or round trip can be left out."""
    while (shorter := _shortened(position, line)) is not None:
        line = shorter
    return line


def _shortened(position: Position, line: tuple[Move, ...]) -> tuple[Move, ...] | None:
    boards = list(accumulate(line, Board.moved, initial=position.board))
    ending = _ending(position, boards[-1])
    for start in reversed(range(len(line))):
        for rest in _without_first(line[start:]):
            board = replayed(boards[start], rest, position.rules.two_way)
            if board and _ending(position, board) == ending:
                return line[:start] + rest
    return None


def _without_first(line: tuple[Move, ...]) -> Iterator[tuple[Move, ...]]:
    """The line less its first move, and less that card's next move as well."""
    yield line[1:]
    again = next((index for index in range(1, len(line)) if line[index].card == line[0].card), None)
    if again:
        yield line[1:again] + line[again + 1 :]


def _ending(start: Position, board: Board) -> tuple[list[int], bool]:
    return sorted(board.runs), Position(board, start.rules, start.redeals_left).redeal_refusal is None
