"""The redeal: the loose cards collapse into a pile, are riffled, and fly out again."""

from gaps.core.board import Board
from gaps.core.cards import Card
from gaps.ui.scenes.interlude import Host, InterludeScene
from gaps.ui.style import timing
from gaps.ui.table import choreography
from gaps.ui.table.card_table import Pose

_CUES = (0.0, "slide"), (choreography.RIFFLE_START + 0.05, "shuffle"), (choreography.REDEAL_OUT, "deal")


class RedealScene(InterludeScene):
    def __init__(self, host: Host, before: Board) -> None:
        super().__init__(host, timing.REDEAL, _CUES, before)
        self._boards = before, host.table.playthrough.game.board

    def poses(self, time: float) -> dict[Card, Pose]:
        before, after = self._boards
        return choreography.redealing(before, after, before.kept_cards, time)
