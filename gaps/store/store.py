"""Everything the game keeps between runs. No method raises on a storage fault; see `take_notice`."""

from __future__ import annotations

import os
import sqlite3
import weakref
from collections.abc import Callable, Iterator
from contextlib import closing
from datetime import date
from functools import partial
from pathlib import Path
from typing import TypeVar

from gaps.core.attempt import Attempt
from gaps.core.deals import daily_deal
from gaps.store.database import Database
from gaps.store.files import FILE_NAME
from gaps.store.loading import BAD_ROW, GameSummary, attempt_of, game_rows, summary_of
from gaps.store.notices import Notices
from gaps.store.saving import Claim, Snapshot
from gaps.store.settings import encoded, read_settings, write_setting
from gaps.store.statistics import Statistics, read_daily_streak, read_statistics, records_beaten
from gaps.store.writer import Writer

T = TypeVar("T")


def data_folder() -> Path:
    if home := os.environ.get("GAPS_HOME"):
        return Path(os.path.expanduser(home))  # noqa: PTH111 (Path.expanduser raises on an unknown user)
    from platformdirs import user_data_path

    return user_data_path("gaps", appauthor=False)


class Store:
    def __init__(self, folder: Path | None = None) -> None:
        self._notices = Notices()
        self._database = Database((folder or data_folder()).absolute() / FILE_NAME, self._notices)
        self._writer = Writer(self._database.write)
        # By object, not by `Attempt.id`: the same game loaded twice may go two ways.
        self._claims: dict[int, Claim] = {}
        self.settings = self._database.read(read_settings)
        self._saved_settings = encoded(self.settings)

    def save(self, attempt: Attempt) -> None:
        """Cheap enough for every move. If another window has played this game differently, the attempt
        gets a row and an `id` of its own."""
        claim = self._claim_of(attempt)
        self._writer.submit({claim.writer: Snapshot(attempt, claim).write})

    def load(self, id: str) -> Attempt | None:
        return self._latest("id = ?", id)

    def last_played(self) -> Attempt | None:
        return self._latest("1")

    def to_continue(self) -> Attempt | None:
        return self._latest("NOT is_over")

    def daily_attempt(self, day: date) -> Attempt | None:
        return self._latest("daily AND deal = ?", str(daily_deal(day)))

    def count(self) -> int:
        return self._read(lambda db: int(db.execute("SELECT count(*) FROM games").fetchone()[0]))

    def games(self, offset: int, limit: int) -> list[GameSummary]:
        """Most recently played first."""
        return self._read(
            lambda db: list(self._sound(db, summary_of, game_rows(db, "1", offset=offset, limit=limit)))
        )

    def statistics(self, rules_name: str) -> Statistics:
        return self._read(lambda db: read_statistics(db, rules_name))

    def personal_bests(self, attempt: Attempt) -> frozenset[str]:
        """Which of "score", "time" and "moves" this win beats among the other wins of its rule set."""
        if not isinstance(attempt.game.start, int):
            return frozenset()
        result, family = attempt.result or attempt.outcome(), self._claim_of(attempt).family
        return self._read(lambda db: records_beaten(db, attempt.game.rules.name, family, result))

    def daily_streak(self, today: date) -> int:
        return self._read(lambda db: read_daily_streak(db, today))

    def save_settings(self) -> None:
        """Only what changed here is written, so another window's changes stand."""
        current = encoded(self.settings)
        changed = {key: value for key, value in current.items() if value != self._saved_settings[key]}
        self._saved_settings = current
        if changed:
            self._writer.submit({key: partial(write_setting, key, value) for key, value in changed.items()})

    def take_notice(self) -> str | None:
        return self._notices.take()

    def flush(self) -> None:
        self._writer.flush()

    def close(self) -> None:
        self._writer.close()
        self._database.close()

    def _read(self, query: Callable[[sqlite3.Connection], T]) -> T:
        self.flush()
        return self._database.read(query)

    def _latest(self, condition: str, *values: object) -> Attempt | None:
        def first(db: sqlite3.Connection) -> tuple[Attempt, Claim] | None:
            with closing(game_rows(db, condition, *values)) as rows:
                return next(self._sound(db, attempt_of, rows), None)

        found = self._read(first)
        if not found:
            return None
        self._remember(*found)
        return found[0]

    def _sound(
        self,
        db: sqlite3.Connection,
        decode: Callable[[sqlite3.Connection, sqlite3.Row], T],
        rows: sqlite3.Cursor,
    ) -> Iterator[T]:
        for row in rows:
            try:
                yield decode(db, row)
            except BAD_ROW:
                self._notices.unreadable_game()

    def _claim_of(self, attempt: Attempt) -> Claim:
        if id(attempt) not in self._claims:
            self._remember(attempt, Claim(family=attempt.id))
        return self._claims[id(attempt)]

    def _remember(self, attempt: Attempt, claim: Claim) -> None:
        self._claims[id(attempt)] = claim
        weakref.finalize(attempt, self._claims.pop, id(attempt))
