"""All of a player's progress as one JSON text, and back. See docs/formats.md."""

import hashlib
import json
import re
import sqlite3
from typing import Any, BinaryIO

from gaps.store import schema
from gaps.store.faults import FileProblem, ProgressError
from gaps.store.rows import Progress, Row, is_sound, upgraded

MARK, VERSION = "gaps progress", 2
MOST_BYTES = 200_000_000
HEAD_BYTES = 1000  # enough to tell a progress file by
# These belong to the machine, or would be a surprise on another: the coach counts as help.
LOCAL_SETTINGS = (
    "window_size",
    "window_place",
    "maximised",
    "full_screen",
    "speech",
    "voice_on_trial",
    "coach",
)
_FIRST_SCHEMA = 3
# A tool may put the keys in any order, so the mark may come after the tables, far into the file.
_BEGINNING = re.compile(
    rf"""{{("schema":\d+,|"sha256":"\w+",)*("gapsprogress"|"tables":{{"({"|".join(schema.TABLES)})":\[[]{{])"""
)


def is_marked(head: bytes) -> bool:
    """Whether a file that begins with these bytes is a progress file."""
    # Without its zeros, UTF-16 reads as ASCII. Windows' shell writes it when output is redirected.
    return bool(_BEGINNING.match(head.translate(None, b"\0 \t\r\n").decode("ascii", errors="ignore")))


def encode(progress: Progress) -> str:
    """Return the file's text, in ASCII with a line for each row."""
    progress = _without_local_settings(progress)
    heading = json.dumps({MARK: VERSION, "schema": schema.VERSION, "sha256": _digest(progress)})
    tables = (f'"{table}": [\n' + ",\n".join(map(json.dumps, rows)) + "]" for table, rows in progress.items())
    text = heading.removesuffix("}") + ', "tables": {\n' + ",\n".join(tables) + "}}\n"
    if len(text) > MOST_BYTES:
        raise ProgressError(FileProblem.TOO_LARGE, MOST_BYTES // 1_000_000)
    return text


def decode(file: BinaryIO, size: int = 0) -> Progress:
    """Return a file's rows in the current schema. One that is foreign or too large is refused unread."""
    head = file.read(HEAD_BYTES)
    if not is_marked(head):
        raise ProgressError(FileProblem.ZIPPED if head.startswith(b"PK\3\4") else FileProblem.FOREIGN)
    if size > MOST_BYTES or len(data := head + file.read(MOST_BYTES)) > MOST_BYTES:
        raise ProgressError(FileProblem.TOO_LARGE, MOST_BYTES // 1_000_000)
    try:
        # The hook changes nothing, but lets the window's thread run between rows.
        return _without_local_settings(_checked(json.loads(data, object_hook=lambda row: row)))
    except ProgressError:
        raise
    except (ValueError, TypeError, KeyError, AttributeError, OverflowError, RecursionError, sqlite3.Error):
        raise ProgressError(FileProblem.DAMAGED) from None


def _checked(contents: dict[str, Any]) -> Progress:
    """Return a file's rows in the current schema, once its versions, types and checksum are found right."""
    if MARK not in contents:
        raise ProgressError(FileProblem.FOREIGN)
    if contents[MARK] > VERSION or contents["schema"] > schema.VERSION:
        raise ProgressError(FileProblem.NEWER)
    version, tables = int(contents["schema"]), contents["tables"]
    if contents[MARK] < 1 or version < _FIRST_SCHEMA or not set(tables) <= set(schema.TABLES):
        raise ProgressError(FileProblem.DAMAGED)
    tables = {table: [_typed(row, table, version) for row in rows] for table, rows in tables.items()}
    are_sound = all(is_sound(table, row, version) for table, rows in tables.items() for row in rows)
    if not are_sound or contents["sha256"] != _digest(tables):
        raise ProgressError(FileProblem.DAMAGED)
    return upgraded(tables, version)


def _typed(row: Row, table: str, version: int) -> Row:
    """Give whole numbers their column's type again. JSON has one kind of number, and tools write 0.0 as 0."""
    columns = schema.columns_of(version)[table]
    return {
        name: (float if float in columns[name] else int)(value)
        if type(value) in (int, float) and value % 1 == 0
        else value
        for name, value in row.items()
    }


def _without_local_settings(progress: Progress) -> Progress:
    return progress | {"settings": [row for row in progress["settings"] if row["key"] not in LOCAL_SETTINGS]}


def _digest(tables: Progress) -> str:
    """Hash `json.dumps(tables, sort_keys=True)`, made a row at a time so that the window's thread can run."""
    dump = json.JSONEncoder(sort_keys=True).encode
    parts = (f"{dump(table)}: [{', '.join(map(dump, rows))}]" for table, rows in sorted(tables.items()))
    return hashlib.sha256(f"{{{', '.join(parts)}}}".encode()).hexdigest()
