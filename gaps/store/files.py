"""The store's file: where it is, the ways to open it, and writing any file whole or not at all."""

import os
import re
import sqlite3
import sys
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from platformdirs import user_data_path

from gaps.core.attempt import new_id
from gaps.store.faults import DamagedStoreError, error_code
from gaps.store.schema import check, migrate, version_of

FILE_NAME = "gaps.sqlite3"
DRAFT = ".gaps-"  # begins the name of a file that is still being written
LOCK_WAIT_SECONDS = 2.0
_PAGE = 4096  # bytes
_WRITE_VERSION = 18  # its place in the header


def data_folder() -> Path:
    """Return the folder of the store: `GAPS_HOME`, or else the system's usual place."""
    if home := os.environ.get("GAPS_HOME"):
        return Path(os.path.expanduser(home))  # noqa: PTH111 (Path.expanduser raises on an unknown user)
    return usual_folder()


def usual_folder() -> Path:
    """Return the data folder that is used without `GAPS_HOME`."""
    usual = user_data_path("gaps", appauthor=False)
    return lasting_folder(usual, Path.home(), sys.base_prefix) if sys.platform == "win32" else usual


def lasting_folder(usual: Path, home: Path, python: str) -> Path:
    """Return a folder on Windows that outlasts this Python, and bring the data there the first time.

    What the Microsoft Store's Python writes under AppData is deleted with it. A later Python finds the data.
    """
    lasting, has_data = home / "Saved Games" / "gaps", (usual / FILE_NAME).exists()
    if "windowsapps" not in python.lower():
        return lasting if lasting.exists() and not has_data else usual
    if has_data and not lasting.exists():
        import shutil  # slow to load, and needed once

        try:
            shutil.copytree(usual, lasting.with_name(f"{DRAFT}moving"), dirs_exist_ok=True).rename(lasting)
        except OSError:
            return usual
    return lasting


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """Give the name of a draft to write, and put it in the path's place once it is safely on the disk."""
    # Not from `tempfile`, which on Windows tries names almost for ever in a folder that denies writing.
    draft = path.with_name(DRAFT + new_id())
    try:
        yield draft
        with draft.open("r+b") as file:
            os.fsync(file.fileno())
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def log_of(path: Path) -> Path:
    """Return the path of a store's write-ahead log."""
    return path.with_name(f"{path.name}-wal")


def log_index_of(path: Path) -> Path:
    return path.with_name(f"{path.name}-shm")


def size_of(path: Path) -> int:
    """Return a file's length, which is 0 if it is not there."""
    with suppress(FileNotFoundError):
        return path.stat().st_size
    return 0


def open_for_writing(path: Path, lock_wait: float = LOCK_WAIT_SECONDS) -> sqlite3.Connection:
    """Open the store, or make an empty file. A newer or damaged one is refused before it is written to."""
    path.parent.mkdir(parents=True, exist_ok=True)
    if path.exists():
        if not os.access(path, os.W_OK):
            raise PermissionError(path)
        _check_length(path)
        # A writable connection would fold a log into the file; a read-only one would leave a new log behind.
        with closing(_connect(path, "mode=ro" if log_of(path).exists() else "mode=rw", lock_wait)) as db:
            check(db)
    with closed_on_failure(_connect(path, "mode=rwc", lock_wait)) as db:
        _use_log(db, lock_wait)
    return db


def open_for_reading(path: Path) -> sqlite3.Connection:
    """Open a store in a way that changes no file, and works in a read-only folder."""
    if not log_of(path).exists():
        return _connect(path, "immutable=1")
    return _connect(path, "mode=ro&readonly_shm=1" if log_index_of(path).exists() else "mode=ro")


def in_memory(copy_of: Path | None) -> sqlite3.Connection:
    """Return an empty store or a copy of a sound one, in the current schema."""
    with closed_on_failure(_connect(None, "mode=memory")) as db:
        if copy_of:
            _check_length(copy_of)
            with closing(open_for_reading(copy_of)) as source:
                # `backup` would wait for ever on a locked file; reading first takes the lock or gives up.
                source.execute("BEGIN")
                if not version_of(source):
                    raise DamagedStoreError("the file is empty")
                source.backup(db)
            check(db)
        migrate(db)
    return db


def _check_length(path: Path) -> None:
    """Raise for a cut that SQLite would pass over: it pads a last page, and deletes an empty file's log."""
    # The log comes first, since another window may be making both.
    has_log, size = size_of(log_of(path)) > 0, size_of(path)
    if (has_log and not size) or (not has_log and size % _PAGE):
        raise DamagedStoreError("the file is cut short")


def is_marked_read_only(path: Path) -> bool:
    """Whether a garbled header forbids writing. Close the store first, since reading it drops its locks."""
    with suppress(OSError), path.open("rb") as file:
        return file.read(_WRITE_VERSION + 1)[_WRITE_VERSION:] > b"\2"
    return False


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
def closed_on_failure(db: sqlite3.Connection) -> Iterator[sqlite3.Connection]:
    try:
        yield db
    except BaseException:
        db.close()
        raise


def _use_log(db: sqlite3.Connection, lock_wait: float) -> None:
    """Turn on the write-ahead log, with which a commit seldom waits for the disk and blocks no reader."""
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
