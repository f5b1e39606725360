"""The deal: 52 cards fly out, and the aces leave."""

from __future__ import annotations

from typing import TYPE_CHECKING

from gaps.core.cards import ACES, Card
from gaps.core.deals import dealt_cards
from gaps.core.game import Game
from gaps.ui.scenes.interlude import Interlude
from gaps.ui.table import choreography
from gaps.ui.table.card_table import Pose

if TYPE_CHECKING:
    from gaps.ui.scenes.staged import StagedScene
    from gaps.ui.shell.app import App


class DealScene(Interlude):
    cues = ((0.05, "deal"), (1.3, "slide"))

    def __init__(self, app: App, then: StagedScene) -> None:
        super().__init__(app, then)
        self._cards = _with_aces(self.match.game)

    def poses(self) -> dict[Card, Pose]:
        return choreography.dealing(self._cards, self.time)


def _with_aces(game: Game) -> list[Card]:
    if isinstance(game.start, int):
        return dealt_cards(game.start, game.rules)[0]
    aces = iter(ACES)
    return [card or next(aces) for card in game.start.cells]
