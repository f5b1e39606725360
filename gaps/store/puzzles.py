"""The stars earned on each puzzle."""

from __future__ import annotations

import sqlite3
from functools import partial

from gaps.core.stars import Stars
from gaps.store.access import Access


class Puzzles:
    def __init__(self, access: Access) -> None:
        self._access = access

    def add_stars(self, puzzle_id: str, stars: Stars) -> None:
        """A star once earned stays."""
        self._access.submit({f"{stars} for {puzzle_id}": partial(write_stars, puzzle_id, stars)})

    def stars(self) -> dict[str, Stars]:
        return self._access.read(read_stars)


def write_stars(puzzle_id: str, stars: Stars, db: sqlite3.Connection) -> None:
    db.execute(
        "INSERT INTO puzzles VALUES (?, ?) ON CONFLICT (id) DO UPDATE SET stars = stars | excluded.stars",
        (puzzle_id, stars.value),
    )


def read_stars(db: sqlite3.Connection) -> dict[str, Stars]:
    rows = db.execute("SELECT id, stars & ? FROM puzzles", ((~Stars.NONE).value,))
    return {puzzle_id: Stars(stars) for puzzle_id, stars in rows if stars}
