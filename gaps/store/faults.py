"""The ways in which storage goes wrong."""

from __future__ import annotations

import errno
import sqlite3


class NewerStoreError(Exception):
    """The store was written by a later version, whose meaning this one cannot know."""


class DamagedStoreError(Exception):
    """The file is not a sound store."""


FAULTS = (sqlite3.Error, OSError, NewerStoreError, DamagedStoreError)


def error_code(fault: Exception) -> int:
    """SQLite's primary result code, without the detail in the upper bits; 0 if the fault is not SQLite's."""
    return getattr(fault, "sqlite_errorcode", 0) & 0xFF


def is_damage(fault: Exception) -> bool:
    return isinstance(fault, DamagedStoreError) or error_code(fault) in (
        sqlite3.SQLITE_CORRUPT,
        sqlite3.SQLITE_NOTADB,
    )


def cause_of(fault: Exception) -> str:
    """Why nothing can be saved, in a player's words."""
    code = error_code(fault)
    if isinstance(fault, NewerStoreError):
        return str(fault)
    if code == sqlite3.SQLITE_FULL or (isinstance(fault, OSError) and fault.errno == errno.ENOSPC):
        return "the disk is full"
    if code == sqlite3.SQLITE_IOERR:
        return "the disk is full or failing"
    if code in (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED):
        return "another program has locked the file"
    return "the data folder cannot be written to"
