"""The sight and sound that reward a move."""

from collections.abc import Callable

from gaps.core.moves import Move
from gaps.core.position import Position, Status
from gaps.core.score import CARD_POINTS, ROW_POINTS
from gaps.core.shape import FULL
from gaps.ui.style import timing
from gaps.ui.style.theme import GOLD, LIT, WHITE
from gaps.ui.table.choreography import MIDDLE
from gaps.ui.table.effects import PARTY_COLOURS, Effects

_LANDING = timing.SLIDE * 0.7
_RIPPLE = 0.04
_CHAIN_SHOWS_FROM = 3


class Flourish:
    def __init__(self, effects: Effects, sound: Callable[[str], None]) -> None:
        self._effects = effects
        self._sound = sound
        self._chain = 0

    def break_chain(self) -> None:
        self._chain = 0

    def moved(self, before: Position, after: Position, move: Move) -> None:
        self._sound("slide")
        row, column = divmod(move.cell, FULL.columns)
        gained = after.board.home - before.board.home
        if gained > 0:
            self._chain += 1
            self._went_home(row, column, after.board.runs[row], gained)
        else:
            self.break_chain()
        if after.status in (Status.STUCK, Status.LOST):
            self.break_chain()
            after_row_banner = timing.BANNER * (after.board.finished_rows > before.board.finished_rows)
            self._effects.banner("No moves left", MIDDLE, WHITE, 0.25 + after_row_banner)

    def _went_home(self, row: int, column: int, run: int, gained: int) -> None:
        effects = self._effects
        self._sound(f"home-{run}")
        heat = min(self._chain, 8)
        effects.burst((column, row), 6 + heat, 0.8 + 0.1 * heat, _LANDING)
        points, finished = gained * CARD_POINTS, run == FULL.full_run
        for step, flashed in enumerate(range(0 if finished else column, run)):
            effects.flash((flashed, row), _LANDING + step * _RIPPLE)
            if finished:
                effects.burst((flashed, row), 3, 1.1, _LANDING + step * _RIPPLE, PARTY_COLOURS[step % 6])
        if finished:
            self._sound("row")
            effects.banner(f"Row complete  +{points + ROW_POINTS:,}", (MIDDLE[0] - 0.5, row), GOLD, _LANDING)
        else:
            effects.score(f"+{points:,}", (column, row + 0.3), 0.25 + 0.04 * (heat // 4), GOLD, _LANDING)
        if self._chain >= _CHAIN_SHOWS_FROM:
            self._sound("chain")
            effects.score(f"chain {self._chain}", (column, row + 0.62), 0.21, LIT, _LANDING)
