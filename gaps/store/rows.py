"""What the rows of games and of runs have in common."""

from __future__ import annotations

import sqlite3
from collections.abc import Mapping


def select(db: sqlite3.Connection, query: str, *values: object) -> sqlite3.Cursor:
    """Rows whose columns go by name."""
    cursor = db.cursor()
    cursor.row_factory = sqlite3.Row
    return cursor.execute(query, values)


def put(db: sqlite3.Connection, table: str, row: Mapping[str, object]) -> None:
    db.execute(f"INSERT OR REPLACE INTO {table} ({', '.join(row)}) VALUES (:{', :'.join(row)})", row)


def next_recency(db: sqlite3.Connection, table: str) -> int:
    """A counter, since the clock can stand still or be set back."""
    recency: int = db.execute(f"SELECT coalesce(max(recency), 0) + 1 FROM {table}").fetchone()[0]
    return recency


def extends(steps: str, earlier: str) -> bool:
    return not earlier or f"{steps} ".startswith(f"{earlier} ")
