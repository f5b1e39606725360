"""A good use of a power, for a hint. The adviser knows only moves and redeals."""

from heapq import nlargest

from gaps.core.arcade.run import Run
from gaps.core.arcade.steps import Use
from gaps.core.board import Board
from gaps.core.moves import Move

_SHORTLIST = 8


def best_use(run: Run) -> Use | None:
    """Return the use after which plain play brings most cards home, if any brings one or frees a move."""
    board = run.game.board
    uses = {
        perk.power.result(board, move): Use(perk, move)
        for perk in run.perks
        if perk.power
        for move in run.moves_with(perk)
    }
    worth = _worth(board)
    gains = {after: gain for after in uses if (gain := _worth(after) - worth) > 0 or after.home > board.home}
    shortlist = nlargest(_SHORTLIST, gains, key=gains.__getitem__)
    return uses[max(shortlist, key=lambda after: _played_out(after).home)] if shortlist else None


def _worth(board: Board) -> int:
    """Rate a table by its cards home and its live gaps."""
    if board.is_won:
        return 2 * len(board.cells)
    return board.home + 2 * sum(bool(board.fits(gap, two_way=False)) for gap in board.gaps)


def _played_out(board: Board) -> Board:
    """Play greedily until stuck. That ends, since one-way moves of loose cards cannot go round."""
    while boards := [
        board.moved(Move(card, gap))
        for gap in board.gaps
        for card in board.fits(gap, two_way=False)
        if not board.is_home(board.cell_of(card))
    ]:
        board = max(boards, key=_worth)
    return board
