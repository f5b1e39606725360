"""Arcade runs as rows."""

from __future__ import annotations

import sqlite3
from collections.abc import Iterable
from contextlib import suppress
from datetime import date
from functools import lru_cache
from typing import TYPE_CHECKING, NamedTuple

from gaps.core.arcade.edition import EDITIONS, NEWEST, Edition
from gaps.core.arcade.perks import PERKS, Perk
from gaps.core.arcade.stages import LAST_STAGE, parse_run_number
from gaps.core.attempt import new_id
from gaps.core.clock import Clock
from gaps.core.errors import printable
from gaps.store.bests import OWN_RUN, raise_bests
from gaps.store.database import Database
from gaps.store.games import days_of
from gaps.store.merging import FORK, merge_rows
from gaps.store.rows import BAD_ROW, Row, next_recency, select

if TYPE_CHECKING:  # the title lists runs, but their rules stay out of the launch
    from gaps.core.arcade.run import Run, RunAttempt
    from gaps.core.arcade.steps import TimedStep

TOP_PLACES = 10
_SAME_RUN = "number = ? AND edition = ? AND level IS ?"
_IS_DAILY = f"""(number GLOB '20[0-9][0-9][01][0-9][0-3][0-9]'
    AND (level IS NULL OR level = {NEWEST.daily_level}))"""
_COUNTS = f"score > 0 AND {OWN_RUN}"
_WON = "ending = 'finished'"
_UNFINISHED = "NOT is_over AND NOT pasted"
_LISTED = {True: _UNFINISHED, False: "NOT pasted"}  # by whether only unfinished runs are wanted
_MOST_REPLAYED = 5


class RunSummary(NamedTuple):
    """What is known of a run without replaying it."""

    id: str
    number: int
    stage: int
    score: int
    timed: bool
    initials: str
    updated: float  # Unix time
    edition: int
    is_over: bool
    cleared_all: bool
    perks: tuple[Perk, ...]
    level: int | None = None  # the first two editions have none


