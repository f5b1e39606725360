"""Setting a damaged store aside, and rescuing what can be read from it."""

from __future__ import annotations

import os
import sqlite3
import time
from contextlib import closing, suppress
from pathlib import Path

from gaps.store.faults import FAULTS
from gaps.store.files import log_index_of, log_of, open_for_reading
from gaps.store.schema import TABLES, VERSION, version_of


def set_aside(path: Path) -> Path:
    """Rename a store, and its log with it, to a name that nothing else has."""
    aside = path.with_name(f"damaged-{time.strftime('%Y%m%d-%H%M%S')}-{os.urandom(3).hex()}{path.suffix}")
    # The log goes first, or a new store made by another window could take it for its own.
    for companion in (log_of, log_index_of):
        with suppress(FileNotFoundError):
            companion(path).rename(companion(aside))
    path.rename(aside)
    return aside


def salvage(damaged: Path, db: sqlite3.Connection) -> None:
    """Copy rows from each end of each table up to the damage."""
    with suppress(*FAULTS, UnicodeError), closing(open_for_reading(damaged)) as source, db:
        # This lets SQLite read a file that has been cut short.
        source.execute("PRAGMA writable_schema = ON")
        if version_of(source) != VERSION:
            return
        db.execute("BEGIN IMMEDIATE")
        for table in TABLES:
            for order in ("ASC", "DESC"):
                with suppress(sqlite3.Error):
                    for row in source.execute(f"SELECT * FROM {table} ORDER BY rowid {order}"):
                        db.execute(f"INSERT OR IGNORE INTO {table} VALUES ({', '.join('?' * len(row))})", row)
