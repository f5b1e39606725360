"""Why a puzzle was lost. Nothing is looked into until it is plainly lost, so nothing is given away."""

from gaps.core.position import Position
from gaps.language import tr
from gaps.play.playthrough import GamePlaythrough
from gaps.solver.client.hints import Hints
from gaps.ui.modes.parts.coaching import Coaching
from gaps.ui.shell.routes import Routes
from gaps.ui.widgets.commands import Command


class Failure:
    def __init__(self, playthrough: GamePlaythrough, hints: Hints, go: Routes) -> None:
        self._playthrough, self._hints, self._go = playthrough, hints, go
        self._coaching: Coaching | None = None
        self._lost_at: Position | None = None

    @property
    def explaining(self) -> Coaching | None:
        """Where the puzzle was lost, and where the player has asked to be taken back to."""
        coaching = self._coaching
        if coaching and (self._playthrough.position == self._lost_at or coaching.coach.mistake_ahead):
            return coaching if coaching.is_explaining else None
        return None

    def update(self, is_lost: bool) -> None:
        position = self._playthrough.position
        if is_lost and position != self._lost_at:
            self._coaching, self._lost_at = Coaching(self._playthrough, self._hints, self._go), position
        if is_lost and self._coaching:
            self._coaching.update()

    def way_back(self) -> list[Command]:
        """Its name says that it is a hint, since it costs a star."""
        offer = self.explaining and self.explaining.offer()
        return [offer._replace(label=tr("Hint: the better move"))] if offer else []
