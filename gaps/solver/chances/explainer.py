"""Finds what differs between two moves, from the playouts after each."""

from itertools import chain

import numpy as np

from gaps.core.lessons import trap_between
from gaps.core.moves import Move
from gaps.core.position import Position
from gaps.solver.analysis import Explanation, Judgement, Outcome, explanation_of
from gaps.solver.chances.playouts import code_of, play_positions, unpacked
from gaps.solver.search.packed import LOW, SLOTS, STRIDE
from gaps.solver.tidy import replayed

_PLAYOUTS = range(256)
_SHORT, _FARTHEST = 8, 14  # moves: in a typical line, and to the one that it is meant to show
_CLEAR = 0.3  # the least difference between two shares of playouts that is worth telling


class _Sequel:
    """What the model player does after one move: a typical line, and how often each thing happens."""

    def __init__(self, position: Position, first: Move) -> None:
        played, shape = play_positions([position.after(first)], _PLAYOUTS), position.board.shape
        made = np.zeros((len(_PLAYOUTS), SLOTS * SLOTS), np.bool_)
        for playouts, moves in played.turns:
            made[playouts, moves] = True
        shares = made.mean(axis=0)
        typical = (made @ (shares - 0.5)).argmax()  # it has the most common moves and the fewest rare ones
        self.line = first, *(unpacked(int(n)) for each, moves in played.turns for n in moves[each == typical])
        self.moves = {unpacked(int(n)): float(shares[n]) for n in np.flatnonzero(shares)} | {first: 1}
        slots = played.tables[:, SLOTS:]
        is_home = (slots & LOW) - shape.first_column <= np.take_along_axis(played.runs.T, slots // STRIDE, 1)
        self.homes = {card: float(is_home[:, code_of(card)].mean()) for card in shape.cards}
        runs = tuple(int(run) for run in np.median(played.runs, axis=1))
        self.outcome = Outcome(self.line[:_SHORT], sum(self.homes.values()), runs)


def explained(judgement: Judgement) -> Explanation:
    position, played, board = judgement.position, judgement.move, judgement.position.board
    good = _Sequel(position, judgement.better)
    if not isinstance(played, Move):
        cards = (card for card, share in good.homes.items() if _stands_out(share, card in board.home_cards))
        return Explanation(Outcome((played,), board.home), good.outcome, tuple(cards))

    bad = _Sequel(position, played)
    spoilt = (n for n, move in enumerate(good.line) if _stands_out(good.moves[move], bad.moves.get(move, 0)))
    near = [line for n in spoilt if len(line := _leading_to(position, good.line, n)) <= _FARTHEST]
    # A move that is spoilt directly teaches most. Next comes one that the better move clears the way for.
    cleared = (line for line in near if not replayed(board, line[1:], position.rules.two_way) or not line[1:])
    lead = next(chain((line for line in near if trap_between(position, played, line)), cleared), ())
    return explanation_of(
        position,
        bad.outcome,
        good.outcome._replace(line=_continued(position, lead, good.line)) if lead else good.outcome,
        tuple(card for card, share in good.homes.items() if _stands_out(share, bad.homes[card])),
        lead,
    )


def _stands_out(share: float, other: float) -> bool:
    """Whether something usually happens after one move, usually does not after another, and clearly so."""
    return share > 0.5 > other and share - other >= _CLEAR


def _leading_to(position: Position, line: tuple[Move, ...], last: int) -> tuple[Move, ...]:
    """A line's first move, and then only the moves that its move at `last` needs."""
    line = line[: last + 1]
    for index in reversed(range(1, last)):
        if replayed(position.board, shorter := line[:index] + line[index + 1 :], position.rules.two_way):
            line = shorter
    return line


def _continued(position: Position, start: tuple[Move, ...], line: tuple[Move, ...]) -> tuple[Move, ...]:
    """The start of a line, and a few of the later moves that can follow it."""
    length = max(_SHORT, len(start) + 2)
    for move in line[line.index(start[-1]) + 1 :]:
        if len(start) < length and replayed(position.board, (*start, move), position.rules.two_way):
            start += (move,)
    return start
