"""Mine the puzzles that the syllabus asks for and the catalogue lacks. Those it has are never changed."""

import argparse
import random
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from gaps.core.board import Board
from gaps.core.moves import ROWS
from gaps.core.puzzles.catalogue import CATALOGUE, read_chapters
from gaps.core.puzzles.puzzle import Chapter, ChapterPuzzle, Idea, rules_of
from tools.training.puzzles.check import puzzle_faults
from tools.training.puzzles.climbing import mine_ending
from tools.training.puzzles.examples import mine_example
from tools.training.puzzles.rounds import mine_round
from tools.training.puzzles.syllabus import SYLLABUS, Level
from tools.training.puzzles.writing import write_chapters


def fill(path: Path, ideas: list[Idea], most: int | None) -> None:
    chapters = {chapter.idea: chapter for chapter in read_chapters(path)} if path.exists() else {}
    for idea in ideas:
        number = list(Idea).index(idea) + 1
        chapter = chapters.get(idea) or Chapter(number, idea, mine_example(idea, random.Random(idea)), ())
        for level in SYLLABUS[idea][len(chapter.puzzles) : most]:
            taken = {pattern(board) for other in (*chapters.values(), chapter) for board in boards_of(other)}
            candidates = _mined(idea, number, f"{idea}-{len(chapter.puzzles) + 1}", level)
            puzzle = next(found for found in candidates if pattern(found.board) not in taken)
            chapter = chapters[idea] = replace(chapter, puzzles=(*chapter.puzzles, puzzle))
            write_chapters(chapters.values(), path)
            print(f"{puzzle.id}: {level.columns} columns, {len(puzzle.line)} moves", flush=True)


def _mined(idea: Idea, chapter: int, puzzle_id: str, level: Level) -> Iterator[ChapterPuzzle]:
    rng = random.Random(puzzle_id)
    while True:
        board, line = mine_ending(idea, level, rng) if level.moves else mine_round(level.columns, rng)
        puzzle = ChapterPuzzle(puzzle_id, rules_of(idea, board), board, line, chapter)
        if not any(puzzle_faults(idea, puzzle)):
            yield puzzle


def boards_of(chapter: Chapter) -> list[Board]:
    return [chapter.example.board, *(puzzle.board for puzzle in chapter.puzzles)]


def pattern(board: Board) -> tuple[tuple[int, ...], ...]:
    """The same for tables that differ only in their suits and the order of their rows."""
    return tuple(sorted(tuple(card.rank if card else 0 for card in board.row(row)) for row in range(ROWS)))


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.training.puzzles", description=__doc__)
    parser.add_argument("--catalogue", type=Path, default=CATALOGUE)
    parser.add_argument("--chapter", type=Idea, choices=list(Idea), action="append", help="default: all")
    parser.add_argument("--most", type=int, help="stop each chapter at this many puzzles")
    options = parser.parse_args()
    fill(options.catalogue, options.chapter or list(Idea), options.most)


if __name__ == "__main__":
    main()
