"""The ways in which storage goes wrong. `play.wording.saved_data` has the words for them."""

import errno
import sqlite3
from enum import Enum, auto
from typing import NamedTuple

from gaps.core.errors import GapsError


class NewerStoreError(Exception):
    """The store was written by a later version, whose meaning this one cannot know."""


class DamagedStoreError(Exception):
    """The file is not a sound store."""


class Cause(Enum):
    """Why nothing can be saved."""

    NEWER_VERSION = auto()
    DISK_FULL = auto()
    DISK_FAILING = auto()  # or full: SQLite cannot always tell
    LOCKED = auto()
    NOT_WRITABLE = auto()


class FileProblem(Enum):
    """Why a progress file, a backup or one saved game cannot be used."""

    FOREIGN = auto()
    ZIPPED = auto()
    DAMAGED = auto()
    NEWER = auto()
    TOO_LARGE = auto()
    UNREADABLE = auto()
    UNWRITABLE = auto()
    IN_THE_WAY = auto()  # writing would replace something that is not a progress file
    HOLDS_MORE = auto()  # or one with progress that is not here
    BACKUP_DAMAGED = auto()
    NO_BACKUP = auto()  # could be made before the change
    GAME_DAMAGED = auto()


class ProgressError(GapsError):
    """An export, an import, a restore or a fresh start was refused, and nothing has changed."""

    def __init__(self, problem: FileProblem | Cause, reason: object = None) -> None:
        super().__init__(problem.name)
        self.problem, self.reason = problem, reason


class Rescued(NamedTuple):
    """What came back after damage. Runs count as games."""

    file_name: str  # the damaged file's new one; empty if the store was gone or had been emptied
    backup_time: float | None
    kept: int
    lost: int | None  # None when the damage hides how many there were


Notice = Cause | Rescued | FileProblem  # what the player is to be told
FAULTS = (sqlite3.Error, OSError, NewerStoreError, DamagedStoreError)
_CAUSES = {
    sqlite3.SQLITE_FULL: Cause.DISK_FULL,
    sqlite3.SQLITE_IOERR: Cause.DISK_FAILING,
    sqlite3.SQLITE_BUSY: Cause.LOCKED,
    sqlite3.SQLITE_LOCKED: Cause.LOCKED,
}


def error_code(fault: Exception) -> int:
    """Return SQLite's primary result code, without the detail in the upper bits; 0 for another's fault."""
    return getattr(fault, "sqlite_errorcode", 0) & 0xFF


def is_damage(fault: Exception) -> bool:
    codes = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
    return isinstance(fault, DamagedStoreError) or error_code(fault) in codes


def cause_of(fault: Exception) -> Cause:
    if isinstance(fault, NewerStoreError):
        return Cause.NEWER_VERSION
    if isinstance(fault, OSError) and fault.errno == errno.ENOSPC:
        return Cause.DISK_FULL
    return _CAUSES.get(error_code(fault), Cause.NOT_WRITABLE)
