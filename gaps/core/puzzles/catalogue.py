"""Reads the puzzles that tools/training/puzzles has mined."""

import json
from functools import cache
from pathlib import Path
from typing import Any, cast

from gaps.core.board import Board
from gaps.core.errors import NotationError, quoted
from gaps.core.moves import Move, parse_step
from gaps.core.puzzles.listing import PREFIX, listings
from gaps.core.puzzles.puzzle import Chapter, ChapterPuzzle, Example, Idea, Puzzle, rules_of

CATALOGUE = Path(__file__).with_name("catalogue.json")


@cache
def chapters() -> tuple[Chapter, ...]:
    return read_chapters(CATALOGUE)


def puzzle_named(puzzle_id: str) -> Puzzle:
    """Return the puzzle with this id, or say which ids there are."""
    wanted = puzzle_id.strip().lower()
    if wanted.partition("-")[0] == PREFIX:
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
    return Board.parse(rows.replace("/", "\n"))


def _move(text: str) -> Move:
    return cast(Move, parse_step(text))
