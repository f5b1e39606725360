"""Writing a game, so that two windows playing the same one lose nothing of each other's."""

from __future__ import annotations

import sqlite3
from dataclasses import fields
from functools import cache
from typing import Any

from gaps.core.attempt import Attempt, Help, new_id
from gaps.core.board import Board
from gaps.core.moves import Step
from gaps.core.rule_text import write_rules
from gaps.store.claims import Claim
from gaps.store.dailies import write_daily
from gaps.store.helped import write_helped
from gaps.store.results import write_result
from gaps.store.rows import extends, next_recency, put

_HELP_COLUMNS = tuple(field.name for field in fields(Help))
_step_text = cache(str)


class Snapshot:
    """An attempt at one moment. Taking it is cheap; making text of the steps is left to `write`."""

    def __init__(self, attempt: Attempt, claim: Claim, now: float) -> None:
        game = attempt.game
        self._claim = claim
        self._steps: tuple[Step, ...] = game.steps
        self._rules = game.rules
        self._start = game.start
        self._helped = game.position_at(0).board if attempt.help.aided_here or attempt.help.reviewed else None
        self._result = None if attempt.puzzle else attempt.result
        self._columns: dict[str, Any] = {
            "puzzle": attempt.puzzle,
            "rated": attempt.rated,
            "quality": attempt.quality,
            "family": claim.family,
            "writer": claim.writer,
            "daily": attempt.daily,
            "started": attempt.started,
            "played": now,
            "seconds": attempt.seconds,
            **{name: getattr(attempt.help, name) for name in _HELP_COLUMNS},
            "given_up": attempt.given_up,
            "is_over": attempt.is_over,
            "home": game.board.home,
            "moves": game.moves,
            "round": game.round,
            "place": game.place,
        }

    def write(self, db: sqlite3.Connection) -> None:
        row = self._row(db)
        stored = db.execute(
            f"SELECT id, family, writer, steps, {', '.join(_HELP_COLUMNS)} FROM games"
            " WHERE (family = :family AND writer = :writer) OR id = :id ORDER BY writer = :writer DESC",
            row,
        ).fetchone()
        if stored:
            row["id"], row["family"], writer, steps, *help_taken = stored
            steps = str(steps)
            # Help taken in either window stays taken.
            for name, amount in zip(_HELP_COLUMNS, help_taken, strict=True):
                row[name] = max(row[name], amount) if isinstance(amount, int) else row[name]
            is_ours = writer == self._claim.writer or steps == self._claim.loaded_steps
            if is_ours or extends(row["steps"], steps):
                put(db, "games", row)
            elif extends(steps, row["steps"]) or row["steps"] == self._claim.loaded_steps:
                _put_help(db, row)
            else:
                row["id"] = new_id()
                put(db, "games", row)
        else:
            put(db, "games", row)
        self._claim.row = row["id"]
        if self._helped:
            write_helped(db, self._helped, row["family"], row["played"])
        if self._result:
            write_result(db, row["family"], row["deal"], self._rules, self._result, row["undos"])
            db.execute("UPDATE results SET quality = coalesce(:quality, quality) WHERE family = :family", row)
            if row["daily"] and row["deal"]:
                write_daily(db, row["deal"], self._rules, self._result)

    def _row(self, db: sqlite3.Connection) -> dict[str, Any]:
        is_table = isinstance(self._start, Board)
        return {
            **self._columns,
            "id": self._claim.row,
            "recency": next_recency(db, "games"),
            "rules": write_rules(self._rules),
            "deal": None if is_table else str(self._start),
            "board": str(self._start) if is_table else None,
            "steps": " ".join(map(_step_text, self._steps)),
        }


def delete_game(id: str, db: sqlite3.Connection) -> None:
    db.execute("DELETE FROM games WHERE id = ?", (id,))


def _put_help(db: sqlite3.Connection, row: dict[str, Any]) -> None:
    db.execute(
        f"UPDATE games SET {', '.join(f'{name} = :{name}' for name in _HELP_COLUMNS)} WHERE id = :id", row
    )
