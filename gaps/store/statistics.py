"""Statistics, derived from the stored results each time, so that there is no tally to go wrong."""

from __future__ import annotations

import sqlite3
from collections import Counter
from dataclasses import dataclass
from datetime import date, timedelta
from itertools import groupby

from gaps.core.attempt import Result
from gaps.core.deals import daily_deal
from gaps.store.results import RESULT_COLUMNS, result_of

RECENT_GAMES = 30

# SQLite lets any column hold anything. Text sorts above every number, so this passes over a garbled row.
_SOUND = "max(score, seconds, moves, rounds, home, ended) < 1e15"
_OF_RULES = f"FROM results WHERE rules_name = ? AND {_SOUND}"


@dataclass(frozen=True)
class Statistics:
    played: int
    won: int
    unaided_wins: int
    streak: int
    best_streak: int
    best_score: int | None
    best_seconds: float | None
    fewest_moves: int | None
    wins_by_round: dict[int, int]
    recent: list[Result]  # oldest first


def read_statistics(db: sqlite3.Connection, rules_name: str) -> Statistics:
    games = db.execute(
        f"SELECT won, aided, self_played, rounds {_OF_RULES} ORDER BY ended, rowid", (rules_name,)
    ).fetchall()
    own_games = (bool(won) for won, _, self_played, _ in games if not self_played)
    streaks = [len(list(run)) if won else 0 for won, run in groupby(own_games)] or [0]
    wins_by_round = Counter(rounds for won, _, _, rounds in games if won)
    recent = db.execute(
        f"SELECT {RESULT_COLUMNS} {_OF_RULES} ORDER BY ended DESC, rowid DESC LIMIT ?",
        (rules_name, RECENT_GAMES),
    ).fetchall()
    best_score, best_seconds, fewest_moves = _records(db, rules_name)
    return Statistics(
        played=len(games),
        won=wins_by_round.total(),
        unaided_wins=sum(1 for won, aided, _, _ in games if won and not aided),
        streak=streaks[-1],
        best_streak=max(streaks),
        best_score=best_score,
        best_seconds=best_seconds,
        fewest_moves=fewest_moves,
        wins_by_round=dict(sorted(wins_by_round.items())),
        recent=[result_of(row) for row in reversed(recent)],
    )


def records_beaten(db: sqlite3.Connection, rules_name: str, family: str, result: Result) -> frozenset[str]:
    """A first win sets all three records; equalling one does not beat it."""
    if not result.won or result.self_played:
        return frozenset()
    score, seconds, moves = _records(db, rules_name, leaving_out=family)
    beaten = {
        "score": score is None or result.score > score,
        "time": seconds is None or result.seconds < seconds,
        "moves": moves is None or result.moves < moves,
    }
    return frozenset(name for name, is_beaten in beaten.items() if is_beaten)


def read_daily_streak(db: sqlite3.Connection, today: date) -> int:
    rows = db.execute(
        "SELECT deal FROM games JOIN results USING (family) WHERE daily AND won AND NOT self_played"
    )
    deals_won = {deal for (deal,) in rows}
    # Today's deal, until it is won, has not yet broken the streak.
    last_day = today if str(daily_deal(today)) in deals_won else today - timedelta(days=1)
    streak = 0
    while str(daily_deal(last_day - timedelta(days=streak))) in deals_won:
        streak += 1
    return streak


def _records(
    db: sqlite3.Connection, rules_name: str, leaving_out: str = ""
) -> tuple[int | None, float | None, int | None]:
    score, seconds, moves = db.execute(
        f"SELECT max(score), min(seconds), min(moves) {_OF_RULES}"
        " AND won AND NOT self_played AND family != ?"
        # A typed table may be one move from a win.
        " AND family NOT IN (SELECT family FROM games WHERE deal IS NULL)",
        (rules_name, leaving_out),
    ).fetchone()
    return score, seconds, moves
