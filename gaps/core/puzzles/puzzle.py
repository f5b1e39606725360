"""A table to win with no redeal, the places that one can come from, and the chapters of them."""

from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Self

from gaps.core.board import Board
from gaps.core.game import Game
from gaps.core.moves import Move
from gaps.core.position import Position
from gaps.core.rules import Rules


class Idea(StrEnum):
    """What a chapter teaches, in order. The values begin the puzzles' ids, which are stored.

    A King here is the top rank of a short table too.
    """

    MAKE_ROOM = "room"  # move the card that follows a home run, and its cell takes the run's next card
    ORDER = "order"  # of two moves, one may lean on the card that the other takes away: play it first
    DEAD_GAP = "dead"  # do not open a gap behind a King: it takes no card
    WHICH_TWO = "twos"  # the head of a row takes any 2, but not every 2 wins there
    REVIVE = "revive"  # move a King away, and the dead gap behind it can live again
    PARK_KING = "park"  # a King in the last column has no cell behind it to spoil, even in the wrong row
    HOME_CAN_WAIT = "wait"  # a card that could go home may have work to do where it is
    MOVE_A_TWO = "switch"  # a 2 that is already home can move to the head of another row
    TWO_WAY = "left"  # under two-way rules a gap also takes the card one below its right-hand neighbour
    LOOK_AHEAD = "round"  # whole rounds, which always taking the move that looks best now does not win


def rules_of(idea: Idea | None, board: Board) -> Rules:
    """Return the rules of a puzzle on this table."""
    return Rules(two_way=idea is Idea.TWO_WAY, redeals=0).fitted_to(board.shape)


@dataclass(frozen=True)
class Puzzle:
    """A table to win, and one way to win it."""

    id: str
    rules: Rules
    board: Board
    line: tuple[Move, ...]  # wins; other lines may too

    def game(self) -> Game:
        return Game(self.board, self.rules)


@dataclass(frozen=True)
class ChapterPuzzle(Puzzle):
    """A puzzle that teaches its chapter's idea."""

    chapter: int


@dataclass(frozen=True)
class RatedPuzzle(Puzzle):
    """A puzzle whose difficulty is rated, and that moves the player's own rating."""

    rating: int
    idea: Idea | None


@dataclass(frozen=True)
class OwnMistake(Puzzle):
    """A table on which the player made a costly move, or one that is proved to lose the round.

    The `line` of a costly one starts with the better move, and need not win. Its rules keep the redeals left.
    """

    move: Move  # that was played

    @classmethod
    def made_at(cls, position: Position, move: Move, line: tuple[Move, ...]) -> Self:
        """Return the puzzle of a costly move. The same table has the same id on every computer."""
        from hashlib import sha256  # slow to import

        rules = replace(position.rules, redeals=position.redeals_left, twos_first=False)
        digest = sha256(f"{rules.two_way} {position.board}".encode()).hexdigest()
        return cls(f"costly-{digest[:16]}", rules, position.board, line, move)

    @property
    def is_costly(self) -> bool:
        """Whether it asks only for a better move, and not for a win."""
        return self.id.startswith("costly-")


@dataclass(frozen=True)
class Example:
    """A small table on which the very next move shows the idea."""

    board: Board
    good: Move  # wins
    bad: Move | None  # loses


@dataclass(frozen=True)
class Chapter:
    """An idea, an example that shows it, and the puzzles that need it."""

    number: int
    idea: Idea
    example: Example
    puzzles: tuple[ChapterPuzzle, ...]
