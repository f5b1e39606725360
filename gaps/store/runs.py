"""Arcade runs as rows. A row that makes no sense raises one of BAD_ROW and is left as it is.

The title lists runs, so their rules are imported only where one is replayed.
"""

from __future__ import annotations

import sqlite3
from collections.abc import Iterable
from contextlib import closing, suppress
from datetime import date
from functools import lru_cache, partial
from typing import TYPE_CHECKING, Any, NamedTuple

from gaps.core.arcade.edition import EDITIONS, NEWEST, Edition
from gaps.core.arcade.stages import LAST_STAGE, parse_run_number
from gaps.core.attempt import new_id
from gaps.core.clock import Clock
from gaps.core.errors import printable
from gaps.store.access import Access
from gaps.store.claims import Claim, Claims
from gaps.store.loading import BAD_ROW
from gaps.store.rows import extends, next_recency, put, select

if TYPE_CHECKING:
    from gaps.core.arcade.perks import Perk
    from gaps.core.arcade.run import Run, RunAttempt
    from gaps.core.arcade.steps import TimedStep

TOP_PLACES = 10
_FINISHED = "finished"  # as `RunEnding` stores it
_SAME_RUN = "number = ? AND edition = ? AND level IS ?"
_IS_DAILY = "number GLOB '20[0-9][0-9][01][0-9][0-3][0-9]'"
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
    edition: int
    is_over: bool
    cleared_all: bool
    perk_ids: tuple[str, ...]
    level: int | None = None  # the first two editions have none

    @property
    def perks(self) -> tuple[Perk, ...]:
        from gaps.core.arcade.perks import PERKS

        return tuple(PERKS[id] for id in self.perk_ids if id in PERKS)


class Runs:
    def __init__(self, access: Access, clock: Clock) -> None:
        self._access, self._clock = access, clock
        self._claims = Claims()

    def save(self, attempt: RunAttempt) -> None:
        """Cheap enough for every step. A run with no step is not kept.

        If another window has played this run differently, the attempt gets a row of its own.
        """
        if attempt.run.steps:
            claim = self._claims.of(attempt)
            self._access.submit({claim.writer: RunSnapshot(attempt, claim, self._clock.now()).write})

    def sign(self, attempt: RunAttempt, initials: str) -> None:
        """Only this can rub initials out: a save with none may come from a window that was left idle."""
        attempt.initials, row = initials, self.row_of(attempt)
        self._access.submit({f"sign {row}": partial(_sign, row, printable(initials))})

    def keep_rival(self, recorded: Run) -> None:
        """Someone else's run, so that the race with it can be resumed and run again."""
        from gaps.core.arcade.run import RunAttempt

        query = f"SELECT id FROM runs WHERE {_SAME_RUN} AND pasted AND steps = ?"
        values = *_naming(recorded), _text_of(recorded.steps)
        kept = self._access.read(lambda db: db.execute(query, values).fetchone())
        # One that is kept already is saved again, which makes it the latest.
        self.save(RunAttempt(recorded, kept[0] if kept else new_id(), pasted=True))

    def has_pasted_rival(self, run: Run) -> bool:
        query, values = f"SELECT 1 FROM runs WHERE {_SAME_RUN} AND pasted", _naming(run)
        return self._access.read(lambda db: bool(db.execute(query, values).fetchone()))

    def has_cleared_a_table(self) -> bool:
        query = "SELECT 1 FROM runs WHERE stage > 1 AND NOT pasted"
        return self._access.read(lambda db: bool(db.execute(query).fetchone()))

    def row_of(self, attempt: RunAttempt) -> str:
        """The id that it is listed by: its own, unless it has parted ways with another window."""
        self._access.flush()
        return self._claims.of(attempt).row

    def load(self, id: str) -> RunAttempt | None:
        return self._access.read(lambda db: self._access.first(run_attempt_of, run_rows(db, "id = ?", id)))

    def unfinished(self) -> RunSummary | None:
        return next(iter(self.latest(1, unfinished=True)), None)

    def unfinished_ordinary(self) -> RunSummary | None:
        """Return the latest unfinished run that is neither practice nor a day's run."""
        return self._unfinished(f"NOT practice AND NOT {_IS_DAILY}")

    def unfinished_numbered(self, number: int, timed: bool) -> RunSummary | None:
        """Return the latest unfinished run of this number, with a clock or without."""
        return self._unfinished("number = ? AND practice = ?", str(number), not timed)

    def _unfinished(self, condition: str, *values: object) -> RunSummary | None:
        condition = f"{_listed(True)} AND {condition}"
        return self._access.read(
            lambda db: self._access.first(run_summary_of, run_rows(db, condition, *values))
        )

    def best_score(self, edition: int, level: int | None = None) -> int:
        """Return the score that heads the top ten, or 0."""
        return next((run.score for run in self.top_ten(edition, level)), 0)

    def highest_level_won(self) -> int:
        """Return the highest level of which a timed run was won, or 0."""
        query = f"SELECT max(level) FROM runs WHERE ending = ? AND {_COUNTS} AND typeof(level) = 'integer'"
        return self._access.read(lambda db: db.execute(query, (_FINISHED,)).fetchone()[0]) or 0

    def count(self, unfinished: bool = False) -> int:
        query = f"SELECT count(*) FROM runs WHERE {_listed(unfinished)}"
        return self._access.read(lambda db: int(db.execute(query).fetchone()[0]))

    def latest(self, count: int, unfinished: bool = False) -> list[RunSummary]:
        """The player's own, most recently played first."""
        rows = partial(run_rows, condition=_listed(unfinished))
        return self._access.read(lambda db: self._access.leading(count, run_summary_of, rows(db)))

    def top_ten(self, edition: int | None = None, level: int | None = None) -> list[RunSummary]:
        """Each player's best of a number, however it ended. With no edition, of the newest scored in."""

        def read(db: sqlite3.Connection) -> list[RunSummary]:
            best: dict[tuple[int, str], RunSummary] = {}
            with closing(ranked_rows(db, edition, level)) as rows:
                for run in self._access.readable(run_summary_of, rows):
                    best.setdefault((run.number, run.initials), run)
                    if len(best) == TOP_PLACES:
                        break
            return list(best.values())

        return self._access.read(read)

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
        values = *_naming(attempt.run), not attempt.run.timed, self.row_of(attempt)
        best = self._access.read(lambda db: self._access.first(run_attempt_of, select(db, query, *values)))
        return best.run if best else None

    def daily_scores(self) -> dict[date, int]:
        """The best score of each day's run."""
        query = f"""SELECT number, max(score) FROM runs
            WHERE {_COUNTS} AND length(number) = 8 AND typeof(score) = 'integer' GROUP BY number"""
        scores = {}
        for number, score in self._access.read(lambda db: db.execute(query).fetchall()):
            with suppress(*BAD_ROW):  # not every such number is a date
                scores[date.fromisoformat(number)] = score
        return scores


