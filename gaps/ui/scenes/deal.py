"""The deal: the pack flies out, and the Aces leave."""

from gaps.core.cards import ACE, ACES, Card
from gaps.core.deals import dealt_cards
from gaps.core.game import Game
from gaps.core.moves import row_and_column
from gaps.core.rules import Moon
from gaps.ui.scenes.interlude import InterludeScene
from gaps.ui.scenes.mode import Mode
from gaps.ui.table import choreography
from gaps.ui.table.card_table import Pose


class DealScene(InterludeScene):
    def __init__(self, mode: Mode) -> None:
        game = mode.playthrough.game
        length = choreography.deal_length(game.board.shape)
        super().__init__(mode, length, ((0.05, "deal"), (length - 0.55, "slide")))
        self._board, self._pack = game.board, _first_cells(game)

    def poses(self, time: float) -> dict[Card, Pose]:
        return choreography.dealing(self._board, self._pack, time)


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
