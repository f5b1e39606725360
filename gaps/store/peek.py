"""A look at the store that makes and changes no file."""

import os
import sqlite3
from contextlib import closing
from pathlib import Path

from gaps.core.errors import GapsError, printable
from gaps.core.game import Game
from gaps.store.backups import backups_in
from gaps.store.database import T, Work
from gaps.store.faults import FAULTS, error_code, is_damage
from gaps.store.files import FILE_NAME, in_memory, log_of, size_of
from gaps.store.games import BEGUN, NO_PUZZLE, attempt_of, games_where
from gaps.store.rows import BAD_ROW, select


def peek(folder: Path, query: Work[T]) -> T:
    """Read a copy of the store in the current schema. Unlike a Store, this raises GapsError on a fault."""
    path = folder / FILE_NAME
    try:
        was_used = backups_in(folder) or size_of(path) or (path.exists() and size_of(log_of(path)))
        with closing(in_memory(path if was_used else None)) as db:
            return query(db)
    except (*FAULTS, *BAD_ROW) as error:
        # SQLite's complaint about a garbled log is of its locking protocol.
        can_be_mended = (
            is_damage(error) or error_code(error) == sqlite3.SQLITE_PROTOCOL or not os.path.lexists(path)
        )
        advice = "; open the game, which brings back what it can" if can_be_mended else ""
        raise GapsError(printable(f"what is saved in {path} cannot be read: {error}{advice}")) from None


def peek_last_game(folder: Path) -> Game:
    """Return the game that was played last, or if none has been begun, the one that was opened last."""
    query = f"SELECT * FROM ({games_where(NO_PUZZLE)}) ORDER BY {BEGUN} DESC, recency DESC LIMIT 1"
    if not (games := peek(folder, lambda db: [attempt_of(dict(row)).game for row in select(db, query)])):
        raise GapsError(printable(f"there is no saved game in {folder}"))
    return games[0]
