"""The redeal: home runs stay while the rest are gathered, riffled and dealt back."""

from __future__ import annotations

from typing import TYPE_CHECKING

from gaps.core.cards import Card
from gaps.ui.scenes.interlude import Interlude
from gaps.ui.style import timing
from gaps.ui.table import choreography, table_view
from gaps.ui.table.card_table import Pose

if TYPE_CHECKING:
    from gaps.ui.scenes.staged import StagedScene
    from gaps.ui.shell.app import App


class RedealScene(Interlude):
    length = timing.REDEAL
    cues = ((0.0, "slide"), (choreography.RIFFLE_START + 0.05, "shuffle"), (choreography.REDEAL_OUT, "deal"))

    def __init__(self, app: App, then: StagedScene) -> None:
        super().__init__(app, then)
        game = self.match.game
        before = game.position_at(game.place - 1)
        self._before = before.board
        self.runs, self.staying = before.board.runs, table_view.home_cards(before)
        self.match.effects.clear()

    def poses(self) -> dict[Card, Pose]:
        return choreography.redealing(self._before, self.match.game.board, self.staying, self.time)
