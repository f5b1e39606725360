"""The file of rated puzzles, one to a line: rating, idea, table and winning line.

A card is a letter and a gap a dot. A move is its card and a letter for its cell's place in reading order.
A puzzle's id is the number of its line, so lines are only ever added.
"""

from __future__ import annotations

from collections.abc import Iterable
from functools import cache
from pathlib import Path
from string import ascii_letters
from typing import NamedTuple

from gaps.core.board import Board
from gaps.core.cards import Card
from gaps.core.moves import Move
from gaps.core.puzzles.puzzle import Idea, RatedPuzzle, rules_of
from gaps.core.shape import FULL

RATED = Path(__file__).with_name("rated.txt")
PREFIX = "rated"

_NO_IDEA = "-"
_CARDS: dict[str, Card] = dict(zip(ascii_letters, FULL.cards, strict=False))
_LETTERS: dict[Card | None, str] = {None: ".", **{card: letter for letter, card in _CARDS.items()}}


class Listing(NamedTuple):
    """One line of the file. Its table and moves stay packed, since most uses need only the rest."""

    id: str
    rating: int
    idea: Idea | None
    packed_board: str
    packed_line: str

    @classmethod
    def of(cls, number: int, rating: int, idea: Idea | None, board: Board, line: Iterable[Move]) -> Listing:
        """Pack a puzzle for the file."""
        moves = (_LETTERS[move.card] + ascii_letters[board.shape.order[move.cell]] for move in line)
        return cls(
            f"{PREFIX}-{number}", rating, idea, "".join(map(_LETTERS.__getitem__, board)), "".join(moves)
        )

    def puzzle(self) -> RatedPuzzle:
        board = Board(tuple(map(_CARDS.get, self.packed_board)))
        moves = zip(self.packed_line[::2], self.packed_line[1::2], strict=True)
        line = tuple(Move(_CARDS[card], board.shape.cells[ascii_letters.index(at)]) for card, at in moves)
        return RatedPuzzle(self.id, rules_of(self.idea, board), board, line, self.rating, self.idea)

    def __str__(self) -> str:
        return f"{self.rating} {self.idea or _NO_IDEA} {self.packed_board} {self.packed_line}"


@cache
def listings() -> dict[str, Listing]:
    """Return the rated puzzles by id, in order."""
    return {listing.id: listing for listing in read_listings(RATED)}


def read_listings(path: Path) -> list[Listing]:
    lines = map(str.split, path.read_text(encoding="ascii").splitlines())
    return [
        Listing(f"{PREFIX}-{number}", int(rating), None if idea == _NO_IDEA else Idea(idea), board, line)
        for number, (rating, idea, board, line) in enumerate(lines, 1)
    ]
