"""The three ways to open the store: to write it, to read it without a trace, and as a copy in memory."""

from __future__ import annotations

import os
import re
import sqlite3
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from gaps.store.faults import error_code
from gaps.store.schema import check, migrate, version_of

FILE_NAME = "gaps.sqlite3"
LOCK_WAIT_SECONDS = 2.0


def log_of(path: Path) -> Path:
    return path.with_name(f"{path.name}-wal")


def log_index_of(path: Path) -> Path:
    return path.with_name(f"{path.name}-shm")


def open_for_writing(path: Path, lock_wait: float = LOCK_WAIT_SECONDS) -> sqlite3.Connection:
    """A newer or damaged store is refused before anything is written to it."""
    path.parent.mkdir(parents=True, exist_ok=True)
    if path.exists():
        if not os.access(path, os.W_OK):
            raise PermissionError(path)
        # A writable connection would fold a log into the file; a read-only one would leave a new log behind.
        with closing(_connect(path, "mode=ro" if log_of(path).exists() else "mode=rw", lock_wait)) as db:
            check(db)
    with _closed_on_failure(_connect(path, "mode=rwc", lock_wait)) as db:
        _use_log(db, lock_wait)
        migrate(db)
    return db


def open_for_reading(path: Path) -> sqlite3.Connection:
    """Unlike a plain read-only connection, this changes no file and works in a read-only folder."""
    if not log_of(path).exists():
        return _connect(path, "immutable=1")
    return _connect(path, "mode=ro&readonly_shm=1" if log_index_of(path).exists() else "mode=ro")


def in_memory(copy_of: Path | None) -> sqlite3.Connection:
    with _closed_on_failure(_connect(None, "mode=memory")) as db:
        if copy_of:
            with closing(open_for_reading(copy_of)) as source:
                # `backup` would wait for ever on a locked file; reading first takes the lock or gives up.
                source.execute("BEGIN")
                version_of(source)
                source.backup(db)
            check(db)
        migrate(db)
    return db


def _connect(path: Path | None, options: str, lock_wait: float = LOCK_WAIT_SECONDS) -> sqlite3.Connection:
    location = path.absolute().as_uri() if path else "file:"
    # SQLite wants the host of a Windows network share inside the path.
    location = re.sub("^file://(?!/)", "file:////", location)
    db = sqlite3.connect(
        f"{location}?{options}", uri=True, timeout=lock_wait, isolation_level=None, check_same_thread=False
    )
    # One garbled value should spoil its own row, not every query that meets it.
    db.text_factory = lambda data: data.decode(errors="replace")
    return db


@contextmanager
def _closed_on_failure(db: sqlite3.Connection) -> Iterator[sqlite3.Connection]:
    try:
        yield db
    except BaseException:
        db.close()
        raise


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
    # On macOS a plain fsync leaves the data in the drive's cache, where a power cut can tear a checkpoint.
    db.execute("PRAGMA checkpoint_fullfsync = ON")
