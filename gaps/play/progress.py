"""Getting through the puzzles: stars, the next to try, and when a rating is shown. Every one is open."""

from collections.abc import Mapping

from gaps.core.attempt import Help
from gaps.core.puzzles.catalogue import chapters
from gaps.core.puzzles.puzzle import ChapterPuzzle
from gaps.core.puzzles.standing import Standing
from gaps.core.stars import Stars

TRIES_FOR_A_RATING = 10  # before that, one puzzle can move it by hundreds


def puzzles_until_rated(standing: Standing) -> int:
    """Return how many more rated puzzles must be tried before the rating is shown. 0 means show it."""
    return max(0, TRIES_FOR_A_RATING - len(standing.history))


def stars_for(taken: Help) -> Stars:
    """Return what solving a puzzle now would earn."""
    no_hint = Stars.NONE if taken.aided else Stars.NO_HINT
    return Stars.SOLVED | no_hint | (Stars.NONE if taken.undos else Stars.NO_UNDO)


def following(puzzle: ChapterPuzzle) -> ChapterPuzzle | None:
    """Return the next puzzle of the chapters, or None after the last."""
    puzzles = _all_puzzles()
    return next(iter(puzzles[puzzles.index(puzzle) + 1 :]), None)


def first_unsolved(stars: Mapping[str, Stars], puzzles: tuple[ChapterPuzzle, ...] = ()) -> ChapterPuzzle:
    """Return the first puzzle with the fewest stars."""
    return min(puzzles or _all_puzzles(), key=lambda puzzle: len(stars.get(puzzle.id, Stars.NONE)))


def _all_puzzles() -> tuple[ChapterPuzzle, ...]:
    return tuple(puzzle for chapter in chapters() for puzzle in chapter.puzzles)
