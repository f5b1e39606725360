"""Setting a damaged store aside, and filling a new one from it and from the newest sound backup."""

import os
import sqlite3
from contextlib import closing, suppress
from datetime import datetime
from pathlib import Path
from typing import Any

from gaps.store.backups import backups_in
from gaps.store.faults import FAULTS, ProgressError, Rescued
from gaps.store.files import DRAFT, log_index_of, log_of, open_for_reading
from gaps.store.games import NO_PUZZLE, attempt_of, games_where, result_of, write_result
from gaps.store.merging import merge
from gaps.store.rows import BAD_ROW, Progress, is_sound, select, upgraded
from gaps.store.schema import VERSION, columns_of

_Row = tuple[Any, ...]
_UNREADABLE = (*FAULTS, UnicodeError, MemoryError)  # a garbled length can ask for gigabytes
_COUNTED = ("games", "runs")
_LAST_ROWID = 2**32  # each save takes one
# Over damage, each stride is this fraction of the way come, so that a hopeless table is soon crossed.
_STRIDES = 256
MOST_REPLAYED = 1_000  # while the player waits
# The header of any store: pages of 4 KB, a write-ahead log, SQLite's fourth format, and UTF-8.
_HEADER = b"SQLite format 3\0" + bytes.fromhex("1000 0202 00402020" + "00" * 23 + "04" + "00" * 11 + "01")


def set_aside(path: Path, now: float) -> Path:
    """Rename a store, and its log with it, to a name that nothing else has."""
    aside = path.with_name(f"{_name_at(now)}-{os.urandom(3).hex()}{path.suffix}")
    # The log goes first, or a new store made by another window could take it for its own.
    for name in (log_of, log_index_of, Path):
        with suppress(FileNotFoundError):
            name(path).rename(name(aside))
    return aside


def _name_at(time: float) -> str:
    """Return how the name of a file that was set aside at that time begins."""
    return f"damaged-{datetime.fromtimestamp(time):%Y%m%d-%H%M%S}"


def refill(db: sqlite3.Connection, folder: Path, damaged: Path | None) -> Rescued | None:
    """Fill a new store. Returns None if there was no store before it."""
    if not damaged:  # a rescue may have been stopped, if no backup has been made since it began
        since = next((_name_at(backup.time) for backup in backups_in(folder)), "")
        damaged = max((path for path in folder.glob("damaged-*.sqlite3") if path.name > since), default=None)
    readable, listed = _salvage(damaged) if damaged else ({}, None)
    merge(db, readable)  # first, so that its settings stand
    backup_time = None
    for backup in backups_in(folder):
        with suppress(ProgressError):
            merge(db, backup.read())
            backup_time = backup.time
            break
    if not (damaged or backup_time):
        return None
    kept = sum(db.execute(f"SELECT count(*) FROM {table}").fetchone()[0] for table in _COUNTED)
    lost = max(listed - kept, 0) if _restore_results(db) and listed is not None else None
    return Rescued(damaged.name if damaged else "", backup_time, kept, lost)


def _salvage(damaged: Path) -> tuple[Progress, int | None]:
    """Return the rows that can be read, and how many games and runs there were if that can be told."""
    copy = damaged.with_name(DRAFT + damaged.name)
    try:
        # Without a sound header SQLite reads nothing, so a copy is given one.
        copy.write_bytes(_HEADER.ljust(100, b"\0") + damaged.read_bytes()[100:])
        with suppress(FileNotFoundError):
            log_of(copy).write_bytes(log_of(damaged).read_bytes())
        with closing(open_for_reading(copy)) as source:
            # The first lets SQLite read a file that has been cut short; with the second it checks each page.
            source.executescript("PRAGMA writable_schema = ON; PRAGMA cell_size_check = ON")
            version = _version_of(source)
            found: Progress = {}
            for table, names in columns_of(version).items():
                if names:
                    rows = (dict(zip(names, row, strict=False)) for row in _readable_rows(source, table))
                    found[table] = [row for row in rows if is_sound(table, row, version)]
            counts = [_rows_listed(source, table) for table in _COUNTED if table in found]
            return upgraded(found, version), None if None in counts else sum(filter(None, counts))
    except _UNREADABLE:
        return {}, None
    finally:
        for name in (log_of, log_index_of, Path):
            name(copy).unlink(missing_ok=True)


def _version_of(source: sqlite3.Connection) -> int:
    """Tell a store's version by the width of its games, since the number in its header may be garbled."""
    width = len(source.execute("PRAGMA table_info(games)").fetchall())
    return next(
        (version for version in range(1, VERSION) if len(columns_of(version)["games"]) == width), VERSION
    )


def _restore_results(db: sqlite3.Connection) -> bool:
    """Work lost results and medals out again from their games. False if there were too many to do."""
    lacking = f"is_over AND {NO_PUZZLE} AND result_won IS NULL"
    games = [dict(row) for row in select(db, games_where(lacking))]
    dailies = [dict(row) for row in select(db, games_where("daily AND result_won IS NOT NULL"))]
    for game in games[:MOST_REPLAYED] + dailies:
        with suppress(*BAD_ROW):
            result = result_of(game, "result_") or attempt_of(game).outcome(game["played"])
            write_result(db, game, result, game["recency"])
    return len(games) <= MOST_REPLAYED


def _readable_rows(source: sqlite3.Connection, table: str) -> list[_Row]:
    """Return a table's rows. A scan stops at the first bad page, so each is sought afresh from the root."""
    found: dict[int, _Row] = {}

    def seek(comparison: str, rowid: int, order: str) -> _Row | None:
        query = f"SELECT rowid, * FROM {table} WHERE rowid {comparison} ? ORDER BY rowid {order} LIMIT 1"
        return next(source.execute(query, (rowid,)), None)

    def walk_back_from(rowid: int) -> None:
        with suppress(*_UNREADABLE):
            while (row := seek("<", rowid, "DESC")) and row[0] not in found:
                rowid, found[row[0]] = row[0], row[1:]

    reached = last_read = 0
    while reached < _LAST_ROWID:
        try:
            row = seek(">", reached, "ASC")
        except _UNREADABLE:
            reached += 1 + (reached - last_read) // _STRIDES
            continue
        if not row:
            break
        found[row[0]] = row[1:]
        if reached > last_read:
            walk_back_from(row[0])  # the last stride may have passed over sound rows
        reached = last_read = max(row[0], reached + 1)
    walk_back_from(_LAST_ROWID)
    return [found[rowid] for rowid in sorted(found)]


def _rows_listed(source: sqlite3.Connection, table: str) -> int | None:
    """Return how many rows a table had, from any of its indexes that is whole."""
    for index in (f"{table}_by_recency", f"{table}_by_family", f"sqlite_autoindex_{table}_1"):
        with suppress(*_UNREADABLE):
            return int(source.execute(f"SELECT count(rowid) FROM {table} INDEXED BY {index}").fetchone()[0])
    return None
