"""Tables to win without a redeal: chapters that each teach one idea, and rated puzzles."""

from gaps.core.puzzles.catalogue import chapters, puzzle_named
from gaps.core.puzzles.chapter import Chapter, Example
from gaps.core.puzzles.ideas import Idea
from gaps.core.puzzles.puzzle import ChapterPuzzle, OwnMistake, Puzzle, RatedPuzzle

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
