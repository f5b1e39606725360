"""Where a player stands with the rated puzzles, and which to give them next."""

import math
from collections import defaultdict
from collections.abc import Iterable
from itertools import groupby, takewhile
from typing import NamedTuple
from zlib import crc32

from gaps.core.puzzles.catalogue import Listing, listings
from gaps.core.puzzles.puzzle import Idea
from gaps.core.puzzles.rating import POINTS, Rating
from gaps.core.puzzles.tries import DAY, Try

_CHANCE = 0.7  # of solving the next puzzle
_EASIER_BY = POINTS * math.log(_CHANCE / (1 - _CHANCE))
_STRIDE = 100  # harder for each solve in a row, or a strong newcomer would take long to be found out
_SCATTER = 250  # rating points, over which chance may prefer one puzzle to another
_ONE_WAY_AT_FIRST = 10  # puzzles, before a newcomer meets other rules
_TRIES_TO_JUDGE = 3  # an idea
_MOST_DAYS = 14  # between two tries that count as time away, since a longer gap may be a wrong clock


class RatedTry(NamedTuple):
    """A try that moved the rating."""

    puzzle: str
    time: float
    solved: bool
    difficulty: int
    before: Rating
    after: Rating


class IdeaRecord(NamedTuple):
    """How the player has done at one idea."""

    idea: Idea
    tried: int
    solved: int
    edge: float  # solved beyond what the rating expected, for each try; drawn towards 0 while they are few


class Standing:
    """The rating and its history, from tries in any order, so that two computers' tries can be pooled."""

    def __init__(self, tries: Iterable[Try]) -> None:
        self.rating = Rating()
        self.history: list[RatedTry] = []
        self.first_tries: dict[str, bool] = {}  # whether each rated puzzle was solved, on any computer
        self._latest = 0.0  # time of a rated try
        self._tried: set[str] = set()
        self._missed: set[str] = set()
        self._solved_after_a_miss: set[str] = set()
        for one in sorted(tries, key=lambda one: one.order):
            self.add(one)

    @property
    def comebacks_solved(self) -> int:
        return len(self._solved_after_a_miss)

    @property
    def most_in_a_row(self) -> int:
        """The longest run of rated tries that were all solved."""
        runs = groupby(one.solved for one in self.history)
        return max((len(list(run)) for solved, run in runs if solved), default=0)

    @property
    def greatest_upset(self) -> int:
        """The most points by which a solved puzzle stood above the settled rating."""
        solved = (one for one in self.history if one.solved and one.before.is_settled)
        return max((int(one.difficulty - one.before.value) for one in solved), default=0)

    def add(self, latest: Try) -> None:
        """Count one more try. Only a puzzle's first can be rated."""
        puzzle, time, solved, difficulty, _ = latest
        if difficulty is not None and puzzle not in self._tried:
            days = min(max(time - self._latest, 0) / DAY, _MOST_DAYS)
            self._latest = max(self._latest, time)
            before, self.rating = self.rating, self.rating.after(difficulty, solved, days)
            self.history.append(RatedTry(puzzle, time, solved, difficulty, before, self.rating))
        if difficulty is not None:
            self.first_tries[puzzle] = solved or self.first_tries.get(puzzle, False)
        if not solved:
            self._missed.add(puzzle)
        elif puzzle in self._missed:
            self._solved_after_a_miss.add(puzzle)
        self._tried.add(puzzle)

    def next_puzzle(self, difficulty: int = 0) -> Listing | None:
        """Return the puzzle to try next. At a `difficulty` of -1, 0 or 1 its chance is 84%, 70% or 50%."""
        wanted = self.rating.value - _EASIER_BY * (1 - difficulty)
        if not self.rating.is_settled:
            wanted += _STRIDE * len(list(takewhile(lambda one: one.solved, reversed(self.history))))
        seed = crc32(repr(self.history[-1].time).encode()) if self.history else 0

        def unfitness(listing: Listing) -> float:
            jitter = (crc32(listing.id.encode()) ^ seed) * 0x9E3779B1 % 2**32 / 2**32
            return abs(listing.rating - wanted) + _SCATTER * jitter

        fresh = (listing for listing in listings().values() if listing.id not in self._tried)
        if len(self.history) < _ONE_WAY_AT_FIRST:
            fresh = (listing for listing in fresh if listing.idea is not Idea.TWO_WAY)
        return min(fresh, key=unfitness, default=None)

    def ideas(self) -> list[IdeaRecord]:
        """Return the ideas that have been tried often enough to judge, strongest first."""
        by_idea = defaultdict(list)
        for one in self.history:
            if (listing := listings().get(one.puzzle)) and listing.idea:
                by_idea[listing.idea].append(one)
        records = (_record(*item) for item in by_idea.items() if len(item[1]) >= _TRIES_TO_JUDGE)
        return sorted(records, key=lambda record: -record.edge)


def _record(idea: Idea, tries: list[RatedTry]) -> IdeaRecord:
    solved = sum(one.solved for one in tries)
    expected = sum(one.before.chance(one.difficulty) for one in tries)
    return IdeaRecord(idea, len(tries), solved, (solved - expected) / (len(tries) + _TRIES_TO_JUDGE))
