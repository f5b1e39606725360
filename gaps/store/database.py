"""A database that does not fail: when the file cannot be used, a copy in memory stands in for it."""

from __future__ import annotations

import sqlite3
import threading
import traceback
from collections.abc import Callable, Mapping
from contextlib import closing, suppress
from pathlib import Path
from typing import TypeVar

from gaps.store import damage, files
from gaps.store.faults import FAULTS, cause_of, is_damage
from gaps.store.notices import Notice, NoticeKind, Notices
from gaps.store.schema import version_of

T = TypeVar("T")
Change = Callable[[sqlite3.Connection], None]
# Each change has a key, and makes any earlier change with that key unnecessary.
Changes = Mapping[str, Change]


def put_last(queue: dict[str, Change], changes: Changes) -> None:
    for key, change in changes.items():
        queue.pop(key, None)
        queue[key] = change


class Database:
    def __init__(self, path: Path, notices: Notices) -> None:
        self._path = path
        self._notices = notices
        self._lock = threading.Lock()
        self._unsaved: dict[str, Change] = {}  # made in memory, and still owed to the file
        self._in_memory = self._closed = False
        self._open()

    @property
    def is_all_saved(self) -> bool:
        return not self._unsaved

    def read(self, query: Callable[[sqlite3.Connection], T]) -> T:
        with self._lock:
            self._follow_file()
            return self._run(query)

    def write(self, changes: Changes) -> None:
        with self._lock:
            self._follow_file()
            self._run(lambda db: _commit(db, changes))
            if self._in_memory:
                put_last(self._unsaved, changes)
                self._catch_file_up()

    def close(self) -> None:
        with self._lock:
            if self._unsaved:
                self._catch_file_up()
            self._db.close()
            self._closed = True

    def _open(self) -> None:
        self._file_id = self._id_on_disk()
        try:
            self._use_file()
        except FAULTS as fault:
            self._recover(fault)

    def _follow_file(self) -> None:
        """If the file was deleted, or another window set it aside, what went into it now would be lost."""
        if self._closed or not (self._in_memory or self._file_id == self._id_on_disk()):
            self._db.close()
            self._closed = False
            self._open()

    def _run(self, work: Callable[[sqlite3.Connection], T]) -> T:
        # At worst a damaged file gives way to a new one, then to a copy in memory, then to an empty store.
        for _ in range(3):
            try:
                return work(self._db)
            except FAULTS as fault:
                self._db.close()
                if self._in_memory:
                    break
                self._recover(fault)
        self._use_memory(None)
        return work(self._db)

    def _recover(self, fault: Exception) -> None:
        if is_damage(fault):
            try:
                self._replace_damaged_file(fault)
                return
            except FAULTS as second_fault:
                fault = second_fault
        self._notices.tell(Notice(NoticeKind.CANNOT_SAVE, cause=cause_of(fault)))
        try:
            self._use_memory(self._path)
        except FAULTS:
            self._use_memory(None)

    def _replace_damaged_file(self, fault: Exception) -> None:
        # SQLite keeps a closed file open while any query of it lives, as one may in the frames that the
        # fault came through; and Windows will not rename an open file.
        traceback.clear_frames(fault.__traceback__)
        aside = None
        # Another window may have replaced it already.
        if self._file_id == self._id_on_disk():
            with suppress(FileNotFoundError):
                aside = damage.set_aside(self._path)
        rescue = damage.Rescue()
        try:
            self._use_file()
            if aside:
                rescue = damage.salvage(aside, self._db)
        finally:
            if aside:
                self._notices.tell(Notice(NoticeKind.DAMAGED, aside.name, rescue.kept, rescue.lost))

    def _catch_file_up(self) -> None:
        """A full disk or a locked file may have come right."""
        with suppress(*FAULTS), closing(files.open_for_writing(self._path, lock_wait=0)) as file:
            _commit(file, self._unsaved)
            self._unsaved.clear()
            memory = self._db
            self._use_file()
            memory.close()

    def _use_file(self) -> None:
        self._db = files.open_for_writing(self._path)
        self._file_id = self._id_on_disk()
        self._in_memory = False

    def _use_memory(self, copy_of: Path | None) -> None:
        self._db = files.in_memory(copy_of)
        self._in_memory = True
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
