"""The tables that the player has lately had help with. Deleting a game does not take that back."""

import sqlite3

from gaps.core.board import Board

_KEPT = 2 * 24 * 3600  # seconds


def write_helped(db: sqlite3.Connection, start: Board, family: str, time: float) -> None:
    db.execute("DELETE FROM helped WHERE time < ?", (time - _KEPT,))
    db.execute("INSERT OR REPLACE INTO helped VALUES (?, ?, ?)", (str(start), family, time))


def was_helped_since(db: sqlite3.Connection, start: Board, since: float, other_than: str) -> bool:
    query = "SELECT 1 FROM helped WHERE board = ? AND time >= ? AND family != ?"
    return bool(db.execute(query, (str(start), since, other_than)).fetchone())
