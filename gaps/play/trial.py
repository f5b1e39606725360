"""What a try at a puzzle counts for, and when it is decided."""

from __future__ import annotations

import time
from enum import Enum, auto

from gaps.core.attempt import Attempt
from gaps.core.puzzles import ChapterPuzzle, Puzzle, RatedPuzzle
from gaps.core.puzzles.comebacks import Comeback, comebacks
from gaps.core.puzzles.standing import Standing
from gaps.core.puzzles.tries import Try
from gaps.store.puzzles import Puzzles


class Stake(Enum):
    NONE = auto()  # it is decided, or the puzzle is being played again
    RATING = auto()  # the first try at the puzzle that the rating called for
    COMEBACK = auto()
    CHOSEN = auto()  # the first try at a rated puzzle that the player picked by its id
    CHAPTER = auto()  # an unsolved one, which comes back if the player gets stuck


def waiting(kept: Puzzles) -> dict[str, Comeback]:
    """A chapter's puzzle is done with once it has a star, however that was earned."""
    stars = kept.stars()
    return {puzzle: comeback for puzzle, comeback in comebacks(kept.tries()).items() if puzzle not in stars}


def due(kept: Puzzles, when: float) -> list[Puzzle]:
    """Those that have come back, the longest waiting first."""
    found = (kept.find(puzzle) for puzzle, comeback in waiting(kept).items() if comeback.due <= when)
    return [puzzle for puzzle in found if puzzle]


class Trial:
    """Help, an undo and giving up are each a miss. If they made a try unrated, no miss would ever count."""

    def __init__(self, puzzle: Puzzle, attempt: Attempt, kept: Puzzles, is_catching_up: bool) -> None:
        self.puzzle, self.attempt, self._kept = puzzle, attempt, kept
        tries = kept.tries()
        self._standing = Standing(tries)
        self.before = self.rating = self._standing.rating
        self.comeback = waiting(kept).get(puzzle.id)
        self.stake = self.began_as = self._stake(
            any(one.puzzle == puzzle.id for one in tries), is_catching_up
        )
        self.was_missed = False

    @property
    def is_strict(self) -> bool:
        """Whether the player has something to lose by a hint or an undo."""
        return self.stake in (Stake.RATING, Stake.COMEBACK)

    def follow(self, is_solved: bool, is_lost: bool) -> None:
        if self.stake is Stake.CHAPTER:
            if is_lost:
                self.miss()
        elif is_lost or self.attempt.help.aided or self.attempt.help.undos:
            self.miss()
        elif is_solved:
            self._decide(solved=True)

    def miss(self) -> None:
        self._decide(solved=False)

    def _stake(self, was_tried: bool, is_catching_up: bool) -> Stake:
        # A chapter's puzzle that is opened in its chapter is played for stars, as ever.
        may_come_back = is_catching_up or not isinstance(self.puzzle, ChapterPuzzle)
        if may_come_back and self.comeback and self.comeback.due <= self.attempt.started:
            return Stake.COMEBACK
        if was_tried or self.puzzle.id in self._kept.stars():
            return Stake.NONE
        if not isinstance(self.puzzle, RatedPuzzle):
            return Stake.CHAPTER
        offered = self._standing.next_puzzle()
        return Stake.RATING if offered and offered.id == self.puzzle.id else Stake.CHOSEN

    def _decide(self, solved: bool) -> None:
        if self.stake is Stake.NONE:
            return
        puzzle = self.puzzle
        rating = puzzle.rating if self.stake is Stake.RATING and isinstance(puzzle, RatedPuzzle) else None
        self._kept.add_try(Try(puzzle.id, time.time(), solved, rating))
        self.stake, self.was_missed = Stake.NONE, not solved
        self.rating, self.comeback = Standing(self._kept.tries()).rating, waiting(self._kept).get(puzzle.id)
