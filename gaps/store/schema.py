"""The store's tables, and the steps that bring an older store up to date. See docs/guide/store.md."""

import sqlite3
from collections.abc import Callable, Sequence
from contextlib import closing
from functools import cache
from types import NoneType

from gaps.store.bests import raise_bests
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
    (
        "ALTER TABLE games ADD COLUMN pasted_steps INTEGER NOT NULL DEFAULT 0",
        "ALTER TABLE games ADD COLUMN extra_redeals INTEGER NOT NULL DEFAULT 0",
        "CREATE INDEX unfinished_games ON games (recency) WHERE NOT is_over",
        "ALTER TABLE results ADD COLUMN pasted INTEGER NOT NULL DEFAULT 0",
        "ALTER TABLE results ADD COLUMN columns INTEGER NOT NULL DEFAULT 13",
        # These two stay empty for a result whose game was lost to damage.
        "ALTER TABLE results ADD COLUMN deal TEXT DEFAULT ''",
        "ALTER TABLE results ADD COLUMN rules TEXT NOT NULL DEFAULT ''",
        """UPDATE results SET (deal, rules) = (SELECT deal, rules FROM games WHERE family = results.family)
            WHERE family IN (SELECT family FROM games)""",
        "DROP INDEX IF EXISTS results_by_rules",
        "CREATE INDEX results_by_kind ON results (rules_name, columns, ended)",
        "CREATE INDEX results_by_deal ON results (deal)",
        "CREATE TABLE dailies (deal TEXT PRIMARY KEY NOT NULL, medal INTEGER NOT NULL)",
        """INSERT INTO dailies
            SELECT games.deal, max(CASE WHEN won THEN 2 + (NOT aided) ELSE results.home >= 24 END)
            FROM games JOIN results USING (family)
            WHERE daily AND games.deal IS NOT NULL AND (won OR results.moves) GROUP BY games.deal""",
        "CREATE TABLE puzzles (id TEXT PRIMARY KEY NOT NULL, stars INTEGER NOT NULL)",
        """CREATE TABLE runs (
            id TEXT PRIMARY KEY NOT NULL,
            family TEXT NOT NULL,
            recency INTEGER NOT NULL,
            number TEXT NOT NULL,
            practice INTEGER NOT NULL,
            pasted INTEGER NOT NULL,
            played REAL NOT NULL,
            time REAL NOT NULL,
            initials TEXT NOT NULL,
            is_over INTEGER NOT NULL,
            score INTEGER NOT NULL,
            stage INTEGER NOT NULL,
            steps TEXT NOT NULL
        )""",
        "CREATE INDEX runs_by_recency ON runs (recency)",
        "CREATE INDEX runs_by_family ON runs (family)",
        "CREATE INDEX runs_by_number ON runs (number)",
        "CREATE INDEX runs_by_score ON runs (score DESC, recency)",
        "CREATE INDEX unfinished_runs ON runs (recency) WHERE NOT is_over",
    ),
    (
        "ALTER TABLE games ADD COLUMN puzzle TEXT NOT NULL DEFAULT ''",
        "ALTER TABLE games ADD COLUMN earlier_help INTEGER NOT NULL DEFAULT 0",
        "ALTER TABLE games ADD COLUMN reviewed INTEGER NOT NULL DEFAULT 0",
        "ALTER TABLE runs ADD COLUMN edition INTEGER NOT NULL DEFAULT 1",
        "ALTER TABLE runs ADD COLUMN ending TEXT NOT NULL DEFAULT ''",
        "ALTER TABLE runs ADD COLUMN perks TEXT NOT NULL DEFAULT ''",
        # Every day finished so far has counted for the streak, and goes on counting.
        "ALTER TABLE dailies ADD COLUMN on_time INTEGER NOT NULL DEFAULT 1",
        # It stays NULL for a result whose game is gone.
        "ALTER TABLE results ADD COLUMN undos INTEGER",
        "UPDATE results SET undos = (SELECT max(undos) FROM games WHERE family = results.family)",
        """CREATE TABLE tries (
            puzzle TEXT NOT NULL,
            time REAL NOT NULL,
            solved INTEGER NOT NULL,
            rating INTEGER,
            PRIMARY KEY (puzzle, time)
        )""",
        # It is not in TABLES: it matters for a day, so it is neither rescued nor exported.
        """CREATE TABLE helped (
            board TEXT NOT NULL,
            family TEXT NOT NULL,
            time REAL NOT NULL,
            PRIMARY KEY (board, family)
        )""",
        """CREATE TABLE mistakes (
            id TEXT PRIMARY KEY NOT NULL,
            rules TEXT NOT NULL,
            board TEXT NOT NULL,
            move TEXT NOT NULL,
            line TEXT NOT NULL,
            time REAL NOT NULL
        )""",
    ),
    (
        "ALTER TABLE games ADD COLUMN quality REAL",
        "ALTER TABLE games ADD COLUMN rated INTEGER NOT NULL DEFAULT 0",
        "ALTER TABLE games ADD COLUMN on_time INTEGER NOT NULL DEFAULT 0",
        "ALTER TABLE games ADD COLUMN versions TEXT NOT NULL DEFAULT ''",
        "ALTER TABLE results ADD COLUMN quality REAL",
        "ALTER TABLE results ADD COLUMN recency INTEGER NOT NULL DEFAULT 0",
        "ALTER TABLE tries ADD COLUMN recency INTEGER NOT NULL DEFAULT 0",
        "ALTER TABLE runs ADD COLUMN level INTEGER",
        "ALTER TABLE runs ADD COLUMN ranked INTEGER NOT NULL DEFAULT 0",
        "CREATE TABLE bests (name TEXT PRIMARY KEY NOT NULL, value INTEGER NOT NULL)",
        "CREATE INDEX results_by_recency ON results (recency)",
        "DROP INDEX IF EXISTS results_by_kind",
        "CREATE INDEX results_by_kind ON results (rules_name, columns, recency, family)",
        "UPDATE runs SET ranked = is_over",
        """UPDATE games SET rated = 1
            WHERE puzzle GLOB 'rated-*' AND NOT is_over AND puzzle NOT IN (SELECT puzzle FROM tries)""",
        """UPDATE games SET on_time = 1
            WHERE daily AND deal = strftime('%Y%m%d', started, 'unixepoch', 'localtime')""",
        # Named by its moment, a save is the same one on each computer that it has been imported to.
        "UPDATE games SET writer = '', versions = printf('%d-%d:1', played * 1000, length(steps))",
        # Recency was a counter, and becomes milliseconds that keep its order.
        "UPDATE results SET recency = CAST(ended * 1000 AS INTEGER)",
        "UPDATE tries SET recency = CAST(time * 1000 AS INTEGER)",
        *(
            f"""UPDATE {table} SET recency = new.recency FROM (
                SELECT id, n + max(CAST(played * 1000 AS INTEGER) - n) OVER (ORDER BY n) AS recency
                FROM (SELECT id, played, row_number() OVER (ORDER BY recency) AS n FROM {table})
            ) AS new WHERE new.id = {table}.id"""
            for table in ("games", "runs")
        ),
    ),
)
VERSION = len(MIGRATIONS)
TABLES = ("games", "results", "settings", "dailies", "puzzles", "runs", "tries", "mistakes", "bests")
_TYPES = {"INTEGER": int, "REAL": float, "TEXT": str}
_LAST_CREDIBLE = 100  # a version past this is garbled, not newer


