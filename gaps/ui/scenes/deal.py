"""The deal: the pack flies out, and the Aces leave."""

from functools import partial

from gaps.core.cards import ACE, ACES, Card
from gaps.core.deals import dealt_cards
from gaps.core.game import Game
from gaps.core.moves import row_and_column
from gaps.core.rules import Moon
from gaps.ui.scenes.interlude import InterludeScene
from gaps.ui.scenes.mode import Mode
from gaps.ui.table import choreography


class DealScene(InterludeScene):
    """Shows the deal of the mode's table."""

    def __init__(self, mode: Mode) -> None:
        game = mode.playthrough.game
        length = choreography.deal_length(game.board.shape)
        poses = partial(choreography.dealing, game.board, _first_cells(game))
        super().__init__(mode, poses, length, ((0.05, "deal"), (length - 0.55, "slide")))


def _first_cells(game: Game) -> dict[Card, int]:
    """Return where each card of the pack lands, in the order it is dealt."""
    board = game.board
    if game.rules.moon is Moon.BLUE and isinstance(game.start, int):
        cells = [cell for cell in board.shape.cells if row_and_column(cell)[1]]
        return dict(zip(dealt_cards(game.start, game.rules)[0], cells, strict=True))
    if board.shape.fixed_heads:
        return {card: cell for cell, card in board.placed()}
    pack = dealt_cards(game.start, game.rules)[0] if isinstance(game.start, int) else list(ACES)
    aces = (card for card in pack if card.rank == ACE)
    return {board[cell] or next(aces): cell for cell in board.shape.cells}