class Runs:
    """The part of the store that keeps arcade runs."""

    def __init__(self, database: Database, clock: Clock) -> None:
        self._database, self._clock = database, clock

    def save(self, attempt: RunAttempt) -> None:
        """Keep a run, unless it has no step. Cheap enough for every step, and it ends no other run.

        If another window has played this run differently, both lines are kept.
        """
        run, steps = attempt.run, tuple(attempt.run.steps)
        row: Row = {
            "id": attempt.id.rstrip(FORK),
            **dict(zip(("number", "edition", "level"), _identity(run), strict=True)),
            "practice": not run.timed,
            "pasted": attempt.pasted,
            "played": self._clock.now(),
            "time": max(run.time, attempt.time),
            "initials": printable(attempt.initials),
            "is_over": run.is_over or attempt.pasted,
            "ranked": run.is_over,
            "ending": str(run.ending or ""),
            "perks": " ".join(perk.id for perk in run.perks),
            "score": run.score,
            "stage": run.stage,
        }

        def write(db: sqlite3.Connection) -> None:
            stored = db.execute("SELECT family FROM runs WHERE id = :id", row).fetchone()
            family = stored[0] if stored else row["id"]
            recency = next_recency(db, "runs", row["played"])
            merge_rows(db, "runs", row | {"family": family, "recency": recency, "steps": _text_of(steps)})
            if row["is_over"]:
                raise_bests(db, "runs")

        if steps:
            self._database.submit(f"run {attempt.id}", write)

    def sign(self, attempt: RunAttempt, initials: str) -> None:
        """Set a run's initials. Only this can rub them out: a save with none may be an idle window's."""
        attempt.initials, values = initials, (printable(initials), self.row_of(attempt))
        query = "UPDATE runs SET initials = ?, recency = recency + 1 WHERE id = ?"
        self._database.submit(f"sign {values[1]}", lambda db: db.execute(query, values))

    def keep_rival(self, recorded: Run) -> None:
        """Keep someone else's run, so that the race with it can be resumed and run again."""
        from gaps.core.arcade.run import RunAttempt

        query = f"SELECT id FROM runs WHERE {_SAME_RUN} AND pasted AND steps = ?"
        kept = self._database.rows(query, *_identity(recorded), _text_of(recorded.steps))
        # One that is kept already is saved again, which makes it the latest.
        self.save(RunAttempt(recorded, kept[0]["id"] if kept else new_id(), pasted=True))

    def has_cleared_a_table(self) -> bool:
        return bool(self._database.rows("SELECT 1 FROM runs WHERE stage > 1 AND NOT pasted LIMIT 1"))

    def most_tables_cleared(self, edition: int) -> int:
        """Return the most that the player has cleared in one timed run of an edition."""
        return self._database.read(lambda db: most_tables_cleared(db, edition))

    def row_of(self, attempt: RunAttempt) -> str:
        """Return the id that a run is listed by: its own, unless it has parted ways with another window."""
        query = "SELECT id FROM runs WHERE steps = ? AND family = (SELECT family FROM runs WHERE id = ?)"
        rows = self._database.rows(query, _text_of(attempt.run.steps), attempt.id.rstrip(FORK))
        return rows[0]["id"] if rows else attempt.id

    def load(self, id: str) -> RunAttempt | None:
        return self._database.first(_attempt_of, _runs_where("id = ?"), id)

    def unfinished(self) -> RunSummary | None:
        """Return the latest unfinished run of any kind."""
        return self._database.first(_summary_of, _runs_where(_UNFINISHED))

    def unfinished_ordinary(self) -> RunSummary | None:
        """Return the latest unfinished run that is neither practice nor a day's run."""
        query = _runs_where(f"{_UNFINISHED} AND NOT practice AND NOT {_IS_DAILY}")
        return self._database.first(_summary_of, query)

    def unfinished_numbered(self, number: int, timed: bool) -> RunSummary | None:
        """Return the latest unfinished run of this number, with a clock or without."""
        query = _runs_where(f"{_UNFINISHED} AND number = ? AND practice = ?")
        return self._database.first(_summary_of, query, str(number), not timed)

    def count(self, unfinished: bool = False) -> int:
        return int(self._database.rows(f"SELECT count(*) FROM runs WHERE {_LISTED[unfinished]}")[0][0])

    def latest(self, count: int, unfinished: bool = False) -> list[RunSummary]:
        """Return the player's own runs, most recently played first."""
        return self._database.find(count, _summary_of, _runs_where(_LISTED[unfinished]))

    def top_ten(self, edition: int | None = None, level: int | None = None) -> list[RunSummary]:
        """Return each player's best of a number, however it ended; best first, and the earlier of equals.

        By default they are of the newest edition scored in, and of all its levels. A run counts once, even
        if it has gone two ways.
        """
        query = f"""WITH ranking AS (SELECT id, score, recency,
                row_number() OVER (PARTITION BY family ORDER BY score DESC, recency) AS line,
                row_number() OVER (PARTITION BY number, level, initials ORDER BY score DESC, recency) AS go
            FROM runs WHERE ranked AND {_COUNTS} AND level IS coalesce(?, level) AND edition = coalesce(?, (
                SELECT max(edition) FROM runs WHERE ranked AND {_COUNTS} AND edition <= {NEWEST.number})))
            SELECT * FROM runs WHERE id IN (SELECT id FROM ranking WHERE line = 1 AND go = 1)
            ORDER BY score DESC, recency"""
        return self._database.find(TOP_PLACES, _summary_of, query, level, edition)

    def highest_level_won(self) -> int:
        """Return the highest level of which a timed run was won, or 0."""
        query = f"SELECT max(level) FROM runs WHERE {_WON} AND {_COUNTS} AND typeof(level) = 'integer'"
        return self._database.rows(query)[0][0] or 0

    def rival_for(self, attempt: RunAttempt) -> Run | None:
        """Return the run to race: a friend's until it has been beaten, and else the best go at this run."""
        query = f"""WITH goes AS (SELECT * FROM runs WHERE {_SAME_RUN}
                AND (pasted OR (practice = ? AND score > 0))
                AND family NOT IN (SELECT family FROM runs WHERE id = ?)),
            friend AS (SELECT * FROM goes WHERE pasted ORDER BY recency DESC LIMIT 1)
            SELECT * FROM goes WHERE NOT pasted OR id IN (SELECT id FROM friend)
            ORDER BY pasted AND NOT EXISTS (SELECT 1 FROM goes, friend
                WHERE goes.recency > friend.recency AND goes.score > friend.score) DESC,
                score DESC, recency"""
        best = self._database.first(
            _attempt_of, query, *_identity(attempt.run), not attempt.run.timed, attempt.id
        )
        return best.run if best else None

    def daily_scores(self) -> dict[date, int]:
        """Return the best score of each day's run."""
        query = f"SELECT number, max(score) FROM runs WHERE {_COUNTS} AND {_IS_DAILY} GROUP BY number"
        return days_of(self._database.rows(query))


