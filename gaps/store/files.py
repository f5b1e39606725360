"""The store as a file: opening it, reading it without a trace, and setting it aside when damaged."""

from __future__ import annotations

import sqlite3
import time
from contextlib import closing, suppress
from itertools import count
from pathlib import Path

from gaps.store.schema import TABLES, migrate, version_of

FILE_NAME = "gaps.sqlite3"
LOCK_WAIT_SECONDS = 2.0

_LOG, _LOG_INDEX = "-wal", "-shm"
# SQLITE_ERROR is a table or column that is not there. Python gives no code for text that it cannot decode.
_DAMAGE_CODES = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR, None)


def error_code(error: Exception) -> int | None:
    """SQLite's primary result code, without the detail in the upper bits."""
    code: int | None = getattr(error, "sqlite_errorcode", None)
    return code and code & 0xFF


def is_damage(error: Exception) -> bool:
    return isinstance(error, sqlite3.DatabaseError) and error_code(error) in _DAMAGE_CODES


def open_for_writing(path: Path, lock_wait: float = LOCK_WAIT_SECONDS) -> sqlite3.Connection:
    path.parent.mkdir(parents=True, exist_ok=True)
    if path.exists():
        _check(path)
    db = _connect(str(path), lock_wait)
    try:
        _use_log(db, lock_wait)
        migrate(db)
    except BaseException:
        db.close()
        raise
    return db


def open_for_reading(path: Path) -> sqlite3.Connection:
    """Makes and changes no file, which a plain read-only connection would."""
    if not _beside(path, _LOG).exists():
        options = "immutable=1"
    elif _beside(path, _LOG_INDEX).exists():
        options = "mode=ro&readonly_shm=1"
    else:
        options = "mode=ro"
    return sqlite3.connect(f"{path.absolute().as_uri()}?{options}", uri=True, timeout=LOCK_WAIT_SECONDS)


def in_memory(path: Path | None = None) -> sqlite3.Connection:
    """An empty store, or a copy of the one at `path`."""
    db = _connect(":memory:", 0)
    try:
        if path:
            with closing(open_for_reading(path)) as source:
                # `backup` would wait for ever on a locked file; reading first takes the lock or gives up.
                source.execute("BEGIN")
                version_of(source)
                source.backup(db)
        migrate(db)
    except BaseException:
        db.close()
        raise
    return db


def set_aside(path: Path) -> Path:
    """Rename a damaged store, and its log with it, to a name that nothing has."""
    stamp = time.strftime("%Y%m%d-%H%M%S")
    names = (path.with_name(f"damaged-{stamp}-{number}{path.suffix}") for number in count(1))
    aside = next(name for name in names if not name.exists())
    path.rename(aside)
    for suffix in (_LOG, _LOG_INDEX):
        with suppress(FileNotFoundError):
            _beside(path, suffix).rename(_beside(aside, suffix))
    return aside


def salvage(damaged: Path, db: sqlite3.Connection) -> None:
    """Copy what can still be read, from each end of each table up to the damage."""
    with suppress(sqlite3.Error, UnicodeError), closing(open_for_reading(damaged)) as source, db:
        # This lets SQLite read a file that has been cut short.
        source.execute("PRAGMA writable_schema = ON")
        db.execute("BEGIN IMMEDIATE")
        for table in TABLES:
            for order in ("ASC", "DESC"):
                with suppress(sqlite3.Error):
                    for row in source.execute(f"SELECT * FROM {table} ORDER BY rowid {order}"):
                        db.execute(f"INSERT OR IGNORE INTO {table} VALUES ({', '.join('?' * len(row))})", row)


def _check(path: Path) -> None:
    """Refuse a newer or damaged store before anything is written to it."""
    with closing(open_for_reading(path)) as db:
        db.execute("BEGIN")
        is_foreign = version_of(db) < 1 and db.execute("SELECT 1 FROM sqlite_master").fetchone()
        if is_foreign or db.execute("PRAGMA quick_check(1)").fetchone()[0] != "ok":
            raise sqlite3.DatabaseError("the file is not a sound store")


def _connect(name: str, lock_wait: float) -> sqlite3.Connection:
    return sqlite3.connect(name, timeout=lock_wait, isolation_level=None, check_same_thread=False)


def _use_log(db: sqlite3.Connection, lock_wait: float) -> None:
    """With a write-ahead log a commit waits for no disk, survives a kill, and blocks no reader."""
    deadline = time.monotonic() + lock_wait
    while True:
        try:
            db.execute("PRAGMA journal_mode = WAL")
            break
        except sqlite3.OperationalError as error:
            # SQLite does not wait for this lock itself when two windows make a new store at once.
            if error_code(error) != sqlite3.SQLITE_BUSY or time.monotonic() > deadline:
                raise
            time.sleep(0.01)
    db.execute("PRAGMA synchronous = NORMAL")


def _beside(path: Path, suffix: str) -> Path:
    return path.with_name(path.name + suffix)
