"""After damage: the results and medals that were lost, worked out again from the games that were not."""

from __future__ import annotations

import sqlite3
from contextlib import suppress
from dataclasses import replace

from gaps.store.dailies import write_daily
from gaps.store.loading import BAD_ROW, NO_PUZZLE, attempt_of, game_rows, summary_of
from gaps.store.results import write_result

# Each is replayed while the player waits.
MOST_RESTORED = 1_000


def restore_results(db: sqlite3.Connection) -> bool:
    """The latest first. False if there were too many to do them all."""
    lacking = game_rows(
        db, f"is_over AND {NO_PUZZLE} AND family NOT IN (SELECT family FROM results)"
    ).fetchall()
    for row in lacking[:MOST_RESTORED]:
        with suppress(*BAD_ROW):
            attempt, claim = attempt_of(db, row)
            result = replace(attempt.outcome(), ended=float(row["played"]))
            write_result(db, claim.family, row["deal"], attempt.game.rules, result, attempt.help.undos)
    return len(lacking) <= MOST_RESTORED


def restore_medals(db: sqlite3.Connection) -> None:
    for row in game_rows(db, "daily AND deal IS NOT NULL").fetchall():
        with suppress(*BAD_ROW):
            game = summary_of(db, row)
            if game.result:
                write_daily(db, row["deal"], game.rules, game.result)