def most_tables_cleared(db: sqlite3.Connection, edition: int | None = None) -> int:
    """Return the most that the player has cleared in one timed run."""
    query = f"""SELECT * FROM runs WHERE {OWN_RUN} AND edition = coalesce(?, edition)
        ORDER BY stage DESC, {_WON} DESC, score DESC LIMIT {_MOST_REPLAYED}"""
    furthest = map(dict, select(db, query, edition).fetchall())
    return max((int(row["stage"]) - (not _cleared_all(row)) for row in furthest), default=0)


def _runs_where(condition: str) -> str:
    return f"SELECT * FROM runs WHERE {condition} ORDER BY recency DESC, id"


def _attempt_of(row: Row) -> RunAttempt:
    """Replay a run through the rules, so that a bad row raises one of BAD_ROW and never reaches the table."""
    from gaps.core.arcade.run import Run, RunAttempt
    from gaps.core.arcade.steps import parse_run_step

    run = Run(parse_run_number(str(row["number"])), not row["practice"], _edition_of(row), row["level"])
    words = str(row["steps"]).split()
    for seconds, step in zip(words[::2], words[1::2], strict=True):
        run.take(float(seconds), parse_run_step(step))
    now = max(run.time, float(row["time"]))
    return RunAttempt(run, row["id"], now, printable(str(row["initials"])), bool(row["pasted"]))


def _summary_of(row: Row) -> RunSummary:
    return RunSummary(
        id=row["id"],
        number=parse_run_number(str(row["number"])),
        stage=int(row["stage"]),
        score=int(row["score"]),
        timed=not row["practice"],
        initials=printable(str(row["initials"])),
        updated=float(row["played"]),
        edition=_edition_of(row).number,
        is_over=bool(row["is_over"]),
        cleared_all=_cleared_all(row),
        perks=tuple(PERKS[id] for id in str(row["perks"]).split() if id in PERKS),
        level=row["level"] and int(row["level"]),
    )


def _cleared_all(row: Row) -> bool:
    """Whether a run was won."""
    lacks_ending = not row["ending"] and row["is_over"] and row["stage"] == LAST_STAGE
    ending = _replayed_ending(tuple(row.items())) if lacks_ending else row["ending"]
    return bool(ending == "finished")


@lru_cache(maxsize=2 * TOP_PLACES)
def _replayed_ending(columns: tuple[tuple[str, object], ...]) -> str | None:
    """Return how a run ended, which schema 2 did not keep."""
    with suppress(*BAD_ROW):
        return _attempt_of(dict(columns)).run.ending
    return None


def _identity(run: Run) -> tuple[str, int, int | None]:
    """Return the number, edition and level, which goes at the same run share."""
    return str(run.number), run.edition.number, run.level


def _edition_of(row: Row) -> Edition:
    if row["edition"] not in EDITIONS:
        raise ValueError(f"there is no edition {row['edition']!r}")
    return EDITIONS[row["edition"]]


def _text_of(steps: Iterable[TimedStep]) -> str:
    return " ".join(f"{seconds} {step}" for seconds, step in steps)
