"""The days whose deal was finished, each with the best medal that it has earned under any rules."""

from __future__ import annotations

import sqlite3
from collections.abc import Container
from contextlib import suppress
from datetime import date, timedelta

from gaps.core.attempt import Result
from gaps.core.medals import Medal, medal_of
from gaps.core.shape import Shape

_DAY = timedelta(days=1)


def write_daily(db: sqlite3.Connection, deal: str, shape: Shape, result: Result) -> None:
    # Giving up with no move made is not finishing.
    if result.won or result.moves:
        db.execute(
            "INSERT INTO dailies (deal, medal) VALUES (?, ?)"
            " ON CONFLICT (deal) DO UPDATE SET medal = max(medal, excluded.medal)",
            (deal, medal_of(result, shape)),
        )


def read_medals(db: sqlite3.Connection) -> dict[date, Medal]:
    medals = {}
    for deal, medal in db.execute("SELECT deal, medal FROM dailies").fetchall():
        with suppress(ValueError, TypeError):
            medals[date.fromisoformat(deal)] = Medal(medal)
    return medals


def streak_of(finished: Container[date], today: date) -> int:
    # Today's deal, until it is finished, has not yet broken the streak.
    last_day = today if today in finished else today - _DAY
    streak = 0
    while last_day - streak * _DAY in finished:
        streak += 1
    return streak
