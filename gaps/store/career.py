"""What the player has done, gathered for the page of progress and for the feats.

It comes from the tables that outlast a deleted game, so what has been done stays done.
"""

import sqlite3
from typing import NamedTuple

from gaps.core.rules import TableKind
from gaps.store.bests import DEALT, OWN_RUN, UNAIDED, read_bests
from gaps.store.runs import most_tables_cleared


class Wins(NamedTuple):
    """The wins on one kind of table. The bests are of those without help, and None if there is none."""

    unaided_deals: frozenset[str]
    fewest_rounds: int | None
    fewest_undos: int | None
    best_seconds: float | None


class Games(NamedTuple):
    """What has been done in ordinary games."""

    wins: dict[TableKind, Wins]
    most_in_a_row: int  # different deals, won without help on the full table
    won_after_losing: bool


class ArcadeRecord(NamedTuple):
    """What has been done in the arcade, leaving out practice and pasted runs."""

    tables_cleared: int  # in one run
    beat_own_score: bool
    builds: list[list[str]]  # each set of perks that has been held


def read_games(db: sqlite3.Connection) -> Games:
    figures = ("group_concat(deal, ' ')", "min(rounds)", "min(undos)", "min(seconds)")
    rows = db.execute(
        f"SELECT rules_name, columns, {', '.join(f'{each} FILTER (WHERE {UNAIDED})' for each in figures)}"
        f" FROM results WHERE won AND {DEALT} GROUP BY rules_name, columns"
    )
    wins = {
        TableKind(name, columns): Wins(frozenset((deals or "").split()), *least)
        for name, columns, deals, *least in rows
    }
    bests = read_bests(db)
    return Games(wins, bests.get("deals in a row", 0), "won after losing" in bests)


def read_arcade(db: sqlite3.Connection) -> ArcadeRecord:
    held = db.execute(f"SELECT DISTINCT perks FROM runs WHERE {OWN_RUN}")
    builds = [str(perks).split() for (perks,) in held]
    return ArcadeRecord(most_tables_cleared(db), "beat own score" in read_bests(db), builds)


def read_run_scores(db: sqlite3.Connection) -> list[int]:
    """Return the scores of the latest edition played, oldest first. Editions score differently."""
    ended = f"FROM runs WHERE ranked AND score > 0 AND {OWN_RUN}"
    rows = db.execute(f"SELECT score {ended} AND edition = (SELECT max(edition) {ended}) ORDER BY recency")
    return [score for (score,) in rows]
