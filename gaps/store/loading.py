"""Reading games back. A row that makes no sense raises one of BAD_ROW and is left as it is."""

from __future__ import annotations

import gc
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import fields
from enum import Enum
from functools import cache
from typing import Any, NamedTuple

from gaps.core.attempt import Attempt, Help, Result
from gaps.core.board import Board
from gaps.core.deals import parse_deal
from gaps.core.game import Game
from gaps.core.moves import parse_step
from gaps.core.rule_text import parse_rules
from gaps.core.rules import Rules
from gaps.store.claims import Claim
from gaps.store.results import read_result
from gaps.store.rows import select

BAD_ROW = (ValueError, TypeError, OverflowError)
# Version 1 stored deals that were only looked at, and a typed table is stored before its first move.
BEGUN = "(steps != '' OR hints OR is_over)"
NO_PUZZLE = "puzzle = ''"  # a puzzle is kept to be resumed, but is in no list and has no result
_WON = "EXISTS (SELECT 1 FROM results WHERE family = games.family AND won)"
_step_of = cache(parse_step)


class Showing(Enum):
    """A filter for the list of games."""

    ALL = "1"
    UNFINISHED = "NOT is_over"
    WON = f"is_over AND {_WON}"
    LOST = f"is_over AND NOT {_WON}"
    DAILY = "daily"


class GameSummary(NamedTuple):
    """What a list of games shows, known without replaying the game."""

    id: str
    deal: int | None  # None for a typed table
    rules: Rules
    played: float  # Unix time
    home: int
    moves: int
    round: int
    seconds: float
    daily: bool
    is_over: bool
    result: Result | None
    puzzle: str  # its id, if the game is one

    @property
    def cards(self) -> int:
        """How many are home in a win."""
        return len(self.rules.shape.cards)


def game_rows(
    db: sqlite3.Connection, condition: str, *values: object, offset: int = 0, limit: int = -1
) -> sqlite3.Cursor:
    """Most recently played first."""
    query = f"SELECT * FROM games WHERE {condition} ORDER BY recency DESC LIMIT ? OFFSET ?"
    return select(db, query, *values, limit, offset)


def attempt_of(db: sqlite3.Connection, row: sqlite3.Row) -> tuple[Attempt, Claim]:
    """Every step is played through the rules again, so a bad row cannot reach the table."""
    start = Board.parse(str(row["board"])) if row["deal"] is None else parse_deal(str(row["deal"]))
    game = Game(start, parse_rules(str(row["rules"])))
    with _collector_paused():
        for step in map(_step_of, str(row["steps"]).split()):
            game.play(step)
    game.go_to(int(row["place"]))
    taken: dict[str, Any] = {field.name: int(row[field.name]) for field in fields(Help)}
    taken |= {flag: bool(taken[flag]) for flag in ("coach", "earlier_help", "reviewed")}
    attempt = Attempt(
        game,
        id=row["id"],
        started=float(row["started"]),
        seconds=float(row["seconds"]),
        help=Help(**taken),
        daily=bool(row["daily"]),
        puzzle=str(row["puzzle"]),
        rated=bool(row["rated"]),
        quality=None if row["quality"] is None else float(row["quality"]),
        given_up=bool(row["given_up"]),
        result=read_result(db, row["family"]),
    )
    return attempt, Claim(row["id"], row["family"], row["steps"])


@contextmanager
def _collector_paused() -> Iterator[None]:
    """A replay makes no garbage, and looking for some among its positions takes half of its time."""
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_enabled:
            gc.enable()


def summary_of(db: sqlite3.Connection, row: sqlite3.Row) -> GameSummary:
    return GameSummary(
        id=row["id"],
        deal=None if row["deal"] is None else parse_deal(str(row["deal"])),
        rules=parse_rules(str(row["rules"])),
        played=float(row["played"]),
        home=int(row["home"]),
        moves=int(row["moves"]),
        round=int(row["round"]),
        seconds=float(row["seconds"]),
        daily=bool(row["daily"]),
        is_over=bool(row["is_over"]),
        puzzle=str(row["puzzle"]),
        result=read_result(db, row["family"]),
    )