def version_of(db: sqlite3.Connection) -> int:
    """Return a store's version, which is 0 for an empty file. Raises if this Gaps cannot know it."""
    version: int = db.execute("PRAGMA user_version").fetchone()[0]
    if not 0 <= version <= _LAST_CREDIBLE:
        raise DamagedStoreError("the file is damaged")
    if version > VERSION:
        raise NewerStoreError("the saved games are from a newer version of Gaps")
    return version


def migrate(db: sqlite3.Connection, fill: Callable[[sqlite3.Connection], None] | None = None) -> None:
    """Bring a store up to date in one transaction. If it is new, `fill` is a part of that transaction."""
    if version_of(db) == VERSION:
        return
    with db:
        db.execute("BEGIN IMMEDIATE")
        version = version_of(db)  # again under the lock: another window may have just done it
        _apply(db, MIGRATIONS[version:])
        db.execute(f"PRAGMA user_version = {VERSION}")
        if fill and not version:
            fill(db)
        raise_bests(db, *TABLES)


def empty_store(version: int) -> sqlite3.Connection:
    """Return a store in memory, with the tables that this version had."""
    db = sqlite3.connect(":memory:", isolation_level=None)
    _apply(db, MIGRATIONS[:version])
    db.execute(f"PRAGMA user_version = {version}")
    return db


@cache
def columns_of(version: int) -> dict[str, dict[str, tuple[type, ...]]]:
    """Return the types that each column of each table may hold. A table of a later version has no column."""
    with closing(empty_store(version)) as model:
        return _columns(model)


def check(db: sqlite3.Connection) -> None:
    """Raise unless the pages are sound and the tables are those of the store's version."""
    with db:
        db.execute("BEGIN")
        try:
            is_alike = columns_of(version_of(db)) == _columns(db)
            if not is_alike or db.execute("PRAGMA quick_check(1)").fetchone()[0] != "ok":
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


def _columns(db: sqlite3.Connection) -> dict[str, dict[str, tuple[type, ...]]]:
    return {
        table: {
            name: (_TYPES.get(kind, bytes), *([] if is_needed else [NoneType]))
            for _, name, kind, is_needed, *_ in db.execute(f"PRAGMA table_info({table})")
        }
        for table in TABLES
    }
