"""Reads the puzzles that tools/training/puzzles has mined: the chapters, and the rated ones."""

import json
from collections.abc import Iterable
from functools import cache
from pathlib import Path
from string import ascii_letters
from typing import Any, NamedTuple, Self, cast

from gaps.core.board import GAP, Board
from gaps.core.cards import Card
from gaps.core.errors import NotationError, quoted
from gaps.core.moves import Move, parse_step
from gaps.core.puzzles.puzzle import Chapter, ChapterPuzzle, Example, Idea, Puzzle, RatedPuzzle, rules_of
from gaps.core.shape import FULL

CATALOGUE = Path(__file__).with_name("catalogue.json")
RATED = Path(__file__).with_name("rated.txt")
_PREFIX = "rated"

_NO_IDEA = "-"
_CARDS: dict[str, Card] = dict(zip(ascii_letters, FULL.cards, strict=False))
_LETTERS: dict[Card | None, str] = {None: ".", **{card: letter for letter, card in _CARDS.items()}}


class Listing(NamedTuple):
    """A line of the file of rated puzzles: rating, idea, table and winning line.

    The last two stay packed, since most uses need only the rest. A card is a letter and a gap a dot. A move
    is its card and a letter for its cell's place in reading order. A puzzle's id is the number of its line,
    so lines are only ever added.
    """

    id: str
    rating: int
    idea: Idea | None
    packed_board: str
    packed_line: str

    @classmethod
    def of(cls, number: int, rating: int, idea: Idea | None, board: Board, line: Iterable[Move]) -> Self:
        """Pack a puzzle for the file."""
        moves = (_LETTERS[move.card] + ascii_letters[board.shape.order[move.cell]] for move in line)
        return cls(
            f"{_PREFIX}-{number}", rating, idea, "".join(map(_LETTERS.__getitem__, board)), "".join(moves)
        )

    def puzzle(self) -> RatedPuzzle:
        """Unpack the puzzle."""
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
        Listing(f"{_PREFIX}-{number}", int(rating), None if idea == _NO_IDEA else Idea(idea), board, line)
        for number, (rating, idea, board, line) in enumerate(lines, 1)
    ]


@cache
def chapters() -> tuple[Chapter, ...]:
    """Return the chapters, in order."""
    return read_chapters(CATALOGUE)


def puzzle_named(puzzle_id: str) -> Puzzle:
    """Return the puzzle with this id, or say which ids there are."""
    wanted = puzzle_id.strip().lower()
    if wanted.partition("-")[0] == _PREFIX:
        return _rated(wanted, puzzle_id)
    for chapter in chapters():
        for puzzle in chapter.puzzles:
            if puzzle.id == wanted:
                return puzzle
        if wanted.partition("-")[0] == chapter.idea:
            first, last = chapter.puzzles[0].id, chapter.puzzles[-1].id
            raise NotationError(f"{quoted(puzzle_id)} is not a puzzle; that chapter has {first} to {last}")
    example = chapters()[0].puzzles[0].id
    raise NotationError(f"{quoted(puzzle_id)} is not a puzzle; `gaps puzzles` lists them, from {example} on")


def _rated(wanted: str, as_typed: str) -> Puzzle:
    if wanted not in listings():
        first, *_, last = listings()
        raise NotationError(f"{quoted(as_typed)} is not a puzzle; the rated ones are {first} to {last}")
    return listings()[wanted].puzzle()


def read_chapters(path: Path) -> tuple[Chapter, ...]:
    entries = json.loads(path.read_text(encoding="utf-8"))
    return tuple(_chapter(Idea(name), entry) for name, entry in entries.items())


def _chapter(idea: Idea, entry: dict[str, Any]) -> Chapter:
    number = list(Idea).index(idea) + 1
    puzzles = []
    for puzzle_id, (rows, line) in entry["puzzles"].items():
        board = _board(rows)
        puzzles.append(
            ChapterPuzzle(puzzle_id, rules_of(idea, board), board, tuple(map(_move, line.split())), number)
        )
    rows, good, bad = entry["example"]
    return Chapter(number, idea, Example(_board(rows), _move(good), bad and _move(bad)), tuple(puzzles))


def _board(rows: str) -> Board:
    """Read a table unchecked: to check them all would take longer than a frame."""
    return Board(tuple(None if word == GAP else Card.parse(word) for word in rows.replace("/", " ").split()))


def _move(text: str) -> Move:
    return cast(Move, parse_step(text))
