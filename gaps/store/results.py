"""Results as rows: one for each game, however often it was finished and in however many windows.

A row holds all that the statistics need, so that they stay true when the game itself is deleted.
"""

from __future__ import annotations

import sqlite3
from collections.abc import Sequence
from dataclasses import astuple, fields
from typing import Any

from gaps.core.attempt import Result
from gaps.core.rule_text import write_rules
from gaps.core.rules import Rules, kind_of

RESULT_COLUMNS = ", ".join(field.name for field in fields(Result))


def write_result(
    db: sqlite3.Connection, family: str, deal: str | None, rules: Rules, result: Result, undos: int
) -> None:
    """A win replaces a loss and a later loss an earlier one. Nothing replaces a win."""
    db.execute(
        "DELETE FROM results WHERE family = ? AND NOT won AND (? OR ended <= ?)",
        (family, result.won, result.ended),
    )
    values = (family, deal, write_rules(rules), *kind_of(rules), undos, *astuple(result))
    db.execute(
        f"INSERT OR IGNORE INTO results (family, deal, rules, rules_name, columns, undos, {RESULT_COLUMNS})"
        f" VALUES ({', '.join('?' * len(values))})",
        values,
    )


def read_result(db: sqlite3.Connection, family: str) -> Result | None:
    row = db.execute(f"SELECT {RESULT_COLUMNS} FROM results WHERE family = ?", (family,)).fetchone()
    return result_of(row) if row else None


def result_of(row: Sequence[Any]) -> Result:
    won, score, seconds, moves, rounds, home, aided, self_played, ended, pasted = row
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
        bool(pasted),
    )
