"""The puzzles' scenes."""

from __future__ import annotations

import time
from typing import TYPE_CHECKING

from gaps.core.attempt import Attempt
from gaps.language import tr
from gaps.ui.routing.seating import Seating

if TYPE_CHECKING:
    from gaps.core.puzzles import Puzzle


class PuzzleRouter:
    def __init__(self, seating: Seating) -> None:
        self._seating = seating
        self._is_catching_up = False  # on those that have come back
        self._shell, self._go, self._store, self._hints = (
            seating.shell,
            seating.go,
            seating.store,
            seating.hints,
        )

    def map(self, near: Puzzle | None = None) -> None:
        from gaps.ui.pages.puzzle_map import MapScene

        self._is_catching_up = False
        self._hints.look_at(None)
        self._shell.start_over(MapScene(self._shell, self._go, self._store, near))

    def rated(self) -> None:
        from gaps.core.puzzles.standing import Standing

        self._is_catching_up = False
        if listing := Standing(self._store.puzzles.tries()).next_puzzle():
            self.open(listing.puzzle())
        else:
            self.map()
            self._shell.toast(tr("You have tried every rated puzzle"))

    def come_back(self) -> None:
        from gaps.play import trial

        if due := trial.due(self._store.puzzles, time.time()):
            self._is_catching_up = True
            self.open(due[0])
        else:
            self.rated()

    def open(self, puzzle: Puzzle) -> None:
        """Where it was left, if it was left half played; but one that has come back since starts afresh."""
        from gaps.play import trial

        attempt, comeback = (
            self._store.unfinished_puzzle(puzzle.id),
            trial.waiting(self._store.puzzles).get(puzzle.id),
        )
        if attempt and self._is_catching_up and comeback and attempt.started < comeback.due <= time.time():
            self._store.delete(self._store.row_of(attempt))
            attempt = None
        self._play(puzzle, attempt or Attempt(puzzle.game(), started=time.time(), puzzle=puzzle.id))

    def resume(self, attempt: Attempt) -> None:
        self._is_catching_up = False
        if puzzle := self._store.puzzles.find(attempt.puzzle):
            self._play(puzzle, attempt)
        else:
            self._seating.cannot_read()

    def _play(self, puzzle: Puzzle, attempt: Attempt) -> None:
        from gaps.core.puzzles import ChapterPuzzle
        from gaps.play.trial import Stake, Trial
        from gaps.ui.modes.puzzle import PuzzleMode
        from gaps.ui.puzzles.courses import ChapterCourse, Course, RatedCourse

        trial = Trial(puzzle, attempt, self._store.puzzles, self._is_catching_up)
        self._is_catching_up |= trial.stake is Stake.COMEBACK
        course: Course = RatedCourse(trial, self._store.settings, self._is_catching_up)
        if isinstance(puzzle, ChapterPuzzle) and not self._is_catching_up:
            course = ChapterCourse(puzzle, attempt)
        self._seating.sit_down(PuzzleMode(self._shell, self._go, self._store, self._hints, trial, course))
        self._seating.carry_help_over(attempt)
