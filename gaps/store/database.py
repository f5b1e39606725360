"""A database that does not fail, and keeps the disk out of the window's frames.

Writes go to a thread, and a read waits for them. When the file cannot be used, a copy in memory stands in.
"""

import atexit
import sqlite3
import sys
import threading
import traceback
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from itertools import islice
from pathlib import Path
from queue import SimpleQueue
from typing import TypeVar

from gaps.core.clock import Clock
from gaps.store import files, rescue
from gaps.store.backups import Occasion, back_up, try_to_back_up
from gaps.store.faults import (
    FAULTS,
    Cause,
    FileProblem,
    Notice,
    ProgressError,
    cause_of,
    error_code,
    is_damage,
)
from gaps.store.rows import BAD_ROW, Row, check_rows, select
from gaps.store.schema import VERSION, migrate, version_of

T = TypeVar("T")
Work = Callable[[sqlite3.Connection], T]

_PATIENCE_SECONDS = 0.1
# A write shares the interpreter with the window, so it lets the frame that asked for it finish first.
_REST_OF_FRAME = 0.009


class Database:
    """The one way to the store's file."""

    def __init__(self, path: Path, clock: Clock) -> None:
        self._path, self._clock = path, clock
        self._lock = threading.Lock()
        self._told: set[type] = set()
        self.notices: list[Notice] = []  # still to be told, and each kind only once
        self._stand_in: Cause | None = None  # why the file is not in use
        self._unsaved: dict[str, Work[object]] = {}  # done on the stand-in, and still owed to the file
        self._set_aside: Path | None = None  # a damaged file, until what it holds has been rescued
        self._is_closed = self._is_stalled = self._is_changed = False
        self._db: sqlite3.Connection
        self._file_id: int | None
        self._open()
        self._queue: SimpleQueue[tuple[str, Work[object], threading.Event] | None] = SimpleQueue()
        self._written, self._awaited = threading.Event(), threading.Event()
        self._written.set()
        threading.Thread(target=self._serve, name="gaps-store", daemon=True).start()
        # An exit that skips `close`, such as a crash of the window, still keeps the last move.
        atexit.register(self.close)

    def submit(self, key: str, change: Work[object]) -> None:
        """Make a change in the background. It makes any earlier change with its key unnecessary."""
        if self._is_closed:
            self._write(key, change)
            return
        # Letting the previous save land first is what limits a kill to the last move. It has nearly
        # always landed long ago; a disk that has stalled is waited for only once.
        self._is_stalled = not self.flush(0 if self._is_stalled else _PATIENCE_SECONDS)
        self._written = threading.Event()
        self._queue.put((key, change, self._written))

    def flush(self, seconds: float | None = None) -> bool:
        """Wait until every change is written, and return whether it is."""
        self._awaited.set()
        is_written = self._written.wait(seconds)
        self._awaited.clear()
        return is_written

    def read(self, query: Work[T]) -> T:
        """Run a query, once every change has been written."""
        self.flush()
        return self._run(query)

    def rows(self, query: str, *values: object) -> list[sqlite3.Row]:
        """Return all the rows of a query."""
        return self.read(lambda db: select(db, query, *values).fetchall())

    def find(self, count: int, decode: Callable[[Row], T], query: str, *values: object) -> list[T]:
        """Decode a query's first rows. One that makes no sense is passed over, and the player is told."""

        def decoded(db: sqlite3.Connection) -> Iterator[T]:
            for row in select(db, query, *values):
                try:
                    yield decode(dict(row))
                except BAD_ROW:
                    self._tell(FileProblem.GAME_DAMAGED)

        return self.read(lambda db: list(islice(decoded(db), count)))

    def first(self, decode: Callable[[Row], T], query: str, *values: object) -> T | None:
        """Decode the first row that makes sense."""
        return next(iter(self.find(1, decode, query, *values)), None)

    def transact(self, work: Work[T]) -> T:
        """Do some work on the file itself, wholly or not at all. Raises ProgressError on the stand-in."""

        def on_the_file(db: sqlite3.Connection) -> T:
            if self._stand_in:
                raise ProgressError(self._stand_in)
            return _commit(db, [work])[0]

        self.flush()
        self._catch_file_up()
        self._is_changed = True
        return self._run(on_the_file)

    def back_up_on_opening(self) -> None:
        """Check every row, and replace a damaged store. Back up a sound one, if that is due."""
        try:
            back_up(self._path.parent, Occasion.OPENING, self._clock.now())
        except FAULTS as fault:
            if is_damage(fault) and not self._stand_in:
                self.read(check_rows)  # it is met again where a fault leads to a rescue

    def close(self) -> None:
        """Finish writing, and back up if anything has changed. The file is opened again if it is needed."""
        atexit.unregister(self.close)
        self.flush()
        self._queue.put(None)
        self._catch_file_up()
        with self._lock:
            if self._is_changed and not (self._stand_in or self._is_closed):
                try_to_back_up(self._path.parent, Occasion.CLOSING, self._clock.now())
            self._db.close()
            self._is_closed, self._stand_in, self._file_id = True, None, -1

    def _serve(self) -> None:
        """Write changes as they come. This is the writer's thread."""
        for key, change, written in iter(self._queue.get, None):
            if self._queue.empty():
                self._awaited.wait(_REST_OF_FRAME)
            try:
                self._write(key, change)
            except Exception as bug:
                # Storage faults never come this far. Report it, and stay alive for the next save.
                sys.excepthook(type(bug), bug, bug.__traceback__)
            written.set()

    def _write(self, key: str, change: Work[object]) -> None:
        """Commit a change, and owe it to the file if it went to the stand-in."""
        self._run(lambda db: _commit(db, [change]))
        self._is_changed = True
        if self._stand_in:
            self._unsaved.pop(key, None)
            self._unsaved[key] = change
            self._catch_file_up()

    def _run(self, work: Work[T]) -> T:
        """Do work on the file or the stand-in, and recover from any fault on the way."""
        with self._lock:
            # If the file was deleted, or another window set it aside, what went into it now would be lost.
            if not self._stand_in and self._file_id != self._id_on_disk():
                self._db.close()
                self._open()
            # At worst a damaged file gives way to a new one, then to a copy in memory, then to nothing.
            for _ in range(3):
                try:
                    return work(self._db)
                except FAULTS as fault:
                    self._db.close()
                    if self._stand_in:
                        break
                    self._recover(fault)
            self._use_memory(None, self._stand_in or Cause.DISK_FAILING)
            return work(self._db)

    def _open(self) -> None:
        self._file_id = self._id_on_disk()
        try:
            self._use_file()
        except FAULTS as fault:
            self._recover(fault)

    def _recover(self, fault: Exception) -> None:
        """Replace a damaged file; failing that, or after any other fault, go on in memory."""
        is_read_only = error_code(fault) == sqlite3.SQLITE_READONLY
        if is_damage(fault) or (is_read_only and files.is_marked_read_only(self._path)):
            # SQLite keeps a closed file open while any query of it lives, as one may in the frames that the
            # fault came through; and Windows will not rename an open file.
            traceback.clear_frames(fault.__traceback__)
            try:
                if self._file_id == self._id_on_disk():  # or another window has replaced it already
                    self._set_aside = rescue.set_aside(self._path, self._clock.now())
                self._use_file()
                return
            except FAULTS as second_fault:
                fault = second_fault
        try:
            self._use_memory(self._path, cause_of(fault))
        except FAULTS:
            self._use_memory(None, cause_of(fault))

    def _catch_file_up(self) -> None:
        """Go back to the file, if a full disk or a lock has come right."""
        with self._lock, suppress(*FAULTS):
            if self._stand_in:
                self._use_file(lock_wait=0)

    def _use_file(self, lock_wait: float = files.LOCK_WAIT_SECONDS) -> None:
        """Open the file, bring it up to date, and write to it what it is owed."""
        with files.closed_on_failure(files.open_for_writing(self._path, lock_wait)) as db:
            if 0 < version_of(db) < VERSION:
                try_to_back_up(self._path.parent, Occasion.UPGRADE, self._clock.now())
            migrate(db, self._refill)
            if self._unsaved:
                _commit(db, self._unsaved.values())
            db.execute(f"PRAGMA busy_timeout = {files.LOCK_WAIT_SECONDS * 1000:.0f}")
        if self._stand_in:
            self._db.close()
        self._db, self._file_id, self._stand_in, self._set_aside = db, self._id_on_disk(), None, None
        self._unsaved.clear()

    def _refill(self, db: sqlite3.Connection) -> None:
        """Fill a new store with whatever is left of the one before it."""
        if rescued := rescue.refill(db, self._path.parent, self._set_aside):
            self._tell(rescued)

    def _use_memory(self, copy_of: Path | None, cause: Cause) -> None:
        """Go on with a stand-in, and tell the player why."""
        self._db = files.in_memory(copy_of)
        self._stand_in = cause
        self._tell(cause)
        _commit(self._db, self._unsaved.values())

    def _tell(self, notice: Notice) -> None:
        if type(notice) not in self._told:
            self._told.add(type(notice))
            self.notices.append(notice)

    def _id_on_disk(self) -> int | None:
        with suppress(OSError):
            return self._path.stat().st_ino
        return None


def _commit(db: sqlite3.Connection, changes: Iterable[Work[T]]) -> list[T]:
    """Make changes in one transaction, and return what each returned."""
    with db:
        db.execute("BEGIN IMMEDIATE")
        version_of(db)  # a newer Gaps may have upgraded the store since this window opened it
        return [change(db) for change in changes]
