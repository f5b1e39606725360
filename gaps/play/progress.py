"""Getting through the puzzles. Every one is open, so none can block the way."""

from collections.abc import Mapping

from gaps.core.attempt import Help
from gaps.core.puzzles import ChapterPuzzle, chapters
from gaps.core.stars import Stars


def stars_for(taken: Help) -> Stars:
    """What solving a puzzle now would earn."""
    no_hint = Stars.NONE if taken.aided else Stars.NO_HINT
    return Stars.SOLVED | no_hint | (Stars.NONE if taken.undos else Stars.NO_UNDO)


def following(puzzle: ChapterPuzzle) -> ChapterPuzzle | None:
    puzzles = _all_puzzles()
    return next(iter(puzzles[puzzles.index(puzzle) + 1 :]), None)


def first_unsolved(stars: Mapping[str, Stars], puzzles: tuple[ChapterPuzzle, ...] = ()) -> ChapterPuzzle:
    """When all are solved, the first with a star still to earn."""
    return min(puzzles or _all_puzzles(), key=lambda puzzle: len(stars.get(puzzle.id, Stars.NONE)))


def _all_puzzles() -> tuple[ChapterPuzzle, ...]:
    return tuple(puzzle for chapter in chapters() for puzzle in chapter.puzzles)
