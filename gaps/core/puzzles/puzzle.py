"""A table to win with no redeal, and the three places that one can come from."""

from __future__ import annotations

from dataclasses import dataclass

from gaps.core.board import Board
from gaps.core.game import Game
from gaps.core.moves import Move
from gaps.core.position import Position
from gaps.core.puzzles.ideas import Idea
from gaps.core.rules import Rules


def rules_of(idea: Idea | None, board: Board) -> Rules:
    return Rules(two_way=idea is Idea.TWO_WAY, redeals=0).fitted_to(board.shape)


@dataclass(frozen=True)
class Puzzle:
    id: str
    rules: Rules
    board: Board
    line: tuple[Move, ...]  # wins; other lines may too

    def game(self) -> Game:
        return Game(self.board, self.rules)


@dataclass(frozen=True)
class ChapterPuzzle(Puzzle):
    chapter: int


@dataclass(frozen=True)
class RatedPuzzle(Puzzle):
    rating: int
    idea: Idea | None


@dataclass(frozen=True)
class OwnMistake(Puzzle):
    """A table on which the player threw a round away."""

    move: Move  # loses

    @classmethod
    def made_at(cls, position: Position, move: Move, line: tuple[Move, ...]) -> OwnMistake:
        """The same table has the same id on every computer."""
        from hashlib import sha256  # slow to import

        board = position.board
        rules = rules_of(Idea.TWO_WAY if position.rules.two_way else None, board)
        digest = sha256(f"{rules.two_way} {board}".encode()).hexdigest()
        return cls(f"mistake-{digest[:16]}", rules, board, line, move)
