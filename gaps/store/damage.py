"""Setting a damaged store aside, and rescuing what can be read from it."""

from __future__ import annotations

import os
import sqlite3
import time
from collections.abc import Iterable, Iterator
from contextlib import closing, suppress
from pathlib import Path
from typing import Any, NamedTuple

from gaps.store.faults import FAULTS
from gaps.store.files import log_index_of, log_of, open_for_reading
from gaps.store.restoring import restore_medals, restore_results
from gaps.store.schema import TABLES, empty_store, migrate, version_of

_Row = tuple[Any, ...]
_UNREADABLE = (sqlite3.Error, UnicodeError, MemoryError)  # a garbled length can ask for gigabytes
_COUNTED = ("games", "runs")
_LAST_ROWID = 2**32  # each save takes one
# Over damage, each stride is this fraction of the way come, so that a hopeless table is soon crossed.
_STRIDES = 256


class Rescue(NamedTuple):
    """Counts of games, runs among them."""

    kept: int = 0
    lost: int | None = None


def set_aside(path: Path) -> Path:
    """Rename a store, and its log with it, to a name that nothing else has."""
    aside = path.with_name(f"damaged-{time.strftime('%Y%m%d-%H%M%S')}-{os.urandom(3).hex()}{path.suffix}")
    # The log goes first, or a new store made by another window could take it for its own.
    for companion in (log_of, log_index_of):
        with suppress(FileNotFoundError):
            companion(path).rename(companion(aside))
    path.rename(aside)
    return aside


def salvage(damaged: Path, db: sqlite3.Connection) -> Rescue:
    """The rows pass through a store of the damaged one's own version, which can then be migrated."""
    with suppress(*FAULTS, *_UNREADABLE), closing(open_for_reading(damaged)) as source:
        # The first lets SQLite read a file that has been cut short; the second makes it distrust each page.
        source.execute("PRAGMA writable_schema = ON")
        source.execute("PRAGMA cell_size_check = ON")
        with closing(empty_store(version_of(source))) as rescued, db:
            for table in TABLES:
                _insert(rescued, table, _readable_rows(source, table))
            migrate(rescued)
            has_all_results = restore_results(rescued)
            restore_medals(rescued)
            db.execute("BEGIN IMMEDIATE")
            for table in TABLES:
                _insert(db, table, rescued.execute(f"SELECT * FROM {table} ORDER BY rowid"))
            kept = sum(rescued.execute(f"SELECT count(*) FROM {table}").fetchone()[0] for table in _COUNTED)
            games, runs = (_rows_listed(source, table) for table in _COUNTED)
            if games is None or runs is None or not has_all_results:
                return Rescue(kept)
            return Rescue(kept, max(games + runs - kept, 0))
    return Rescue()


def _insert(db: sqlite3.Connection, table: str, rows: Iterable[_Row]) -> None:
    columns = len(db.execute(f"PRAGMA table_info({table})").fetchall())
    # An older version lacks some of the tables, and a garbled table may have lost or gained a column.
    if columns:
        whole_rows = (row for row in rows if len(row) == columns)
        db.executemany(f"INSERT OR IGNORE INTO {table} VALUES ({', '.join('?' * columns)})", whole_rows)


def _readable_rows(source: sqlite3.Connection, table: str) -> Iterator[_Row]:
    """A scan stops at the first bad page, so each row is sought afresh from the table's root."""
    found: dict[int, _Row] = {}

    def seek(comparison: str, rowid: int, order: str) -> _Row | None:
        query = f"SELECT rowid, * FROM {table} WHERE rowid {comparison} ? ORDER BY rowid {order} LIMIT 1"
        row: _Row | None = source.execute(query, (rowid,)).fetchone()
        return row

    def walk_back_from(rowid: int) -> None:
        with suppress(*_UNREADABLE):
            while (row := seek("<", rowid, "DESC")) and row[0] not in found:
                rowid, found[row[0]] = row[0], row[1:]

    reached = last_read = 0
    while reached < _LAST_ROWID:
        try:
            row = seek(">", reached, "ASC")
        except _UNREADABLE:
            reached += 1 + (reached - last_read) // _STRIDES
            continue
        if not row:
            break
        found[row[0]] = row[1:]
        if reached > last_read:
            walk_back_from(row[0])  # the last stride may have passed over sound rows
        reached = last_read = max(row[0], reached + 1)
    walk_back_from(_LAST_ROWID)
    yield from (found[rowid] for rowid in sorted(found))


def _rows_listed(source: sqlite3.Connection, table: str) -> int | None:
    """Any one of the table's indexes that is whole still knows how many rows there were."""
    if table == "runs" and version_of(source) == 1:
        return 0
    for index in (f"{table}_by_recency", f"{table}_by_family", f"sqlite_autoindex_{table}_1"):
        with suppress(*_UNREADABLE):
            return int(source.execute(f"SELECT count(rowid) FROM {table} INDEXED BY {index}").fetchone()[0])
    return None
