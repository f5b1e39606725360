"""A database that does not fail: when the file cannot be used, a copy in memory stands in for it."""

from __future__ import annotations

import sqlite3
import threading
from collections.abc import Callable, Mapping
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

from gaps.store import files
from gaps.store.notices import Notices
from gaps.store.schema import NewerStoreError, version_of

T = TypeVar("T")
Change = Callable[[sqlite3.Connection], None]
# Each change has a key, and makes any earlier change with that key unnecessary.
Changes = Mapping[str, Change]

# SQLite's complaint about a garbled schema quotes it, and so may not be valid text itself.
_FAULTS = (sqlite3.Error, OSError, NewerStoreError, UnicodeError)


class Database:
    def __init__(self, path: Path, notices: Notices) -> None:
        self._path = path
        self._notices = notices
        self._lock = threading.Lock()
        self._unsaved: dict[str, Change] = {}  # made in memory, and still owed to the file
        self._file_id: int | None = None  # None while in memory
        try:
            self._use_file(files.open_for_writing(path))
        except _FAULTS as fault:
            self._recover(fault)

    def read(self, query: Callable[[sqlite3.Connection], T]) -> T:
        with self._lock:
            return self._run(query)

    def write(self, changes: Changes) -> None:
        with self._lock:
            if self._file_id is not None and self._file_id != self._id_on_disk():
                self._reopen()
            self._run(lambda db: _commit(db, changes))
            if self._file_id is None:
                for key, change in changes.items():
                    self._unsaved.pop(key, None)
                    self._unsaved[key] = change
                self._try_file_again()

    def close(self) -> None:
        with self._lock:
            if self._unsaved:
                self._try_file_again()
            self._db.close()

    def _run(self, work: Callable[[sqlite3.Connection], T]) -> T:
        # A damaged file gives way to a new one, and that, if it cannot be written, to a copy in memory.
        for _ in range(3):
            try:
                return work(self._db)
            except _FAULTS as fault:
                self._db.close()
                self._recover(fault)
        self._db.close()
        self._use_memory(None)
        return work(self._db)

    def _recover(self, fault: Exception) -> None:
        if files.is_damage(fault):
            try:
                aside = files.set_aside(self._path)
                self._notices.damaged(aside)
                self._use_file(files.open_for_writing(self._path))
                files.salvage(aside, self._db)
                return
            except _FAULTS as second_fault:
                fault = second_fault
        self._notices.cannot_save(fault)
        self._use_memory(self._path)

    def _reopen(self) -> None:
        """The file was deleted, or another window set it aside: what went into it now would be lost."""
        self._db.close()
        try:
            self._use_file(files.open_for_writing(self._path))
        except _FAULTS as fault:
            self._recover(fault)

    def _try_file_again(self) -> None:
        """A full disk or a locked file may have come right."""
        with suppress(*_FAULTS):
            db = files.open_for_writing(self._path, lock_wait=0)
            try:
                _commit(db, self._unsaved)
            except _FAULTS:
                db.close()
                raise
            db.execute(f"PRAGMA busy_timeout = {int(files.LOCK_WAIT_SECONDS * 1000)}")
            self._db.close()
            self._use_file(db)
            self._unsaved.clear()

    def _use_file(self, db: sqlite3.Connection) -> None:
        self._db = db
        self._file_id = self._id_on_disk() or 0

    def _use_memory(self, copy_of: Path | None) -> None:
        self._file_id = None
        try:
            self._db = files.in_memory(copy_of)
        except _FAULTS:
            self._db = files.in_memory()
        _commit(self._db, self._unsaved)

    def _id_on_disk(self) -> int | None:
        try:
            return self._path.stat().st_ino
        except OSError:
            return None


def _commit(db: sqlite3.Connection, changes: Changes) -> None:
    with db:
        db.execute("BEGIN IMMEDIATE")
        # A newer Gaps may have upgraded the store since this window opened it.
        version_of(db)
        for change in changes.values():
            change(db)
