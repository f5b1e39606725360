"""The redeal: the loose cards collapse into a pile, are riffled, and fly out again."""

from functools import partial

from gaps.core.board import Board
from gaps.ui.scenes.interlude import InterludeScene
from gaps.ui.scenes.mode import Mode
from gaps.ui.style import timing
from gaps.ui.table import choreography

_CUES = (0.0, "slide"), (choreography.RIFFLE_START + 0.05, "shuffle"), (choreography.REDEAL_OUT, "deal")


class RedealScene(InterludeScene):
    """Shows the redeal that led from the table `before` to the mode's."""

    def __init__(self, mode: Mode, before: Board) -> None:
        poses = partial(choreography.redealing, before, mode.playthrough.game.board, before.kept_cards)
        super().__init__(mode, poses, timing.REDEAL, _CUES, before)
