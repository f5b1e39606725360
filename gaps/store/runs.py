"""Arcade runs as rows. A row that makes no sense raises one of BAD_ROW and is left as it is."""

from __future__ import annotations

import sqlite3
import time
from collections.abc import Iterable
from typing import Any, NamedTuple

from gaps.core.arcade.attempt import RunAttempt
from gaps.core.arcade.run import Run
from gaps.core.arcade.stages import parse_run_number
from gaps.core.arcade.steps import TimedStep, parse_run_step
from gaps.core.attempt import new_id
from gaps.core.errors import printable
from gaps.store.access import Access
from gaps.store.claims import Claim, Claims
from gaps.store.rows import extends, next_recency, put, select

_COUNTS = "score > 0 AND NOT practice AND NOT pasted"


class RunSummary(NamedTuple):
    """What is known of a run without replaying it."""

    id: str
    number: int
    stage: int
    score: int
    timed: bool
    initials: str
    updated: float  # Unix time


class Runs:
    def __init__(self, access: Access) -> None:
        self._access = access
        self._claims = Claims()

    def save(self, attempt: RunAttempt) -> None:
        """Cheap enough for every step. A run with no step is not kept; its first step ends any other.

        If another window has played this run differently, the attempt gets a row of its own.
        """
        if attempt.run.steps:
            claim = self._claims.of(attempt)
            self._access.submit({claim.writer: RunSnapshot(attempt, claim).write})

    def row_of(self, attempt: RunAttempt) -> str:
        """The id that it is listed by: its own, unless it has parted ways with another window."""
        self._access.flush()
        return self._claims.of(attempt).row

    def load(self, id: str) -> RunAttempt | None:
        return self._access.read(lambda db: self._access.first(run_attempt_of, run_rows(db, "id = ?", id)))

    def unfinished(self) -> RunSummary | None:
        return self._access.read(lambda db: self._access.first(run_summary_of, run_rows(db, "NOT is_over")))

    def top_ten(self) -> list[RunSummary]:
        """Best first, however they ended. Practice and pasted runs stay out."""
        return self._access.read(lambda db: self._access.leading(10, run_summary_of, ranked_rows(db)))

    def best_of(self, number: int, other_than: str = "") -> int | None:
        """The best score of the player's goes at this number, leaving out the attempt with that id."""
        return self._access.read(lambda db: read_best_score(db, number, other_than))


class RunSnapshot:
    """A run at one moment. Taking it is cheap; making text of the steps is left to `write`."""

    def __init__(self, attempt: RunAttempt, claim: Claim) -> None:
        run = attempt.run
        self._claim = claim
        self._steps = tuple(run.steps)
        self._columns: dict[str, Any] = {
            "number": str(run.number),
            "practice": not run.timed,
            "pasted": attempt.pasted,
            "played": time.time(),
            "time": max(run.time, attempt.time),
            "initials": printable(attempt.initials),
            "is_over": run.is_over,
            "score": run.score,
            "stage": run.stage,
        }

    def write(self, db: sqlite3.Connection) -> None:
        """A run's steps only grow, so they alone tell whether another window has played it differently."""
        id, steps = self._claim.row, _text_of(self._steps)
        row = {**self._columns, "id": id, "family": id, "recency": next_recency(db, "runs"), "steps": steps}
        if stored := select(db, "SELECT * FROM runs WHERE id = ?", id).fetchone():
            row["family"] = stored["family"]
            if steps == stored["steps"]:
                row["initials"] = row["initials"] or stored["initials"]
                if isinstance(stored["time"], float):
                    row["time"] = max(row["time"], stored["time"])
            elif extends(str(stored["steps"]), steps):
                return
            elif not extends(steps, str(stored["steps"])):
                row["id"] = self._claim.row = new_id()
        elif not row["pasted"]:
            # A new run ends any that was left, with the score that it had.
            db.execute("UPDATE runs SET is_over = 1 WHERE NOT is_over")
        put(db, "runs", row)


def run_rows(db: sqlite3.Connection, condition: str, *values: object) -> sqlite3.Cursor:
    """Most recently played first."""
    return select(db, f"SELECT * FROM runs WHERE {condition} ORDER BY recency DESC", *values)


def ranked_rows(db: sqlite3.Connection) -> sqlite3.Cursor:
    """Best first, and the earlier of equals. A run that two windows took two ways is there once."""
    return select(
        db,
        f"""SELECT * FROM runs AS run WHERE is_over AND {_COUNTS} AND id = (
                SELECT id FROM runs WHERE family = run.family AND is_over ORDER BY score DESC, recency)
            ORDER BY score DESC, recency""",
    )


def read_best_score(db: sqlite3.Connection, number: int, other_than: str) -> int | None:
    best: int | None = db.execute(
        f"SELECT max(score) FROM runs WHERE number = ? AND {_COUNTS} AND typeof(score) = 'integer'"
        " AND family NOT IN (SELECT family FROM runs WHERE id = ?)",
        (str(number), other_than),
    ).fetchone()[0]
    return best


def run_attempt_of(row: sqlite3.Row) -> RunAttempt:
    """Every step is played through the rules again, so a bad row cannot reach the table."""
    run = Run(parse_run_number(str(row["number"])), timed=not row["practice"])
    words = str(row["steps"]).split()
    for seconds, step in zip(words[::2], words[1::2], strict=True):
        run.take(float(seconds), parse_run_step(step))
    now = max(run.time, float(row["time"]))
    return RunAttempt(run, row["id"], now, printable(str(row["initials"])), bool(row["pasted"]))


def run_summary_of(row: sqlite3.Row) -> RunSummary:
    return RunSummary(
        id=row["id"],
        number=parse_run_number(str(row["number"])),
        stage=int(row["stage"]),
        score=int(row["score"]),
        timed=not row["practice"],
        initials=printable(str(row["initials"])),
        updated=float(row["played"]),
    )


def _text_of(steps: Iterable[TimedStep]) -> str:
    return " ".join(f"{seconds} {step}" for seconds, step in steps)
