"""The store's tables, and the steps that bring an older store up to date. See docs/formats.md."""

from __future__ import annotations

import sqlite3
from collections.abc import Sequence
from contextlib import closing

from gaps.store.faults import DamagedStoreError, NewerStoreError, error_code

# Entry N takes a store from version N to N + 1. Add entries; never change one that has been released.
MIGRATIONS: tuple[tuple[str, ...], ...] = (
    (
        """CREATE TABLE games (
            id TEXT PRIMARY KEY NOT NULL,
            family TEXT NOT NULL,
            writer TEXT NOT NULL,
            recency INTEGER NOT NULL,
            rules TEXT NOT NULL,
            deal TEXT,
            daily INTEGER NOT NULL,
            started REAL NOT NULL,
            played REAL NOT NULL,
            seconds REAL NOT NULL,
            hints INTEGER NOT NULL,
            undos INTEGER NOT NULL,
            undone_redeals INTEGER NOT NULL,
            shown_moves INTEGER NOT NULL,
            coach INTEGER NOT NULL,
            given_up INTEGER NOT NULL,
            is_over INTEGER NOT NULL,
            home INTEGER NOT NULL,
            moves INTEGER NOT NULL,
            round INTEGER NOT NULL,
            place INTEGER NOT NULL,
            board TEXT,
            steps TEXT NOT NULL
        )""",
        "CREATE INDEX games_by_recency ON games (recency)",
        "CREATE INDEX games_by_family ON games (family)",
        "CREATE INDEX daily_games ON games (deal) WHERE daily",
        """CREATE TABLE results (
            family TEXT PRIMARY KEY NOT NULL,
            rules_name TEXT NOT NULL,
            won INTEGER NOT NULL,
            score INTEGER NOT NULL,
            seconds REAL NOT NULL,
            moves INTEGER NOT NULL,
            rounds INTEGER NOT NULL,
            home INTEGER NOT NULL,
            aided INTEGER NOT NULL,
            self_played INTEGER NOT NULL,
            ended REAL NOT NULL
        )""",
        "CREATE INDEX results_by_rules ON results (rules_name, ended)",
        "CREATE TABLE settings (key TEXT PRIMARY KEY NOT NULL, value TEXT NOT NULL)",
    ),
)
VERSION = len(MIGRATIONS)
TABLES = ("games", "results", "settings")


def version_of(db: sqlite3.Connection) -> int:
    version: int = db.execute("PRAGMA user_version").fetchone()[0]
    if version > VERSION:
        raise NewerStoreError("the saved games are from a newer version of Gaps")
    return version


def migrate(db: sqlite3.Connection) -> None:
    if version_of(db) == VERSION:
        return
    with db:
        # Ask again under the lock: another window may have just done it.
        db.execute("BEGIN IMMEDIATE")
        _apply(db, MIGRATIONS[version_of(db) :])
        db.execute(f"PRAGMA user_version = {VERSION}")


def check(db: sqlite3.Connection) -> None:
    """Raise unless the pages are sound and the tables are those of the store's version."""
    with db, closing(sqlite3.connect(":memory:")) as model:
        db.execute("BEGIN")
        try:
            version = version_of(db)
            _apply(model, MIGRATIONS[:version])
            is_sound = db.execute("PRAGMA quick_check(1)").fetchone()[0] == "ok"
            if version < 0 or not is_sound or _columns(db) != _columns(model):
                raise DamagedStoreError("the file is damaged")
        except (sqlite3.OperationalError, UnicodeError) as error:
            # A garbled header is a plain SQLITE_ERROR; the complaint about a garbled schema is garbled too.
            if isinstance(error, UnicodeError) or error_code(error) == sqlite3.SQLITE_ERROR:
                raise DamagedStoreError("the file is damaged") from error
            raise


def _apply(db: sqlite3.Connection, migrations: Sequence[Sequence[str]]) -> None:
    for migration in migrations:
        for statement in migration:
            db.execute(statement)


def _columns(db: sqlite3.Connection) -> list[list[str]]:
    return [[column[1] for column in db.execute(f"PRAGMA table_info({table})")] for table in TABLES]