class RunSnapshot:
    """A run at one moment. Taking it is cheap; making text of the steps is left to `write`."""

    def __init__(self, attempt: RunAttempt, claim: Claim, now: float) -> None:
        run = attempt.run
        self._claim = claim
        self._steps = tuple(run.steps)
        self._columns: dict[str, Any] = {
            "number": str(run.number),
            "practice": not run.timed,
            "pasted": attempt.pasted,
            "played": now,
            "time": max(run.time, attempt.time),
            "initials": printable(attempt.initials),
            "is_over": run.is_over or attempt.pasted,
            "edition": run.edition.number,
            "level": _level_of(run),
            "ranked": run.is_over,
            "ending": str(run.ending or ""),
            "perks": " ".join(perk.id for perk in run.perks),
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
        put(db, "runs", row)


def run_rows(db: sqlite3.Connection, condition: str, *values: object) -> sqlite3.Cursor:
    """Most recently played first."""
    return select(db, f"SELECT * FROM runs WHERE {condition} ORDER BY recency DESC", *values)


def ranked_rows(db: sqlite3.Connection, edition: int | None, level: int | None) -> sqlite3.Cursor:
    """Best first, and the earlier of equals. A run that two windows took two ways is there once."""
    return select(
        db,
        f"""SELECT * FROM runs AS run WHERE is_over AND {_COUNTS} AND id = (
                SELECT id FROM runs WHERE family = run.family AND is_over ORDER BY score DESC, recency)
            AND edition = coalesce(?, (
                SELECT max(edition) FROM runs WHERE is_over AND {_COUNTS} AND edition <= {NEWEST.number}))
            AND level IS coalesce(?, level) ORDER BY score DESC, recency""",
        edition,
        level,
    )


def run_attempt_of(row: sqlite3.Row) -> RunAttempt:
    """Every step is played through the rules again, so a bad row cannot reach the table."""
    from gaps.core.arcade.run import Run, RunAttempt
    from gaps.core.arcade.steps import parse_run_step

    run = Run(parse_run_number(str(row["number"])), not row["practice"], _edition_of(row))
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
        edition=_edition_of(row).number,
        is_over=bool(row["is_over"]),
        cleared_all=cleared_all(row),
        perk_ids=tuple(str(row["perks"]).split()),
        level=row["level"] and int(row["level"]),
    )


@lru_cache(maxsize=2 * TOP_PLACES)
def cleared_all(row: sqlite3.Row) -> bool:
    if not row["ending"] and row["is_over"] and row["stage"] == LAST_STAGE:
        with suppress(*BAD_ROW):  # schema 2 kept no ending, so only a replay can tell
            return run_attempt_of(row).run.ending == _FINISHED
    return bool(row["ending"] == _FINISHED)


def _naming(run: Run) -> tuple[str, int, int | None]:
    return str(run.number), run.edition.number, _level_of(run)


def _level_of(run: Run) -> int | None:
    return getattr(run, "level", None)


def _sign(id: str, initials: str, db: sqlite3.Connection) -> None:
    db.execute("UPDATE runs SET initials = ? WHERE id = ?", (initials, id))


def _edition_of(row: sqlite3.Row) -> Edition:
    if row["edition"] not in EDITIONS:
        raise ValueError(f"there is no edition {row['edition']!r}")
    return EDITIONS[row["edition"]]


def _listed(unfinished: bool) -> str:
    return "NOT is_over AND NOT pasted" if unfinished else "NOT pasted"


def _text_of(steps: Iterable[TimedStep]) -> str:
    return " ".join(f"{seconds} {step}" for seconds, step in steps)
