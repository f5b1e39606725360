"""A chapter, its picture and its puzzles."""

from dataclasses import dataclass

from gaps.core.board import Board
from gaps.core.game import Game
from gaps.core.moves import Move
from gaps.core.puzzles.ideas import Idea
from gaps.core.rules import Rules


def rules_of(idea: Idea | None, board: Board) -> Rules:
    return Rules(two_way=idea is Idea.TWO_WAY, redeals=0).fitted_to(board.shape)


@dataclass(frozen=True)
class Puzzle:
    id: str
    chapter: int
    rules: Rules
    board: Board
    line: tuple[Move, ...]  # wins; other lines may too

    def game(self) -> Game:
        return Game(self.board, self.rules)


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
    puzzles: tuple[Puzzle, ...]
