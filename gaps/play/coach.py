"""The live verdict on a round, and the way back to where it could still be won."""

from gaps.core.position import Position
from gaps.play.events import Event, Noted
from gaps.play.playthrough import Playthrough
from gaps.solver.advice import Verdict
from gaps.solver.client.hints import Hints


class Coach:
    def __init__(self, playthrough: Playthrough, hints: Hints) -> None:
        self._game = playthrough.game
        self._hints = hints
        self.verdict = Verdict.UNKNOWN
        self.way_back: int | None = None  # the last place in the history known to be winnable
        self._looking_back = False
        playthrough.listen(self._hear)

    @property
    def is_weighing(self) -> bool:
        return self._hints.thinking and self.verdict is Verdict.UNKNOWN

    def update(self) -> None:
        position, before = self._game.position, self.verdict
        if position.legal_moves and not self._looking_back:
            self._hints.think()
        self.verdict = self._hints.verdict(position) if position.legal_moves else Verdict.UNWINNABLE
        just_lost = self.verdict is Verdict.UNWINNABLE and before is not Verdict.UNWINNABLE
        if just_lost or (self._looking_back and not self._hints.thinking):
            self._look_back()

    def _hear(self, event: Event) -> None:
        if not isinstance(event, Noted):
            self.verdict, self.way_back, self._looking_back = Verdict.UNKNOWN, None, False

    def _look_back(self) -> None:
        """A lost round stays lost, so the move that lost it is found by halving the moves in doubt."""
        game, hints = self._game, self._hints
        in_doubt: list[Position] = []
        for place in reversed(range(game.place)):
            position = game.position_at(place)
            if hints.verdict(position) is Verdict.WINNABLE:
                self.way_back = place
                break
            if game.round_at(place) == game.round:
                if hints.is_examined(position):
                    in_doubt.clear()
                else:
                    in_doubt.append(position)
        if in_doubt:
            hints.examine(in_doubt[len(in_doubt) // 2])
        self._looking_back = bool(in_doubt) and hints.thinking
