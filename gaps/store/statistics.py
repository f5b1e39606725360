"""Statistics, derived from the stored results each time, so that there is no tally to go wrong."""

from __future__ import annotations

import sqlite3
from collections import Counter
from itertools import groupby
from typing import NamedTuple

from gaps.core.attempt import Result
from gaps.core.rule_text import write_rules
from gaps.core.rules import HOUSE, PRESETS, Rules, TableKind
from gaps.core.shape import LENGTHS
from gaps.store.results import RESULT_COLUMNS, result_of

RECENT_GAMES = 30

# SQLite lets any column hold anything. Text sorts above every number, so this passes over a garbled row.
SOUND = "max(score, seconds, moves, rounds, home, ended) < 1e15"
_OF_KIND = f"FROM results WHERE rules_name = ? AND columns = ? AND {SOUND}"
OWN = "NOT (self_played OR pasted)"
UNAIDED = f"NOT aided AND {OWN}"


class Statistics(NamedTuple):
    played: int
    won: int
    unaided_wins: int
    streak: int
    best_streak: int
    best_score: int | None
    best_seconds: float | None
    fewest_moves: int | None
    most_home: int | None
    wins_by_round: dict[int, int]
    recent: list[Result]  # oldest first


class WinCount(NamedTuple):
    played: int
    won: int


class DealBest(NamedTuple):
    score: int
    home: int
    aided: bool  # whether that score was only ever reached with help


class _Records(NamedTuple):
    score: int | None
    seconds: float | None
    moves: int | None
    home: int | None


def read_statistics(db: sqlite3.Connection, kind: TableKind) -> Statistics:
    games = db.execute(
        f"SELECT won, {UNAIDED}, {OWN}, rounds {_OF_KIND} ORDER BY ended, rowid", kind
    ).fetchall()
    own_games = (bool(won) for won, _, is_own, _ in games if is_own)
    streaks = [len(list(run)) if won else 0 for won, run in groupby(own_games)] or [0]
    wins_by_round = Counter(rounds for won, _, _, rounds in games if won)
    recent = db.execute(
        f"SELECT {RESULT_COLUMNS} {_OF_KIND} ORDER BY ended DESC, rowid DESC LIMIT ?", (*kind, RECENT_GAMES)
    ).fetchall()
    records = _records(db, kind)
    return Statistics(
        played=len(games),
        won=wins_by_round.total(),
        unaided_wins=sum(1 for won, unaided, _, _ in games if won and unaided),
        streak=streaks[-1],
        best_streak=max(streaks),
        best_score=records.score,
        best_seconds=records.seconds,
        fewest_moves=records.moves,
        most_home=records.home,
        wins_by_round=dict(sorted(wins_by_round.items())),
        recent=[result_of(row) for row in reversed(recent)],
    )


def read_tallies(db: sqlite3.Connection) -> dict[TableKind, WinCount]:
    """Of what has been played, in the order of the presets, and the longest table of each first."""
    rows = db.execute(
        f"SELECT rules_name, columns, count(*), count(*) FILTER (WHERE won) FROM results WHERE {SOUND}"
        " GROUP BY rules_name, columns"
    )
    played = {TableKind(name, columns): WinCount(*counts) for name, columns, *counts in rows}
    kinds = (TableKind(name, columns) for name in (*PRESETS, HOUSE) for columns in reversed(LENGTHS))
    return {kind: played[kind] for kind in kinds if kind in played}


def records_beaten(db: sqlite3.Connection, kind: TableKind, family: str, result: Result) -> frozenset[str]:
    """A first win sets every record; equalling one does not beat it."""
    if not result.unaided:
        return frozenset()
    score, seconds, moves, home = _records(db, kind, leaving_out=family)
    beaten = {
        "score": result.won and (score is None or result.score > score),
        "time": result.won and (seconds is None or result.seconds < seconds),
        "moves": result.won and (moves is None or result.moves < moves),
        "home": result.home > (home or 0),
    }
    return frozenset(name for name, is_beaten in beaten.items() if is_beaten)


def read_deal_best(db: sqlite3.Connection, deal: int, rules: Rules, leaving_out: str) -> DealBest | None:
    best = db.execute(
        "SELECT score, max(home) OVER (), aided FROM results"
        f" WHERE deal = ? AND rules = ? AND family != ? AND {OWN} AND {SOUND} ORDER BY score DESC, aided",
        (str(deal), write_rules(rules), leaving_out),
    ).fetchone()
    return DealBest(int(best[0]), int(best[1]), bool(best[2])) if best else None


def _records(db: sqlite3.Connection, kind: TableKind, leaving_out: str = "") -> _Records:
    of_wins = ", ".join(f"{best} FILTER (WHERE won)" for best in ("max(score)", "min(seconds)", "min(moves)"))
    # A typed table, which has no deal, may be one move from a win.
    query = f"SELECT {of_wins}, max(home) {_OF_KIND} AND {UNAIDED} AND deal IS NOT NULL AND family != ?"
    return _Records(*db.execute(query, (*kind, leaving_out)).fetchone())
