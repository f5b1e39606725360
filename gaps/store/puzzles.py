"""The stars earned on each puzzle, the tries that counted, and the player's own mistakes."""

from __future__ import annotations

import sqlite3
from contextlib import suppress
from functools import partial, reduce
from typing import TYPE_CHECKING

from gaps.core.board import Board
from gaps.core.clock import Clock
from gaps.core.errors import GapsError
from gaps.core.moves import Move, parse_step
from gaps.core.position import Position
from gaps.core.rule_text import parse_rules, write_rules
from gaps.core.stars import Stars
from gaps.store.access import Access
from gaps.store.rows import select

if TYPE_CHECKING:  # the puzzles stay out of the launch
    from gaps.core.puzzles import OwnMistake, Puzzle
    from gaps.core.puzzles.tries import Try

KEEP_EVERY_STAR = "(id) DO UPDATE SET stars = stars | excluded.stars WHERE excluded.stars & ~stars"
_LAST_TIME = 2**33  # the year 2242; a date past 9999 could not be worked with
_MOST_RATING = 10_000


class Puzzles:
    def __init__(self, access: Access, clock: Clock) -> None:
        self._access, self._clock = access, clock

    def add_stars(self, puzzle_id: str, stars: Stars) -> None:
        """A star once earned stays."""
        self._access.submit({f"{stars} for {puzzle_id}": partial(write_stars, puzzle_id, stars)})

    def stars(self) -> dict[str, Stars]:
        return self._access.read(read_stars)

    def add_try(self, decided: Try) -> None:
        self._access.submit(
            {f"try {decided}": partial(_insert, "tries", (*decided, int(decided.time * 1000)))}
        )

    def tries(self) -> list[Try]:
        """A mistake counts as a miss, at the time when it was found."""
        return self._access.read(_read_tries)

    def add_mistake(self, position: Position, move: Move, line: tuple[Move, ...]) -> None:
        """`move` is proved to lose the round, and `line` wins it. A table is kept only once."""
        from gaps.core.puzzles import OwnMistake

        mistake = OwnMistake.made_at(position, move, line)
        table = write_rules(mistake.rules), str(mistake.board)
        row = mistake.id, *table, str(move), " ".join(map(str, line)), self._clock.now()
        self._access.submit({mistake.id: partial(_insert, "mistakes", row)})

    def find(self, puzzle_id: str) -> Puzzle | None:
        """One that ships with this version, or one of the player's mistakes."""
        from gaps.core.puzzles import puzzle_named

        with suppress(GapsError):
            return puzzle_named(puzzle_id)
        query = "SELECT * FROM mistakes WHERE id = ?"
        return self._access.read(lambda db: self._access.first(_mistake_of, select(db, query, puzzle_id)))


def write_stars(puzzle_id: str, stars: Stars, db: sqlite3.Connection) -> None:
    db.execute(
        f"INSERT INTO puzzles VALUES (?, ?) ON CONFLICT {KEEP_EVERY_STAR}",
        (puzzle_id, stars.value),
    )


def read_stars(db: sqlite3.Connection) -> dict[str, Stars]:
    rows = db.execute("SELECT id, stars & ? FROM puzzles", ((~Stars.NONE).value,))
    return {puzzle_id: Stars(stars) for puzzle_id, stars in rows if stars}


def _insert(table: str, row: tuple[object, ...], db: sqlite3.Connection) -> None:
    db.execute(f"INSERT OR IGNORE INTO {table} VALUES ({', '.join('?' for _ in row)})", row)


def _read_tries(db: sqlite3.Connection) -> list[Try]:
    """Rows that damage has made senseless are passed over."""
    from gaps.core.puzzles.tries import DAY, Try

    rows = db.execute(
        """SELECT * FROM (
            SELECT puzzle, time, solved, rating FROM tries UNION ALL SELECT id, time, 0, NULL FROM mistakes
        ) WHERE time BETWEEN ? AND ? AND coalesce(rating, 0) BETWEEN ? AND ? ORDER BY time""",
        (DAY, _LAST_TIME, -_MOST_RATING, _MOST_RATING),
    )
    return [Try(str(puzzle), when, bool(solved), rating) for puzzle, when, solved, rating in rows]


def _mistake_of(row: sqlite3.Row) -> OwnMistake:
    from gaps.core.puzzles import OwnMistake

    position = Position(Board.parse(str(row["board"])), parse_rules(str(row["rules"])), 0)
    steps = [parse_step(word) for word in f"{row['move']} {row['line']}".split()]
    move, *line = (step for step in steps if isinstance(step, Move))
    position.after(move)
    if not reduce(Position.after, line, position).board.is_won:
        raise ValueError("the line does not win")
    return OwnMistake(str(row["id"]), position.rules, position.board, tuple(line), move)
