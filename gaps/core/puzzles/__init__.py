"""Tables to win without a redeal, in chapters that each teach one idea."""

from gaps.core.puzzles.catalogue import chapters, puzzle_named
from gaps.core.puzzles.chapter import Chapter, Example, Puzzle
from gaps.core.puzzles.ideas import Idea

__all__ = ["Chapter", "Example", "Idea", "Puzzle", "chapters", "puzzle_named"]
