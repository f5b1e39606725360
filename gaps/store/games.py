"""Games as rows, with their results and their daily medals.

A result holds all that the statistics need, so that they stay true when the game itself is deleted.
"""

import gc
import sqlite3
from collections.abc import Container
from contextlib import suppress
from dataclasses import asdict, fields
from datetime import date, timedelta
from enum import Enum
from functools import cache
from itertools import count
from typing import Any, NamedTuple, cast

from gaps.core.attempt import Attempt, Help, Result
from gaps.core.board import Board
from gaps.core.deals import daily_deal, parse_deal
from gaps.core.game import Game
from gaps.core.medals import medal_of
from gaps.core.moves import parse_step
from gaps.core.rule_text import parse_rules, write_rules
from gaps.core.rules import Rules, kind_of
from gaps.store.bests import DEALT, raise_bests
from gaps.store.merging import merge_rows, versions_of
from gaps.store.rows import Row, next_recency

# Version 1 stored deals that were only looked at, and a typed table is stored before its first move.
BEGUN = "(steps != '' OR hints OR is_over)"
NO_PUZZLE = "puzzle = ''"  # a puzzle is kept to be resumed, but is in no list and has no result
HELP_LASTS = 2 * 24 * 3600  # seconds
_LAST_TIME = 8e9  # the year 2223; a garbled time may be past any date
_WON = "EXISTS (SELECT 1 FROM results WHERE family = games.family AND won)"
_LAST_LOSS = f"""SELECT coalesce(max(recency), 0) FROM results WHERE NOT won AND {DEALT}
    AND (rules_name, columns) = (SELECT rules_name, columns FROM results WHERE family = :family)"""
_RESULT = ", ".join(f"{field.name} AS result_{field.name}" for field in fields(Result))
_step_text = cache(str)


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


def games_where(condition: str) -> str:
    """Return the query for these games, each with its result, the most recently played first."""
    return f"""SELECT * FROM games LEFT JOIN (SELECT family, {_RESULT} FROM results) USING (family)
        WHERE {condition} ORDER BY recency DESC, id"""


def attempt_of(row: Row) -> Attempt:
    """Replay a game through the rules. A bad row raises one of BAD_ROW, and never reaches the table."""
    start = Board.parse(str(row["board"])) if row["deal"] is None else parse_deal(str(row["deal"]))
    game, was_collecting = Game(start, parse_rules(str(row["rules"]))), gc.isenabled()
    gc.disable()  # a replay makes no garbage, and looking for some takes half of its time
    try:
        for step in map(parse_step, str(row["steps"]).split()):
            game.play(step)
    finally:
        if was_collecting:
            gc.enable()
    game.go_to(int(row["place"]))
    attempt = Attempt(
        game,
        id=row["id"],
        started=min(max(float(row["started"]), 0.0), _LAST_TIME),
        seconds=float(row["seconds"]),
        help=Help(**_fields_of(Help, row)),
        daily=bool(row["daily"]),
        puzzle=str(row["puzzle"]),
        rated=bool(row["rated"]),
        quality=None if row["quality"] is None else float(row["quality"]),
        given_up=bool(row["given_up"]),
        result=result_of(row, "result_"),
    )
    attempt.lineage.resume(row["family"], versions_of(row), game.steps)
    return attempt


def summary_of(row: Row) -> GameSummary:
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
        result=result_of(row, "result_"),
    )


def result_of(row: Row, prefix: str = "") -> Result | None:
    """Return the result in the columns with this prefix, if there is one."""
    return None if row[f"{prefix}won"] is None else Result(**_fields_of(Result, row, prefix))


def _fields_of(kind: type, row: Row, prefix: str = "") -> dict[str, Any]:
    """Return a dataclass's fields from a row, each as the type that it declares."""
    return {field.name: cast("type", field.type)(row[prefix + field.name]) for field in fields(kind)}


