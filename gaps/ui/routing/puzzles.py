"""The puzzles' scenes."""

from __future__ import annotations

from typing import TYPE_CHECKING

from gaps.core.attempt import Attempt
from gaps.core.errors import GapsError
from gaps.ui.routing.seating import Seating

if TYPE_CHECKING:
    from gaps.core.puzzles import Puzzle


class PuzzleRouter:
    def __init__(self, seating: Seating) -> None:
        self._seating = seating
        self._stage, self._go, self._store, self._hints = (
            seating.stage,
            seating.go,
            seating.store,
            seating.hints,
        )

    def map(self, near: Puzzle | None = None) -> None:
        from gaps.ui.scenes.puzzles.map import MapScene

        self._hints.look_at(None)
        self._stage.start_over(MapScene(self._stage, self._go, self._store, near))

    def open(self, puzzle: Puzzle) -> None:
        """Where it was left, if it was left half played."""
        self._play(
            puzzle, self._store.unfinished_puzzle(puzzle.id) or Attempt(puzzle.game(), puzzle=puzzle.id)
        )

    def resume(self, attempt: Attempt) -> None:
        from gaps.core.puzzles import puzzle_named

        try:
            puzzle = puzzle_named(attempt.puzzle)
        except GapsError:
            self._seating.cannot_read()
        else:
            self._play(puzzle, attempt)

    def _play(self, puzzle: Puzzle, attempt: Attempt) -> None:
        from gaps.ui.scenes.puzzles.solving import PuzzleMode

        self._seating.sit_down(PuzzleMode(self._stage, self._go, self._store, self._hints, puzzle, attempt))
        self._seating.carry_help_over(attempt)
