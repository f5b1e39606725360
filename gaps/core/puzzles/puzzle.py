"""A table to win with no redeal, and the three places that one can come from."""

from __future__ import annotations

from dataclasses import dataclass, replace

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
    """A table on which the player made a costly move, or one that is proved to lose the round.

    The `line` of a costly one starts with the better move, and need not win. Its rules keep the redeals left.
    """

    move: Move  # that was played

    @classmethod
    def made_at(cls, position: Position, move: Move, line: tuple[Move, ...]) -> OwnMistake:
        """Of a costly move. The same table has the same id on every computer."""
        from hashlib import sha256  # slow to import

        rules = replace(position.rules, redeals=position.redeals_left, twos_first=False)
        digest = sha256(f"{rules.two_way} {position.board}".encode()).hexdigest()
        return cls(f"costly-{digest[:16]}", rules, position.board, line, move)

    @property
    def is_costly(self) -> bool:
        return self.id.startswith("costly-")
