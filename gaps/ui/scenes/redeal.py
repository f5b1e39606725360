"""The redeal: the loose cards collapse into a pile, are riffled, and fly out again."""

from gaps.core.board import Board
from gaps.core.cards import Card
from gaps.ui.scenes.interlude import InterludeScene
from gaps.ui.scenes.mode import Mode
from gaps.ui.style import timing
from gaps.ui.table import choreography
from gaps.ui.table.card_table import Pose

_CUES = (0.0, "slide"), (choreography.RIFFLE_START + 0.05, "shuffle"), (choreography.REDEAL_OUT, "deal")


class RedealScene(InterludeScene):
    def __init__(self, mode: Mode, before: Board) -> None:
        super().__init__(mode, timing.REDEAL, _CUES, before)
        self._boards = before, mode.playthrough.game.board

    def poses(self, time: float) -> dict[Card, Pose]:
        before, after = self._boards
        return choreography.redealing(before, after, before.kept_cards, time)
