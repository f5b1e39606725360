"""The stars earned on each puzzle."""

from __future__ import annotations

import sqlite3

from gaps.core.stars import Stars


def write_stars(puzzle_id: str, stars: Stars, db: sqlite3.Connection) -> None:
    db.execute(
        "INSERT INTO puzzles VALUES (?, ?) ON CONFLICT DO UPDATE SET stars = stars | excluded.stars",
        (puzzle_id, stars.value),
    )


def read_stars(db: sqlite3.Connection) -> dict[str, Stars]:
    rows = db.execute("SELECT id, stars & ? FROM puzzles", ((~Stars.NONE).value,))
    return {puzzle_id: Stars(stars) for puzzle_id, stars in rows if stars}
