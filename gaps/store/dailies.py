"""The days whose deal was finished, each with its best medal and whether it counts for the streak."""

from __future__ import annotations

import sqlite3
from collections.abc import Container
from contextlib import suppress
from datetime import date, timedelta

from gaps.core.attempt import Result
from gaps.core.medals import Medal, medal_of
from gaps.core.rules import Rules

_DAY = timedelta(days=1)
_BEGUN_ON_ITS_DAY = """EXISTS (SELECT 1 FROM games
    WHERE daily AND deal = :deal AND deal = strftime('%Y%m%d', started, 'unixepoch', 'localtime'))"""
KEEP_THE_BETTER = """(deal) DO UPDATE SET medal = max(medal, excluded.medal),
    on_time = max(on_time, excluded.on_time) WHERE excluded.medal > medal OR excluded.on_time > on_time"""


def write_daily(db: sqlite3.Connection, deal: str, rules: Rules, result: Result) -> None:
    # Giving up with no move made is not finishing.
    if result.won or result.moves:
        db.execute(
            "INSERT INTO dailies (deal, medal, on_time)"
            f" VALUES (:deal, :medal, {_BEGUN_ON_ITS_DAY}) ON CONFLICT {KEEP_THE_BETTER}",
            {"deal": deal, "medal": medal_of(result, rules)},
        )


def read_medals(db: sqlite3.Connection, condition: str = "1") -> dict[date, Medal]:
    medals = {}
    for deal, medal in db.execute(f"SELECT deal, medal FROM dailies WHERE {condition}").fetchall():
        with suppress(ValueError, TypeError):
            medals[date.fromisoformat(deal)] = Medal(medal)
    return medals


def read_streak_days(db: sqlite3.Connection) -> set[date]:
    return set(read_medals(db, "on_time"))


def streak_of(finished: Container[date], today: date) -> int:
    # Today's deal, until it is finished, has not yet broken the streak.
    last_day = today if today in finished else today - _DAY
    streak = 0
    while last_day - streak * _DAY in finished:
        streak += 1
    return streak
