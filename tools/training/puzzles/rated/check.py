"""Prove the rated puzzles again, and count them by idea."""

import argparse
import sys
from collections.abc import Iterable, Iterator
from functools import reduce
from statistics import median

from gaps.core.errors import IllegalMoveError
from gaps.core.position import Position
from gaps.core.puzzles import Idea
from gaps.core.puzzles.listing import Listing, listings
from tools.training.puzzles.rated.likeness import Taken
from tools.training.puzzles.rated.panel import position_of
from tools.training.puzzles.rated.tagging import is_tag_proved


def faults(listed: Iterable[Listing]) -> Iterator[str]:
    taken = Taken()
    for listing in listed:
        try:
            if not reduce(Position.after, listing.line, position_of(listing)).board.is_won:
                yield f"{listing.id}: its line does not win"
        except IllegalMoveError as error:
            yield f"{listing.id}: {error}"
        if not taken.claim(listing.board, listing.line):
            yield f"{listing.id}: it is like another, or one lies on the other's line"
        if listing.idea and not is_tag_proved(listing.idea, listing.board):
            yield f"{listing.id}: it is not proved to need its idea"


def _figures(name: str, listed: list[Listing]) -> str:
    moves, ratings = sorted(len(one.line) for one in listed), sorted(one.rating for one in listed)
    spans = (f"{values[0]:,}–{values[-1]:,} ({median(values):,.0f})" for values in (moves, ratings))
    return f"| {name} | {len(listed):,} | {' | '.join(spans)} |"


def main() -> None:
    argparse.ArgumentParser(
        prog="python -m tools.training.puzzles.rated.check", description=__doc__
    ).parse_args()
    listed = list(listings().values())
    print("| Idea | Puzzles | Moves (median) | Rating (median) |\n|---|---|---|---|")
    for idea in (*Idea, None):
        print(_figures(idea or "none", [listing for listing in listed if listing.idea is idea]))
    print(_figures("all", listed), flush=True)
    if found := list(faults(listed)):
        sys.exit("\n".join(found))
    print("All proved.")


if __name__ == "__main__":
    main()
