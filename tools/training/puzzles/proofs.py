"""Each idea as a test of a move. A table needs an idea if every win has a move that shows it."""

from __future__ import annotations

from functools import partial

from gaps.core.board import Board
from gaps.core.cards import TWO, Card
from gaps.core.moves import Move, row_and_column
from gaps.core.puzzles.puzzle import Idea
from tools.training.puzzles.search import Search


def needs(idea: Idea, search: Search, board: Board) -> bool:
    return not search.wins_without(board, partial(shows, idea, search))


def shows(idea: Idea, search: Search, board: Board, move: Move) -> bool:
    """Whether the move puts the idea to use, or steps round the trap that the idea warns of."""
    source, column = board.cell_of(move.card), row_and_column(move.cell)[1]
    match idea:
        case Idea.MAKE_ROOM:
            left = board.left_of(source)
            return bool(left and not _is_loose(board, left)) and not board.brings_home(move)
        case Idea.REVIVE:
            # A gap in the last column is never needed.
            king = _is_king(board, move.card) and _column(board, move.card) < board.shape.top - 2
            return king and board.right_of(source) is None and not board.brings_home(move)
        case Idea.PARK_KING:
            last = board.shape.top - 1
            return (
                _is_king(board, move.card)
                and _column(board, move.card) < column == last
                and board.row(row_and_column(move.cell)[0])[0] != Card(TWO, move.card.suit)
            )
        case Idea.MOVE_A_TWO:
            return moves_a_home_two(board, move)
        case Idea.TWO_WAY:
            return move.card not in board.fits(move.cell, two_way=False)
        case Idea.LOOK_AHEAD:
            return move not in _best_looking(search, board)
        case Idea.WHICH_TWO:
            return column == 0 and any(trap.cell == move.cell for trap in traps(idea, search, board))
        case Idea.ORDER:
            return any(move in _followers(search, board, trap) for trap in traps(idea, search, board))
        case Idea.DEAD_GAP | Idea.HOME_CAN_WAIT:
            return bool(found := traps(idea, search, board)) and move not in found


def traps(idea: Idea, search: Search, board: Board) -> list[Move]:
    """The moves here that lose, and that someone who has not learned the idea would play."""
    moves = search.moves(board)
    match idea:
        case Idea.ORDER:
            tempting = [m for m in moves if _wins_second(search, board, m)]
        case Idea.DEAD_GAP:
            tempting = [m for m in moves if opens_a_dead_gap(board, m)]
        case Idea.WHICH_TWO:
            tempting = [m for m in moves if m.card.rank == TWO and _is_loose(board, m.card)]
            rows = {m.cell for m in tempting if search.wins(board, m)}
            # Only where the choice of 2 is what matters: one wins in that row, and the others lose.
            return [
                m
                for m in tempting
                if m.cell in rows
                and not search.wins(board, m)
                and sum(search.wins(board, other) for other in tempting if other.cell == m.cell) == 1
            ]
        case Idea.HOME_CAN_WAIT:
            tempting = [m for m in moves if board.brings_home(m) and m.card.rank != TWO]
            tempting = [
                m for m in tempting if not (opens_a_dead_gap(board, m) or _followers(search, board, m))
            ]
        case Idea.LOOK_AHEAD:
            tempting = _best_looking(search, board)
        case _:
            tempting = [m for m in moves if not shows(idea, search, board, m)]
    return [move for move in tempting if not search.wins(board, move)]


def moves_a_home_two(board: Board, move: Move) -> bool:
    return move.card.rank == TWO and not _is_loose(board, move.card)


def opens_a_dead_gap(board: Board, move: Move) -> bool:
    left = board.left_of(board.cell_of(move.card))
    return bool(left and _is_king(board, left) and _is_loose(board, left))


def _followers(search: Search, board: Board, move: Move) -> list[Move]:
    """The moves on offer that lean on this move's card, and so are gone once it has left."""
    return [other for other in search.moves(board) if board.left_of(other.cell) == move.card]


def _wins_second(search: Search, board: Board, move: Move) -> bool:
    return any(search.wins(board.moved(first), move) for first in _followers(search, board, move))


def _best_looking(search: Search, board: Board) -> list[Move]:
    """The moves among which the casual player chooses."""
    worth = {m: _worth(board.moved(m)) for m in search.moves(board) if not moves_a_home_two(board, m)}
    return [move for move in worth if worth[move] == max(worth.values())]


def _worth(board: Board) -> tuple[bool, int]:
    return board.is_won, board.home + 2 * sum(bool(board.fits(gap, two_way=False)) for gap in board.gaps)


def _is_king(board: Board, card: Card) -> bool:
    return card.rank == board.shape.top


def _is_loose(board: Board, card: Card) -> bool:
    return not board.is_home(board.cell_of(card))


def _column(board: Board, card: Card) -> int:
    return row_and_column(board.cell_of(card))[1]
