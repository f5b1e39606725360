"""Judges a second go at one of the player's own mistakes. A whole round would be too much to ask."""

from gaps.core.game import Game
from gaps.core.position import Position
from gaps.core.puzzles import OwnMistake
from gaps.solver.advice import Verdict
from gaps.solver.client.hints import Hints, Inquiry
from gaps.solver.tidy import move_between

SAFE_MOVES = 3  # for which the round must stay winnable

_JUDGING_SECONDS = 4.0


class Mending:
    def __init__(self, mistake: OwnMistake, game: Game, hints: Hints) -> None:
        self._game, self._hints = game, hints
        self._inquiry: Inquiry | None = None
        hints.note_loss(game.position_at(0).after(mistake.move))

    @property
    def verdict(self) -> Verdict:
        return self._hints.verdict(self._judged)

    @property
    def is_judging(self) -> bool:
        """Whether the moves are made and the answer is still to come."""
        return (
            len(self._commitments) >= SAFE_MOVES and self.verdict is Verdict.UNKNOWN and not self._has_looked
        )

    @property
    def is_mended(self) -> bool:
        """Moves that the adviser cannot fault get the benefit of the doubt."""
        is_made = len(self._commitments) >= SAFE_MOVES
        return is_made and not self.is_judging and self.verdict is not Verdict.UNWINNABLE

    def update(self) -> None:
        position, inquiry = self._judged, self._inquiry
        is_asked = inquiry and inquiry.position == position and (inquiry.is_open or inquiry.is_finished)
        if self.verdict is Verdict.UNKNOWN and not is_asked:
            self._inquiry = self._hints.examine(position, _JUDGING_SECONDS, urgent=True)

    @property
    def _commitments(self) -> list[int]:
        """The places after moves that cannot be played back. A card that goes to and fro decides nothing."""
        at = self._game.position_at
        return [
            place for place in range(1, self._game.place + 1) if not move_between(at(place), at(place - 1))
        ]

    @property
    def _judged(self) -> Position:
        return self._game.position_at(min([self._game.place, *self._commitments[SAFE_MOVES - 1 :]]))

    @property
    def _has_looked(self) -> bool:
        inquiry = self._inquiry
        is_done = inquiry and inquiry.is_finished and inquiry.position == self._judged
        return bool(is_done) or self._hints.is_resting
