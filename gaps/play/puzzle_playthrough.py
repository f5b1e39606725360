"""The play of a puzzle: what a try at it counts for, and when that is decided."""

from enum import Enum, auto

from gaps.core.attempt import Attempt
from gaps.core.errors import GapsError
from gaps.core.puzzles.puzzle import ChapterPuzzle, OwnMistake, Puzzle, RatedPuzzle
from gaps.core.puzzles.standing import Standing
from gaps.core.puzzles.tries import Comeback, Try, comebacks
from gaps.core.stars import Stars
from gaps.language import tr
from gaps.play import progress
from gaps.play.events import Ended, Event
from gaps.play.playthrough import GamePlaythrough
from gaps.store.puzzles import Puzzles
from gaps.store.store import Store


class Stake(Enum):
    """What a try counts for."""

    NONE = auto()  # it is decided, or the puzzle is being played again
    RATING = auto()  # the first try at the puzzle that the rating called for
    COMEBACK = auto()
    CHOSEN = auto()  # the first try at a rated puzzle that the player picked by its id
    CHAPTER = auto()  # an unsolved one, which comes back if the player gets stuck


def waiting(kept: Puzzles) -> dict[str, Comeback]:
    """Return the puzzles that are to come back. A chapter's is done with once it has a star."""
    stars = kept.stars()
    return {puzzle: comeback for puzzle, comeback in comebacks(kept.tries()).items() if puzzle not in stars}


def due(kept: Puzzles, when: float) -> list[Puzzle]:
    """Return the puzzles that have come back, the longest waiting first."""
    found = (kept.find(puzzle) for puzzle, comeback in waiting(kept).items() if comeback.due <= when)
    return [puzzle for puzzle in found if puzzle]


class PuzzlePlaythrough(GamePlaythrough):
    """One try at a puzzle, saved at every step.

    Help, an undo and giving up are each a miss. If they made a try unrated, no miss would ever count.
    """

    only_a_win_counts = True

    def __init__(self, puzzle: Puzzle, attempt: Attempt, store: Store, is_catching_up: bool) -> None:
        """`is_catching_up` says that the player is going through the puzzles that have come back."""
        super().__init__(attempt, store.clock)
        self.puzzle, self._store, self._kept = puzzle, store, store.puzzles
        tries = self._kept.tries()
        standing = Standing(tries)
        self.before = self.rating = standing.rating
        self.until_rated = progress.puzzles_until_rated(standing)  # this one too
        self.comeback = waiting(self._kept).get(puzzle.id)
        self.stake = self.began_as = self._stake(
            any(one.puzzle == puzzle.id for one in tries), is_catching_up
        )
        self.is_catching_up = is_catching_up or self.stake is Stake.COMEBACK
        self.was_missed = False
        self.listen(self._save)

    @property
    def chapter_puzzle(self) -> ChapterPuzzle | None:
        """The puzzle, if it is being played in its chapter, for stars."""
        return self.puzzle if isinstance(self.puzzle, ChapterPuzzle) and not self.is_catching_up else None

    @property
    def stars(self) -> Stars:
        """Those that a win would earn."""
        return progress.stars_for(self.attempt.help)

    @property
    def is_strict(self) -> bool:
        """Whether the player has something to lose by a hint or an undo."""
        return self.stake in (Stake.RATING, Stake.COMEBACK)

    @property
    def shows_rating(self) -> bool:
        """Whether the try moves a rating that means something by now, and that the player wants to see."""
        return self.began_as is Stake.RATING and not (self.until_rated or self._store.settings.hide_rating)

    def record(self) -> str:
        if self.is_strict:  # or the try could be rehearsed in a copy
            raise GapsError(tr("This try counts. You can copy the puzzle once it is decided."))
        return super().record()

    def abandon(self) -> None:
        """Mark it so that it is not resumed."""
        self.attempt.given_up = not self.game.board.is_won
        self.checkpoint()

    def follow(self, is_solved: bool, is_lost: bool) -> None:
        """Decide the try, if it is now a miss or a success."""
        if self.stake is Stake.CHAPTER:
            if is_lost:
                self.miss()
        elif is_lost or self.attempt.help.aided or self.attempt.help.undos:
            self.miss()
        elif is_solved:
            self._decide(solved=True)

    def miss(self) -> None:
        self._decide(solved=False)

    def _save(self, event: Event) -> None:
        # The try goes first: if the game were saved as lost and the try were not, it could be had again.
        is_won = self.game.board.is_won
        must_win = not (isinstance(self.puzzle, OwnMistake) and self.puzzle.is_costly)
        self.follow(is_won, must_win and not is_won and self.position.is_at_a_standstill)
        # A star ends a puzzle's comebacks, so a second chance must be won cleanly to earn one.
        may_earn = isinstance(self.puzzle, ChapterPuzzle) and (self.chapter_puzzle or not self.comeback)
        if isinstance(event, Ended) and event.won and may_earn:
            self._kept.add_stars(self.puzzle.id, self.stars)
        self._store.save(self.attempt)

    def _stake(self, was_tried: bool, is_catching_up: bool) -> Stake:
        # A chapter's puzzle that is opened in its chapter is played for stars, as ever.
        may_come_back = is_catching_up or not isinstance(self.puzzle, ChapterPuzzle)
        if may_come_back and self.comeback and self.comeback.due <= self.attempt.started:
            return Stake.COMEBACK
        if was_tried or self.puzzle.id in self._kept.stars():
            return Stake.NONE
        if not isinstance(self.puzzle, RatedPuzzle):
            return Stake.CHAPTER
        # The flag keeps the stake if an import changes the settings.
        self.attempt.rated |= self.puzzle.id == self._store.settings.offered_puzzle
        return Stake.RATING if self.attempt.rated else Stake.CHOSEN

    def _decide(self, solved: bool) -> None:
        if self.stake is Stake.NONE:
            return
        puzzle = self.puzzle
        rating = puzzle.rating if self.stake is Stake.RATING and isinstance(puzzle, RatedPuzzle) else None
        self._kept.add_try(Try(puzzle.id, self._clock.now(), solved, rating))
        self.stake, self.was_missed = Stake.NONE, not solved
        self.rating, self.comeback = Standing(self._kept.tries()).rating, waiting(self._kept).get(puzzle.id)
