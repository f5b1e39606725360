"""A game's score. It depends on the position alone, so undo cannot farm it."""

from gaps.core.position import Position

CARD_POINTS = 100
ROW_POINTS = 500
UNUSED_REDEAL_POINTS = 1500


def score(position: Position) -> int:
    board = position.board
    unused_redeals = (position.redeals_left or 0) if board.is_won else 0
    return board.home * CARD_POINTS + board.finished_rows * ROW_POINTS + unused_redeals * UNUSED_REDEAL_POINTS
