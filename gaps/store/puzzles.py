"""The stars earned on each puzzle, the tries that counted, and the player's own mistakes."""

from __future__ import annotations

from contextlib import suppress
from functools import reduce
from typing import TYPE_CHECKING

from gaps.core.board import Board
from gaps.core.clock import Clock
from gaps.core.errors import GapsError
from gaps.core.moves import Move, parse_step
from gaps.core.position import Position
from gaps.core.rule_text import parse_rules, write_rules
from gaps.core.stars import Stars
from gaps.store.bests import SOUND_TRY, raise_bests
from gaps.store.database import Database
from gaps.store.merging import merge_rows
from gaps.store.rows import Row, next_recency

if TYPE_CHECKING:  # the puzzles stay out of the launch
    import sqlite3

    from gaps.core.puzzles.puzzle import OwnMistake, Puzzle
    from gaps.core.puzzles.tries import Try


class Puzzles:
    """The part of the store that keeps puzzles."""

    def __init__(self, database: Database, clock: Clock) -> None:
        self._database, self._clock = database, clock

    def add_stars(self, puzzle_id: str, stars: Stars) -> None:
        """Add to a puzzle's stars. A star once earned stays."""
        row = {"id": puzzle_id, "stars": stars.value}
        self._database.submit(f"{stars} for {puzzle_id}", lambda db: merge_rows(db, "puzzles", row))

    def stars(self) -> dict[str, Stars]:
        rows = self._database.rows("SELECT id, stars & ? FROM puzzles", (~Stars.NONE).value)
        return {puzzle_id: Stars(stars) for puzzle_id, stars in rows if stars}

    def add_try(self, decided: Try) -> None:
        def write(db: sqlite3.Connection) -> None:
            merge_rows(db, "tries", decided._asdict() | {"recency": next_recency(db, "tries", decided.time)})
            raise_bests(db, "tries")

        self._database.submit(f"try {decided}", write)

    def tries(self) -> list[Try]:
        """Return the tries in the order made. A mistake counts as a miss, at the time when it was found."""
        from gaps.core.puzzles.tries import Try, without_future_times

        rows = self._database.rows(
            f"""SELECT * FROM (SELECT * FROM tries
                UNION ALL SELECT id, time, 0, NULL, time * 1000 FROM mistakes
            ) WHERE {SOUND_TRY} ORDER BY recency, puzzle"""
        )
        tries = [Try(str(puzzle), time, bool(solved), *rest) for puzzle, time, solved, *rest in rows]
        return without_future_times(tries, self._clock.now())

    def add_mistake(self, position: Position, move: Move, line: tuple[Move, ...]) -> None:
        """Keep a mistake, once for each table. `move` was costly, and `line` starts with a better one."""
        from gaps.core.puzzles.puzzle import OwnMistake

        mistake = OwnMistake.made_at(position, move, line)
        row = {
            "id": mistake.id,
            "rules": write_rules(mistake.rules),
            "board": str(mistake.board),
            "move": str(move),
            "line": " ".join(map(str, line)),
            "time": self._clock.now(),
        }
        self._database.submit(mistake.id, lambda db: merge_rows(db, "mistakes", row))

    def find(self, puzzle_id: str) -> Puzzle | None:
        """Return a puzzle that ships with this version, or one of the player's mistakes."""
        from gaps.core.puzzles.catalogue import puzzle_named

        with suppress(GapsError):
            return puzzle_named(puzzle_id)
        return self._database.first(_mistake_of, "SELECT * FROM mistakes WHERE id = ?", puzzle_id)


def _mistake_of(row: Row) -> OwnMistake:
    from gaps.core.puzzles.puzzle import OwnMistake

    position = Position(Board.parse(str(row["board"])), parse_rules(str(row["rules"])), 0)
    steps = [parse_step(word) for word in f"{row['move']} {row['line']}".split()]
    move, *line = (step for step in steps if isinstance(step, Move))
    position.after(move)
    mistake = OwnMistake(str(row["id"]), position.rules, position.board, tuple(line), move)
    if not (reduce(Position.after, line, position).board.is_won or (line and mistake.is_costly)):
        raise ValueError("the line does not win")
    return mistake
