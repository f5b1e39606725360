"""Add batches of rated puzzles, and rate all of them again. No table that is there changes its id."""

import argparse
import random
from collections import Counter
from collections.abc import Iterable
from pathlib import Path

from gaps.core.puzzles.catalogue import RATED, Listing, read_listings
from tools.training.puzzles.rated.likeness import Taken
from tools.training.puzzles.rated.mining import BATCH, Kind, mine
from tools.training.puzzles.rated.panel import GAMES, PANEL, fitted, panel_wins


def add_batch(path: Path, kinds: Iterable[Kind] = BATCH) -> None:
    listed = read_listings(path) if path.exists() else []
    taken, tagged = Taken(), Counter(listing.idea for listing in listed)
    for puzzle in map(Listing.puzzle, listed):
        taken.claim(puzzle.board, puzzle.line)
    rng = random.Random(f"mining after {len(listed)}")
    finds = [find for kind in kinds for find in mine(kind, taken, tagged, rng)]
    rng.shuffle(finds)  # so that an id tells nothing
    _write(path, [*listed, *(Listing.of(n, 0, *find) for n, find in enumerate(finds, len(listed) + 1))])


def rate(path: Path) -> list[int]:
    """Returns the panel's own ratings."""
    listed = read_listings(path)
    won = [
        panel_wins(listing.puzzle().game().position, GAMES, random.Random(listing.id)) for listing in listed
    ]
    ratings, panel = fitted(won)
    _write(path, (listing._replace(rating=rating) for listing, rating in zip(listed, ratings, strict=True)))
    return panel


def _write(path: Path, listed: Iterable[Listing]) -> None:
    path.write_text("".join(f"{listing}\n" for listing in listed), encoding="ascii", newline="\n")


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.training.puzzles.rated", description=__doc__)
    parser.add_argument("--file", type=Path, default=RATED)
    parser.add_argument("--batches", type=int, default=0, help="how many to add (default: none)")
    options = parser.parse_args()
    for batch in range(options.batches):
        add_batch(options.file)
        print(f"batch {batch + 1} is mined", flush=True)
    for solver, rating in zip(PANEL, rate(options.file), strict=True):
        print(f"{solver.name:12} {rating}")


if __name__ == "__main__":
    main()
