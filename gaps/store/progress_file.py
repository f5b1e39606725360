"""All of a player's progress as one JSON text, and back. See docs/progress.md."""

from __future__ import annotations

import hashlib
import json
import math
import sqlite3
from collections import Counter
from collections.abc import Callable
from contextlib import closing
from enum import Enum, auto
from typing import Any

from gaps.core.errors import GapsError
from gaps.core.medals import Medal
from gaps.core.stars import Stars
from gaps.store import schema
from gaps.store.rows import put, select

Row = dict[str, Any]
Progress = dict[str, list[Row]]  # by table

MARK, VERSION = "gaps progress", 2
MOST_BYTES = 200_000_000
HEAD_BYTES = 200  # enough to tell a progress file by

_FIRST_SCHEMA = 3
# These belong to the machine, or would be a surprise on another: the coach counts as help.
_STAY_HERE = frozenset(
    {"window_size", "window_place", "maximised", "full_screen", "speech", "voice_on_trial", "coach"}
)
_LIMITS = {"medal": max(Medal), "stars": (~Stars.NONE).value}
_FITS: dict[str, Callable[[Any], bool]] = {
    "INTEGER": lambda value: type(value) is int and abs(value) < 2**62,
    "REAL": lambda value: type(value) is float and math.isfinite(value),
    "TEXT": lambda value: type(value) is str,
}


class Trouble(Enum):
    FOREIGN = auto()
    DAMAGED = auto()
    NEWER = auto()
    TOO_LARGE = auto()
    UNREADABLE = auto()
    UNWRITABLE = auto()
    IN_THE_WAY = auto()  # writing would replace something that is not a progress file
    HOLDS_MORE = auto()  # or one with progress that is not here


class ProgressError(GapsError):
    """`play.wording.travel` has the words for it."""

    def __init__(self, trouble: Trouble, reason: str | None = None) -> None:
        super().__init__(trouble.name)
        self.trouble, self.reason = trouble, reason


def is_marked(head: bytes) -> bool:
    # Without its zeros, UTF-16 reads as ASCII. Windows' shell writes it when output is redirected.
    return head.replace(b"\0", b"").lstrip(b"\xef\xbb\xbf\xfe\xff \t\r\n{").startswith(f'"{MARK}"'.encode())


def read_progress(db: sqlite3.Connection) -> Progress:
    """A garbled row is left out, or it would spoil the whole file."""
    progress = {}
    with db:
        db.execute("BEGIN")  # all the tables as they are at one moment
        for table in schema.TABLES:
            rows = map(dict, select(db, f"SELECT * FROM {table} ORDER BY rowid"))
            progress[table] = list(filter(_soundness(db, table), rows))
    progress["settings"] = [row for row in progress["settings"] if row["key"] not in _STAY_HERE]
    return progress


def census(progress: Progress) -> Counter[str]:
    """The rows of each table, with the games that are puzzles apart from the rest."""
    return Counter(
        "puzzle games" if table == "games" and row["puzzle"] else table
        for table, rows in progress.items()
        for row in rows
    )


def encode(progress: Progress) -> str:
    """In ASCII, with a line for each row."""
    heading = json.dumps({MARK: VERSION, "schema": schema.VERSION, "sha256": _digest(progress)})
    tables = (f'"{table}": [\n' + ",\n".join(map(json.dumps, rows)) + "]" for table, rows in progress.items())
    text = heading.removesuffix("}") + ', "tables": {\n' + ",\n".join(tables) + "}}\n"
    if len(text) > MOST_BYTES:
        raise ProgressError(Trouble.TOO_LARGE)
    return text


def decode(data: bytes) -> Progress:
    if not is_marked(data[:HEAD_BYTES]):
        raise ProgressError(Trouble.FOREIGN)
    if len(data) > MOST_BYTES:
        raise ProgressError(Trouble.TOO_LARGE)
    try:
        return _up_to_date(json.loads(data))
    except ProgressError:
        raise
    except (ValueError, TypeError, KeyError, AttributeError, RecursionError, sqlite3.Error):
        raise ProgressError(Trouble.DAMAGED) from None


def _up_to_date(contents: dict[str, Any]) -> Progress:
    """The rows pass through a store of the file's own schema, which can then be migrated."""
    if contents[MARK] > VERSION or contents["schema"] > schema.VERSION:
        raise ProgressError(Trouble.NEWER)
    tables = contents["tables"]
    is_known = contents[MARK] >= 1 and contents["schema"] >= _FIRST_SCHEMA
    if not is_known or contents["sha256"] != _digest(tables) or not set(tables) <= set(schema.TABLES):
        raise ProgressError(Trouble.DAMAGED)
    with closing(schema.empty_store(contents["schema"])) as db:
        for table, rows in tables.items():
            if not all(map(_soundness(db, table), rows)):
                raise ProgressError(Trouble.DAMAGED)
            for row in rows:
                put(db, table, row)
        schema.migrate(db)
        return read_progress(db)


def _soundness(db: sqlite3.Connection, table: str) -> Callable[[Row], bool]:
    """SQLite lets any column hold anything, so this holds a row to the types that the table declares."""
    described = db.execute(f"PRAGMA table_info({table})")
    columns = {name: (_FITS[kind], is_needed) for _, name, kind, is_needed, _, _ in described}

    def is_sound(row: Row) -> bool:
        return (
            row.keys() == columns.keys()
            and all(
                not is_needed if row[name] is None else fits(row[name])
                for name, (fits, is_needed) in columns.items()
            )
            and all(0 <= row.get(name, 0) <= most for name, most in _LIMITS.items())
        )

    return is_sound


def _digest(tables: Progress) -> str:
    """Of the values, so that a change of line endings or encoding on the way does no harm."""
    return hashlib.sha256(json.dumps(tables, sort_keys=True).encode()).hexdigest()
