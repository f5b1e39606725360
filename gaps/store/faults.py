"""The ways in which storage goes wrong."""

from __future__ import annotations

import errno
import sqlite3
from enum import Enum, auto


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


FAULTS = (sqlite3.Error, OSError, NewerStoreError, DamagedStoreError)


def error_code(fault: Exception) -> int:
    """SQLite's primary result code, without the detail in the upper bits; 0 if the fault is not SQLite's."""
    return getattr(fault, "sqlite_errorcode", 0) & 0xFF


def is_damage(fault: Exception) -> bool:
    return isinstance(fault, DamagedStoreError) or error_code(fault) in (
        sqlite3.SQLITE_CORRUPT,
        sqlite3.SQLITE_NOTADB,
    )


def cause_of(fault: Exception) -> Cause:
    code = error_code(fault)
    if isinstance(fault, NewerStoreError):
        return Cause.NEWER_VERSION
    if code == sqlite3.SQLITE_FULL or (isinstance(fault, OSError) and fault.errno == errno.ENOSPC):
        return Cause.DISK_FULL
    if code == sqlite3.SQLITE_IOERR:
        return Cause.DISK_FAILING
    if code in (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED):
        return Cause.LOCKED
    return Cause.NOT_WRITABLE
