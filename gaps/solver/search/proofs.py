"""What sweeps can prove: that a round is lost, and what the move that lost it has made impossible."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import accumulate
from math import inf
from typing import TypeVar

import numpy as np

import gaps.solver.search.one_core  # noqa: F401
from gaps.core.board import Board
from gaps.core.cards import Card
from gaps.core.moves import Move
from gaps.core.obstacles import Barred, Obstacle, most_telling, must_move
from gaps.core.position import Position
from gaps.solver.advice import WIN_WORTH, Retraced
from gaps.solver.search.beam import search
from gaps.solver.search.frame import Frame
from gaps.solver.search.packed import SIZE, Mask, pack_card, pack_cell, targets, unpack_move
from gaps.solver.search.pruning import at_most
from gaps.solver.search.reach import Reach, card_codes, cells_of, won
from gaps.solver.search.sweep import Sweep
from gaps.solver.tidy import tidied

_Deed = TypeVar("_Deed", Card, Move)  # any move of a card, or just one
_ANYWHERE = 2**64 - 1
_BEAMS = ((6000, 1500), (25_000, 4000))  # at how wide a layer of the sweep, and how wide
_MIDDLE_GAME = 25  # moves
_MOST_TABLES_FOR_A_CARD = 150_000  # then a barred move will do, which is quicker to prove
_MOVES_AT_ONCE = 10  # the fewer that a sweep looks out for, the more tables it can leave out


def retrace(position: Position, played: Sequence[Move], should_stop: Callable[[], bool]) -> Retraced:
    """Prove the positions along a line lost, from its end back, until one can be won or time is up.

    Each leads to all that the next one does, so together they cost little more than the earliest.
    """
    sweep = Sweep(position, Reach.may_be_won)
    boards = list(accumulate(played, Board.moved, initial=position.board))
    for lost, board in enumerate(reversed(boards)):
        here = replace(position, board=board)
        if (win := _win(here, sweep, should_stop)) is not None:
            return Retraced(lost, tidied(here, win))
        if not sweep.is_complete:
            return Retraced(lost)
    return Retraced(len(boards))


def _win(position: Position, sweep: Sweep, should_stop: Callable[[], bool]) -> tuple[Move, ...] | None:
    """Return a win, if there is one. A sweep grows fastest then, so beams try to find it sooner."""
    beams = list(_BEAMS)
    for tables, _ in sweep.layers(position.board, should_stop):
        if len(wins := won(tables, sweep.frame)):
            return sweep.line_to(wins[0])
        if beams and len(tables) > beams[0][0]:
            found = search(position, at_most(beams.pop(0)[1], _MIDDLE_GAME), should_stop)
            if found.worth == WIN_WORTH:
                return found.line
    return None


def obstacle(
    position: Position, mistake: Move, win: Sequence[Move], should_stop: Callable[[], bool]
) -> Obstacle | None:
    """Return a card that `mistake` froze, or else the first move that it barred of a win from `position`."""
    after = position.after(mistake)
    board = after.board
    needed = must_move(board, win)
    loose = [card for cell, card in board.placed() if not board.is_home(cell)]
    if (possible := _possible(after, needed, loose, should_stop, _MOST_TABLES_FOR_A_CARD)) is not None:
        moving = {move.card for move in possible}
        return most_telling(after, [card for card in needed if card not in moving], possible, mistake.card)
    moves = [move for move in win if board[move.cell] != move.card]
    for start in range(0, len(moves), _MOVES_AT_ONCE):
        some = moves[start : start + _MOVES_AT_ONCE]
        if (possible := _possible(after, some, some, should_stop)) is not None:
            return Barred(next(move for move in some if move not in possible))
    return None


def _possible(
    position: Position,
    doubted: Sequence[_Deed],
    deeds: Sequence[_Deed],
    should_stop: Callable[[], bool],
    most_tables: float = inf,
) -> list[Move] | None:
    """Find moves that can be played from here on, enough to do all of the `deeds` that can be done at all.

    None unless one of those that are `doubted` is proved never to be.
    """
    frame = Frame.of(position.board)
    codes = np.array([pack_card(deed.card if isinstance(deed, Move) else deed, frame) for deed in deeds], int)
    cells = np.array(
        [1 << pack_cell(deed.cell, frame) if isinstance(deed, Move) else _ANYWHERE for deed in deeds],
        np.uint64,
    )
    is_doubted = np.array([deed in doubted for deed in deeds], dtype=np.bool_)
    done = np.zeros(SIZE, dtype=np.uint64)  # by card, the cells that it has been moved to

    def undone() -> Mask:
        return np.asarray(done[codes] & cells == 0)

    def may_do_more(reach: Reach) -> Mask:
        wanted = np.zeros_like(done)
        np.bitwise_or.at(wanted, codes, cells * undone())
        return np.asarray((reach.targets & wanted[card_codes(frame), None]).any(axis=(0, 1)))

    sweep = Sweep(position, may_do_more)
    for tables, moves in sweep.layers(position.board, should_stop):
        np.bitwise_or.at(done, moves.card, cells_of(targets(tables, moves)))
        most_tables -= len(tables)
        if most_tables < 0 or not (is_doubted & undone()).any():
            return None
    if not sweep.is_complete:
        return None
    bits = np.unpackbits(done.astype("<u8").view(np.uint8), bitorder="little").reshape(SIZE, -1)
    return [unpack_move(int(code), int(slot), frame) for code, slot in np.argwhere(bits)]
