"""A chapter, its picture and its puzzles."""

from dataclasses import dataclass

from gaps.core.board import Board
from gaps.core.moves import Move
from gaps.core.puzzles.ideas import Idea
from gaps.core.puzzles.puzzle import ChapterPuzzle


@dataclass(frozen=True)
class Example:
    """A small table on which the very next move shows the idea."""

    board: Board
    good: Move  # wins
    bad: Move | None  # loses


@dataclass(frozen=True)
class Chapter:
    number: int
    idea: Idea
    example: Example
    puzzles: tuple[ChapterPuzzle, ...]
