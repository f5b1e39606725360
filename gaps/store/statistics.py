"""What the player has done, for the statistics, the page of progress and the feats.

It comes from the tables that outlast a deleted game, so what has been done stays done.
"""

import sqlite3
from collections import Counter
from itertools import takewhile
from typing import Any, NamedTuple

from gaps.core.attempt import Result
from gaps.core.rule_text import write_rules
from gaps.core.rules import HOUSE, PRESETS, Rules, TableKind
from gaps.core.shape import LENGTHS
from gaps.store.bests import DEALT, OWN, OWN_RUN, SOUND, UNAIDED, read_bests
from gaps.store.games import result_of
from gaps.store.rows import select
from gaps.store.runs import most_tables_cleared

RECENT_GAMES = 30
_OF_KIND = f"FROM results WHERE rules_name = ? AND columns = ? AND {SOUND}"


class Statistics(NamedTuple):
    """The figures of one kind of table."""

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
    """How many games were played, and how many of them won."""

    played: int
    won: int


class DealBest(NamedTuple):
    """The best that has been done on one deal."""

    score: int
    home: int
    aided: bool  # whether that score was only ever reached with help


class Wins(NamedTuple):
    """The wins on one kind of table. The bests are of those without help, and None if there is none."""

    unaided_deals: frozenset[str]
    fewest_rounds: int | None
    fewest_undos: int | None
    best_seconds: float | None


class ArcadeRecord(NamedTuple):
    """What has been done in the arcade, leaving out practice and pasted runs."""

    tables_cleared: int  # in one run
    builds: list[list[str]]  # each set of perks that has been held


def read_statistics(db: sqlite3.Connection, kind: TableKind) -> Statistics:
    latest_first = f"{_OF_KIND} ORDER BY recency DESC, family DESC"
    games = db.execute(f"SELECT won, {UNAIDED}, {OWN}, rounds {latest_first}", kind).fetchall()
    streak = len(list(takewhile(bool, (won for won, _, is_own, _ in games if is_own))))
    bests, name = read_bests(db), f"{kind.name} {kind.columns}"
    wins_by_round = Counter(rounds for won, _, _, rounds in games if won)
    recent = select(db, f"SELECT * {latest_first} LIMIT ?", *kind, RECENT_GAMES).fetchall()
    score, seconds, moves, home = _records(db, kind)
    return Statistics(
        played=len(games),
        won=wins_by_round.total(),
        unaided_wins=sum(1 for won, unaided, _, _ in games if won and unaided),
        streak=min(streak, bests.get(f"streak {name}", 0)),  # two computers' streaks join at the next win
        best_streak=bests.get(f"streak {name}", 0),
        best_score=score,
        best_seconds=seconds,
        fewest_moves=moves,
        most_home=max(bests.get(f"home {name}", 0), home or 0) or home,
        wins_by_round=dict(sorted(wins_by_round.items())),
        recent=[result for row in reversed(recent) if (result := result_of(dict(row)))],
    )


def read_tallies(db: sqlite3.Connection) -> dict[TableKind, WinCount]:
    """Count each kind of table played, in the order of the presets and the longest of each first."""
    rows = db.execute(
        f"SELECT rules_name, columns, count(*), count(*) FILTER (WHERE won) FROM results WHERE {SOUND}"
        " GROUP BY rules_name, columns"
    )
    played = {TableKind(name, columns): WinCount(*counts) for name, columns, *counts in rows}
    kinds = (TableKind(name, columns) for name in (*PRESETS, HOUSE) for columns in reversed(LENGTHS))
    return {kind: played[kind] for kind in kinds if kind in played}


def records_beaten(db: sqlite3.Connection, kind: TableKind, family: str, result: Result) -> frozenset[str]:
    """Name the records that a result beats. A first win sets them all; equalling one does not beat it."""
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


def read_wins(db: sqlite3.Connection) -> dict[TableKind, Wins]:
    figures = ("group_concat(deal, ' ')", "min(rounds)", "min(undos)", "min(seconds)")
    rows = db.execute(
        f"SELECT rules_name, columns, {', '.join(f'{each} FILTER (WHERE {UNAIDED})' for each in figures)}"
        f" FROM results WHERE won AND {DEALT} GROUP BY rules_name, columns"
    )
    return {
        TableKind(name, columns): Wins(frozenset((deals or "").split()), *least)
        for name, columns, deals, *least in rows
    }


def read_arcade(db: sqlite3.Connection) -> ArcadeRecord:
    held = db.execute(f"SELECT DISTINCT perks FROM runs WHERE {OWN_RUN}")
    builds = [str(perks).split() for (perks,) in held]
    return ArcadeRecord(most_tables_cleared(db), builds)


def read_run_scores(db: sqlite3.Connection) -> list[int]:
    """Return the scores of every edition, oldest first, so that a new edition takes no high score away."""
    query = f"SELECT score FROM runs WHERE ranked AND score > 0 AND {OWN_RUN} ORDER BY recency, id"
    return [score for (score,) in db.execute(query)]


def _records(db: sqlite3.Connection, kind: TableKind, leaving_out: str = "") -> tuple[Any, ...]:
    """Return the best score, seconds, moves and cards home, or None for any that has not been set."""
    of_wins = ", ".join(f"{best} FILTER (WHERE won)" for best in ("max(score)", "min(seconds)", "min(moves)"))
    # A typed table, which has no deal, may be one move from a win.
    query = f"SELECT {of_wins}, max(home) {_OF_KIND} AND {UNAIDED} AND deal IS NOT NULL AND family != ?"
    return tuple(db.execute(query, (*kind, leaving_out)).fetchone())
