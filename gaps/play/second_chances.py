"""A mistake that the player has been shown comes back as a puzzle."""

from gaps.core.attempt import Attempt
from gaps.core.moves import Move
from gaps.core.position import Position
from gaps.solver.client.reports import Mistake
from gaps.store.store import Store


class SecondChances:
    """Stores the mistakes of one attempt."""

    def __init__(self, store: Store, attempt: Attempt) -> None:
        self._store, self._attempt = store, attempt
        self._kept: set[Position] = set()

    def keep(self, *mistakes: Mistake) -> None:
        """Store those that are proved, and surely the player's own."""
        taken = self._attempt.help
        for mistake in mistakes:
            is_own = mistake.place >= taken.pasted_steps and not taken.shown_moves
            is_new = mistake.position not in self._kept
            if is_own and is_new and mistake.proved and isinstance(mistake.move, Move):
                self._kept.add(mistake.position)
                self._store.puzzles.add_mistake(mistake.position, mistake.move, mistake.line)
