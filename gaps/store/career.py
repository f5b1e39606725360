"""What the player has done, gathered for the page of progress and for the feats.

It comes from the tables that outlast a deleted game, so what has been done stays done.
"""

from __future__ import annotations

import sqlite3
from typing import NamedTuple

from gaps.core.arcade.stages import LAST_STAGE
from gaps.core.arcade.steps import RunEnding
from gaps.core.rules import HOUSE, TableKind
from gaps.core.shape import FULL
from gaps.store.rows import select
from gaps.store.runs import cleared_all
from gaps.store.statistics import OWN, SOUND, UNAIDED

_RUN_COUNTS = "NOT practice AND NOT pasted AND typeof(score) = 'integer' AND typeof(stage) = 'integer'"
# A typed table, which has no deal, may be one move from a win.
_DEALT = f"deal IS NOT NULL AND {OWN} AND {SOUND}"
_MOST_REPLAYED = 5


class Wins(NamedTuple):
    """Of one kind of table. The bests are of the wins without help, and None if there is none."""

    unaided_deals: frozenset[str]
    fewest_rounds: int | None
    fewest_undos: int | None
    best_seconds: float | None


class Games(NamedTuple):
    wins: dict[TableKind, Wins]
    most_in_a_row: int  # different deals, won without help on the full table
    won_after_losing: bool


class ArcadeDeeds(NamedTuple):
    """Practice and pasted runs stay out."""

    tables_cleared: int  # in one run
    beat_own_score: bool
    builds: list[list[str]]  # each set of perks that has been held


def read_games(db: sqlite3.Connection) -> Games:
    bests = ("group_concat(deal, ' ')", "min(rounds)", "min(undos)", "min(seconds)")
    rows = db.execute(
        f"SELECT rules_name, columns, {', '.join(f'{best} FILTER (WHERE {UNAIDED})' for best in bests)}"
        f" FROM results WHERE won AND {_DEALT} GROUP BY rules_name, columns"
    )
    wins = {
        TableKind(name, columns): Wins(frozenset((deals or "").split()), *figures)
        for name, columns, deals, *figures in rows
    }
    return Games(wins, _most_in_a_row(db), _won_after_losing(db)) if wins else Games({}, 0, False)


def read_arcade(db: sqlite3.Connection) -> ArcadeDeeds:
    stage = db.execute(f"SELECT coalesce(max(stage), 1) FROM runs WHERE {_RUN_COUNTS}").fetchone()[0]
    beaten = db.execute(
        f"""SELECT 1 FROM (SELECT score, max(score) OVER earlier AS best FROM runs
            WHERE {_RUN_COUNTS} AND stage > 1 WINDOW earlier AS (PARTITION BY number, edition
                ORDER BY recency ROWS BETWEEN UNBOUNDED PRECEDING AND 1 PRECEDING)) WHERE score > best"""
    ).fetchone()
    builds = db.execute(f"SELECT DISTINCT perks FROM runs WHERE {_RUN_COUNTS}")
    cleared = LAST_STAGE if stage == LAST_STAGE and _cleared_everything(db) else stage - 1
    return ArcadeDeeds(cleared, bool(beaten), [str(perks).split() for (perks,) in builds])


def read_run_scores(db: sqlite3.Connection) -> list[int]:
    """Oldest first, and all of the latest edition played, since editions score differently."""
    ended = f"FROM runs WHERE is_over AND score > 0 AND {_RUN_COUNTS}"
    rows = db.execute(f"SELECT score {ended} AND edition = (SELECT max(edition) {ended}) ORDER BY recency")
    return [score for (score,) in rows]


def _most_in_a_row(db: sqlite3.Connection) -> int:
    marks = db.execute(
        f"""SELECT group_concat(mark, ' ') FROM (SELECT iif(won AND NOT aided, deal, '|') AS mark
            FROM results WHERE columns = {FULL.columns} AND rules_name != '{HOUSE}' AND {_DEALT}
            ORDER BY ended)"""
    ).fetchone()[0]
    return max(len(set(deals.split())) for deals in set((marks or "").split("|")))


def _won_after_losing(db: sqlite3.Connection) -> bool:
    return bool(
        db.execute(
            f"""SELECT 1 FROM results AS win WHERE won AND deal != '' AND {_DEALT} AND EXISTS (
                SELECT 1 FROM results
                WHERE deal = win.deal AND rules = win.rules AND NOT won AND moves AND ended < win.ended)"""
        ).fetchone()
    )


def _cleared_everything(db: sqlite3.Connection) -> bool:
    at_the_last = f"FROM runs WHERE is_over AND stage = {LAST_STAGE} AND {_RUN_COUNTS}"
    if db.execute(f"SELECT 1 {at_the_last} AND ending = ?", (RunEnding.FINISHED.value,)).fetchone():
        return True
    best = select(db, f"SELECT * {at_the_last} AND ending = '' ORDER BY score DESC LIMIT ?", _MOST_REPLAYED)
    return any(map(cleared_all, best.fetchall()))
