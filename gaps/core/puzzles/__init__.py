"""Tables to win without a redeal: chapters that each teach one idea, and rated puzzles."""

from gaps.core.puzzles.catalogue import chapters, puzzle_named
from gaps.core.puzzles.puzzle import Chapter, ChapterPuzzle, Example, Idea, OwnMistake, Puzzle, RatedPuzzle

__all__ = [
    "Chapter",
    "ChapterPuzzle",
    "Example",
    "Idea",
    "OwnMistake",
    "Puzzle",
    "RatedPuzzle",
    "chapters",
    "puzzle_named",
]