def steps_text(game_steps: tuple[object, ...]) -> str:
    return " ".join(map(_step_text, game_steps))


class Snapshot:
    """An attempt at one moment. Taking it is cheap; making text of the steps is left to `write`."""

    def __init__(self, attempt: Attempt, now: float) -> None:
        game, is_table = attempt.game, isinstance(attempt.game.start, Board)
        self._steps, self._result = game.steps, None if attempt.puzzle else attempt.result
        attempt.lineage.follow(self._steps)
        self._helped = game.position_at(0).board if attempt.help.aided_here or attempt.help.reviewed else None
        self._row: Row = {
            "id": attempt.id,
            "family": attempt.family,
            "writer": attempt.lineage.writer,
            "versions": " ".join(f"{writer}:{count}" for writer, count in attempt.lineage.versions.items()),
            "rules": write_rules(game.rules),
            "deal": None if is_table else str(game.start),
            "board": str(game.start) if is_table else None,
            "puzzle": attempt.puzzle,
            "rated": attempt.rated,
            "daily": attempt.daily,
            # Settled now, since the date of that moment changes with the player's time zone.
            "on_time": attempt.daily and game.start == daily_deal(date.fromtimestamp(attempt.started)),
            "started": attempt.started,
            "played": now,
            "seconds": attempt.seconds,
            **vars(attempt.help),
            "quality": attempt.quality,
            "given_up": attempt.given_up,
            "is_over": attempt.is_over,
            "home": game.board.home,
            "moves": game.moves,
            "round": game.round,
            "place": game.place,
        }

    def write(self, db: sqlite3.Connection) -> None:
        """Merge the game into the store, with its result and its medal."""
        now = self._row["played"]
        row = self._row | {"recency": next_recency(db, "games", now), "steps": steps_text(self._steps)}
        merge_rows(db, "games", row)
        if self._helped:
            db.execute("DELETE FROM helped WHERE abs(time - ?) > ?", (now, HELP_LASTS))
            db.execute("REPLACE INTO helped VALUES (?, ?, ?)", (str(self._helped), row["family"], now))
        if self._result:
            recency = next_recency(db, "results", self._result.ended)
            if write_result(db, row, self._result, recency):
                raise_bests(db, "results", since=db.execute(_LAST_LOSS, row).fetchone()[0])


def write_result(db: sqlite3.Connection, game: Row, result: Result, recency: int) -> bool:
    """Keep how a game ended, and any medal. Returns whether that is new to the results."""
    rules = parse_rules(game["rules"])
    kind = kind_of(rules)
    row = {name: game[name] for name in ("family", "deal", "rules", "undos", "quality")} | asdict(result)
    # Giving up with no move made does not finish a day.
    if game["daily"] and game["deal"] and (result.won or result.moves):
        query = "SELECT EXISTS (SELECT 1 FROM games WHERE daily AND deal = :deal AND on_time)"
        day = {"deal": game["deal"], "on_time": db.execute(query, game).fetchone()[0]}
        merge_rows(db, "dailies", day | {"medal": medal_of(result, rules)})
    db.execute("UPDATE results SET quality = coalesce(:quality, quality) WHERE family = :family", game)
    row |= {"rules_name": kind.name, "columns": kind.columns, "recency": recency}
    return bool(merge_rows(db, "results", row))


def days_of(rows: list[sqlite3.Row]) -> dict[date, int]:
    """Return each row's figure by the day that its number names. Not every number is a date."""
    days = {}
    for number, figure in rows:
        with suppress(ValueError, TypeError):
            days[date.fromisoformat(number)] = figure
    return days


def streak_of(finished: Container[date], today: date) -> int:
    """Return how many days in a row are finished.

    Today's deal may be still to come, and tomorrow's may be done by a player who has since flown west.
    """
    lasts = (today + timedelta(offset) for offset in (-1, 0, 1))
    return max(next(days for days in count() if last - timedelta(days) not in finished) for last in lasts)
