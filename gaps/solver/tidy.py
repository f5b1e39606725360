"""Lines of moves: replaying them, reordering them, and taking the pointless moves out."""

from collections.abc import Iterator, Sequence
from itertools import accumulate

from gaps.core.board import Board
from gaps.core.moves import Move, Step
from gaps.core.position import Position


def replayed(board: Board, line: Sequence[Move], two_way: bool) -> Board | None:
    """The table after a line, or None if a move in it is not legal."""
    for move in line:
        if board[move.cell] or move.card not in board.fits(move.cell, two_way):
            return None
        board = board.moved(move)
    return board


def move_between(source: Position, target: Position) -> Move | None:
    if (source.rules, source.redeals_left) != (target.rules, target.redeals_left):
        return None
    for move in source.legal_moves:
        if target.board[move.cell] == move.card and source.after(move) == target:
            return move
    return None


def is_choice(position: Position, step: Step) -> bool:
    """Whether something else could have been played. A move that can be played back decides nothing."""
    if isinstance(step, Move):
        return len(position.legal_moves) > 1 and not move_between(position.after(step), position)
    return not position.is_at_a_standstill


def rest_of_line(position: Position, line: tuple[Move, ...], played: Move) -> tuple[Move, ...] | None:
    """What is left of a line once one of its moves is played, perhaps out of turn, if that did no harm."""
    if played not in line:
        return None
    place, board, two_way = line.index(played), position.board, position.rules.two_way
    rest = line[:place] + line[place + 1 :]
    is_harmless = not place or replayed(board.moved(played), rest, two_way) == replayed(board, line, two_way)
    return rest if is_harmless else None


def tidied(position: Position, line: tuple[Move, ...]) -> tuple[Move, ...]:
    """A line to an ending that is just as good, from which no card's move or round trip can be left out."""
    while (shorter := _shortened(position, line)) is not None:
        line = shorter
    return line


def to_the_point(position: Position, win: tuple[Move, ...], mistake: Move) -> tuple[Move, ...]:
    """The same win, but starting with the first move that a mistake spoils, and with what that move needs."""
    two_way, spoilt = position.rules.two_way, position.board.moved(mistake)
    point = next((n for n in range(len(win)) if not replayed(spoilt, win[: n + 1], two_way)), 0)
    boards = list(accumulate(win[: point + 1], Board.moved, initial=position.board))
    for index in reversed(range(point)):
        put_off = (*win[index + 1 : point + 1], win[index])
        if replayed(boards[index], put_off, two_way) == replayed(
            boards[index], win[index : point + 1], two_way
        ):
            win, point = (*win[:index], *put_off, *win[point + 1 :]), point - 1
    return win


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
