"""Reading and writing rows as dictionaries."""

import re
import sqlite3
from contextlib import closing
from operator import contains
from typing import Any

from gaps.core.medals import Medal
from gaps.core.stars import Stars
from gaps.store import schema
from gaps.store.faults import DamagedStoreError

Row = dict[str, Any]
Progress = dict[str, list[Row]]  # by table

BAD_ROW = (ValueError, TypeError, OverflowError)  # what decoding a row that makes no sense raises
_TYPE_NAMES = {int: "integer", float: "real", str: "text"}
_LIMITS = {"medal": max(Medal), "stars": (~Stars.NONE).value}
_LARGEST = 2**62
# All stored text is plain ASCII, so any other byte in it is damage. Initials may be any letters.
_GARBLED = "[^ -~\n]"  # reads the same to `re` and to SQLite's GLOB


def select(db: sqlite3.Connection, query: str, *values: object) -> sqlite3.Cursor:
    """Run a query whose rows give their columns by name."""
    cursor = db.cursor()
    cursor.row_factory = sqlite3.Row
    return cursor.execute(query, values)


def put(db: sqlite3.Connection, table: str, row: Row) -> None:
    """Insert a row, in place of any with its key."""
    db.execute(f"INSERT OR REPLACE INTO {table} ({', '.join(row)}) VALUES (:{', :'.join(row)})", row)


def next_recency(db: sqlite3.Connection, table: str, now: float) -> int:
    """Return the time in milliseconds, or more if that is needed to come after every row of the table.

    So one computer's rows keep their order whatever its clock does, and two computers' rows interleave.
    """
    latest = db.execute(f"SELECT coalesce(max(recency), 0) FROM {table} WHERE recency < 1e15").fetchone()[0]
    return max(int(now * 1000), int(latest) + 1)


def is_sound(table: str, row: Row, version: int | None = None) -> bool:
    """Whether a row has the columns and types that its table declares, which SQLite does not enforce."""
    columns = schema.columns_of(version or schema.VERSION)[table]
    return (
        row.keys() == columns.keys()
        and all(map(contains, map(columns.__getitem__, row), map(type, row.values())))
        and all(abs(value) < _LARGEST for value in row.values() if value and type(value) is not str)
        and all(0 <= row.get(name, 0) <= most for name, most in _LIMITS.items())
    )


def sound_rows(db: sqlite3.Connection, table: str, condition: str = "1", *values: object) -> list[Row]:
    """Return the rows that meet a condition, without any that are garbled."""
    rows = map(dict, select(db, f"SELECT * FROM {table} WHERE {condition} ORDER BY rowid", *values))
    return [row for row in rows if is_sound(table, row) and not _has_garbled_text(row)]


def _has_garbled_text(row: Row) -> bool:
    return any(
        re.search(_GARBLED, value) for name, value in row.items() if type(value) is str and name != "initials"
    )


def check_rows(db: sqlite3.Connection) -> None:
    """Raise if a row is garbled, or differs from an index. SQLite does the work, so no frame waits for it."""
    for table, columns in schema.columns_of(schema.VERSION).items():
        faults = " OR ".join(_fault_in(name, types) for name, types in columns.items())
        if db.execute(f"SELECT 1 FROM {table} WHERE {faults}").fetchone():
            raise DamagedStoreError("a row is garbled")
    if db.execute("PRAGMA integrity_check(1)").fetchone()[0] != "ok":
        raise DamagedStoreError("an index is garbled")


def _fault_in(name: str, types: tuple[type, ...]) -> str:
    """Return the SQL condition under which a column's value is garbled."""
    wrong_type = f"typeof({name}) NOT IN ('null', '{_TYPE_NAMES[types[0]]}')"
    if str not in types:
        return f"{wrong_type} OR {name} NOT BETWEEN -{_LARGEST} AND {_LARGEST}"
    if name == "initials":
        return wrong_type
    # GLOB stops at a zero byte; the lengths do not agree then.
    return f"{wrong_type} OR {name} GLOB '*{_GARBLED}*' OR length({name}) != length(CAST({name} AS BLOB))"


def read_progress(db: sqlite3.Connection) -> Progress:
    """Return every table's rows, without any that are garbled."""
    return {table: sound_rows(db, table) for table in schema.TABLES}


def upgraded(progress: Progress, version: int) -> Progress:
    """Return an older schema's rows as they would be after its migrations."""
    with closing(schema.empty_store(version)) as db:
        for table, rows in progress.items():
            for row in rows:
                put(db, table, row)
        schema.migrate(db)
        return read_progress(db)
