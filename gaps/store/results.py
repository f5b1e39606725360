"""Results as rows: one for each game, however often it was finished and in however many windows."""

from __future__ import annotations

import sqlite3
from collections.abc import Sequence
from dataclasses import astuple, fields
from typing import Any

from gaps.core.attempt import Result

RESULT_COLUMNS = ", ".join(field.name for field in fields(Result))


def write_result(db: sqlite3.Connection, family: str, rules_name: str, result: Result) -> None:
    """A win replaces a loss and a later loss an earlier one. Nothing replaces a win."""
    db.execute(
        "DELETE FROM results WHERE family = ? AND NOT won AND (? OR ended <= ?)",
        (family, result.won, result.ended),
    )
    values = (family, rules_name, *astuple(result))
    marks = ", ".join("?" * len(values))
    db.execute(
        f"INSERT OR IGNORE INTO results (family, rules_name, {RESULT_COLUMNS}) VALUES ({marks})", values
    )


def read_result(db: sqlite3.Connection, family: str) -> Result | None:
    row = db.execute(f"SELECT {RESULT_COLUMNS} FROM results WHERE family = ?", (family,)).fetchone()
    return result_of(row) if row else None


def result_of(row: Sequence[Any]) -> Result:
    won, score, seconds, moves, rounds, home, aided, self_played, ended = row
    return Result(
        bool(won),
        int(score),
        float(seconds),
        int(moves),
        int(rounds),
        int(home),
        bool(aided),
        bool(self_played),
        float(ended),
    )
