"""The deal and the redeal. The game has changed already, so either can be skipped at any moment."""

from collections.abc import Callable, Collection
from functools import partial
from typing import NamedTuple

from gaps.core.board import Board
from gaps.core.cards import ACE, ACES, Card
from gaps.core.deals import dealt_cards
from gaps.core.game import Game
from gaps.core.moves import row_and_column
from gaps.core.rules import Moon
from gaps.ui.render.canvas import Canvas
from gaps.ui.style import timing
from gaps.ui.style.layout import Grid
from gaps.ui.table import choreography
from gaps.ui.table.card_table import Pose


class Interlude(NamedTuple):
    name: str
    length: float
    poses: Callable[[float], dict[Card, Pose]]  # from the time
    cues: tuple[tuple[float, str], ...]  # when each sound starts
    before: Board | None = None  # the table whose home runs stay
    caption: Callable[[Canvas, Grid, float], None] | None = None  # with reduced motion, it alone shows
    grace: float = 0.0  # how long it cannot be skipped


def deal(game: Game) -> Interlude:
    length = choreography.deal_length(game.board.shape)
    cues = (0.05, "deal"), (length - 0.55, "slide")
    return Interlude("Deal", length, partial(choreography.dealing, game.board, _first_cells(game)), cues)


def redeal(before: Board, after: Board) -> Interlude:
    cues = (0.0, "slide"), (choreography.RIFFLE_START + 0.05, "shuffle"), (choreography.REDEAL_OUT, "deal")
    return Interlude(
        "Redeal",
        timing.REDEAL,
        partial(choreography.redealing, before, after, kept_cards(before)),
        cues,
        before,
    )


def kept_cards(board: Board) -> Collection[Card]:
    """Those that a redeal leaves alone."""
    return board.home_cards.union(ACES) if board.shape.fixed_heads else board.home_cards


def _first_cells(game: Game) -> dict[Card, int]:
    """Where each card of the pack lands, in the order it is dealt."""
    board = game.board
    if game.rules.moon is Moon.BLUE and isinstance(game.start, int):
        cells = [cell for cell in board.shape.cells if row_and_column(cell)[1]]
        return dict(zip(dealt_cards(game.start, game.rules)[0], cells, strict=True))
    if board.shape.fixed_heads:
        return {card: cell for cell, card in board.placed()}
    pack = dealt_cards(game.start, game.rules)[0] if isinstance(game.start, int) else list(ACES)
    aces = (card for card in pack if card.rank == ACE)
    return {board[cell] or next(aces): cell for cell in board.shape.cells}
