"""Prove the rated puzzles again, and count them by idea."""

import argparse
import sys
from collections.abc import Iterable, Iterator
from functools import reduce
from statistics import median

from gaps.core.errors import IllegalMoveError
from gaps.core.position import Position
from gaps.core.puzzles.catalogue import listings
from gaps.core.puzzles.puzzle import Idea, RatedPuzzle
from tools.training.puzzles.rated.likeness import Taken
from tools.training.puzzles.rated.tagging import is_tag_proved


def faults(puzzles: Iterable[RatedPuzzle]) -> Iterator[str]:
    taken = Taken()
    for puzzle in puzzles:
        try:
            if not reduce(Position.after, puzzle.line, puzzle.game().position).board.is_won:
                yield f"{puzzle.id}: its line does not win"
        except IllegalMoveError as error:
            yield f"{puzzle.id}: {error}"
        if not taken.claim(puzzle.board, puzzle.line):
            yield f"{puzzle.id}: it is like another, or one lies on the other's line"
        if puzzle.idea and not is_tag_proved(puzzle.idea, puzzle.board):
            yield f"{puzzle.id}: it is not proved to need its idea"


def _figures(name: str, puzzles: list[RatedPuzzle]) -> str:
    moves, ratings = sorted(len(one.line) for one in puzzles), sorted(one.rating for one in puzzles)
    spans = (f"{values[0]:,}–{values[-1]:,} ({median(values):,.0f})" for values in (moves, ratings))
    return f"| {name} | {len(puzzles):,} | {' | '.join(spans)} |"


def main() -> None:
    argparse.ArgumentParser(
        prog="python -m tools.training.puzzles.rated.check", description=__doc__
    ).parse_args()
    puzzles = [listing.puzzle() for listing in listings().values()]
    print("| Idea | Puzzles | Moves (median) | Rating (median) |\n|---|---|---|---|")
    for idea in (*Idea, None):
        print(_figures(idea or "none", [puzzle for puzzle in puzzles if puzzle.idea is idea]))
    print(_figures("all", puzzles), flush=True)
    if found := list(faults(puzzles)):
        sys.exit("\n".join(found))
    print("All proved.")


if __name__ == "__main__":
    main()
