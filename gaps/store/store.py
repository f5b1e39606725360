"""Everything the game keeps between runs. No method raises on a storage fault; see `next_notice`."""

from __future__ import annotations

import os
import sqlite3
import time
from collections.abc import Callable, Container
from datetime import date
from functools import partial
from pathlib import Path
from typing import TypeVar

from gaps.core.attempt import Attempt, new_id
from gaps.core.clock import Clock
from gaps.core.deals import daily_deal
from gaps.core.medals import Medal, medal_of
from gaps.core.rule_text import write_rules
from gaps.core.rules import CLASSIC, PRESETS, Rules, TableKind, kind_of
from gaps.store.access import Access
from gaps.store.claims import Claims
from gaps.store.dailies import read_medals, read_streak_days, streak_of
from gaps.store.files import FILE_NAME
from gaps.store.helped import was_helped_since
from gaps.store.loading import (
    BEGUN,
    NO_PUZZLE,
    GameSummary,
    Showing,
    attempt_of,
    game_rows,
    summary_of,
)
from gaps.store.notices import Notice
from gaps.store.puzzles import Puzzles
from gaps.store.runs import Runs
from gaps.store.saving import Snapshot, delete_game
from gaps.store.settings import read_settings, write_setting
from gaps.store.statistics import (
    DealBest,
    Statistics,
    WinCount,
    read_deal_best,
    read_statistics,
    read_tallies,
    records_beaten,
)

T = TypeVar("T")
_TO_CONTINUE = f"NOT is_over AND {BEGUN}"


def data_folder() -> Path:
    if home := os.environ.get("GAPS_HOME"):
        return Path(os.path.expanduser(home))  # noqa: PTH111 (Path.expanduser raises on an unknown user)
    from platformdirs import user_data_path

    return user_data_path("gaps", appauthor=False)


class Store:
    def __init__(self, folder: Path | None = None, clock: Clock | None = None) -> None:
        self.clock = clock or Clock()
        self.folder = (folder or data_folder()).absolute()
        self._access = Access(self.folder / FILE_NAME)
        self._claims = Claims()
        self.outside_changes = 0  # counts imports, restores and fresh starts, none of which is play
        self.runs = Runs(self._access, self.clock)
        self.puzzles = Puzzles(self._access, self.clock)
        self.settings = self._access.read(read_settings)
        self._saved_settings = vars(self.settings).copy()

    def save(self, attempt: Attempt) -> None:
        """Cheap enough for every move. A deal that has only been looked at is not kept.

        If another window has played this game differently, the attempt gets a row of its own.
        """
        # A typed table is kept at once, since no number would bring it back.
        if attempt.is_begun or not (isinstance(attempt.game.start, int) or attempt.puzzle):
            claim = self._claims.of(attempt)
            self._access.submit({claim.writer: Snapshot(attempt, claim, self.clock.now()).write})

    def row_of(self, attempt: Attempt) -> str:
        """The id that loads it: its own, unless it has parted ways with another window."""
        self.flush()
        return self._claims.of(attempt).row

    def load(self, id: str) -> Attempt | None:
        return self._attempt("id = ?", id)

    def delete(self, id: str) -> None:
        """The game leaves the list. Its result and its medal stay, and still count."""
        self._access.submit({f"delete {id}": partial(delete_game, id)})

    def unfinished(self) -> GameSummary | None:
        """The game that `to_continue` would load, without the cost of replaying it."""
        return self._latest(summary_of, _TO_CONTINUE)

    def to_continue(self) -> Attempt | None:
        return self._attempt(_TO_CONTINUE)

    def daily_attempt(self, day: date, rules: Rules) -> Attempt | None:
        """The latest go at a day's deal under these rules."""
        return self._attempt("daily AND deal = ? AND rules = ?", str(daily_deal(day)), write_rules(rules))

    def unfinished_puzzle(self, puzzle_id: str) -> Attempt | None:
        return self._attempt(f"puzzle = ? AND {_TO_CONTINUE}", puzzle_id)

    def unfinished_rated_puzzle(self) -> Attempt | None:
        """Return the rated try that was left undecided. It comes before any other rated puzzle."""
        return self._attempt(f"rated AND {_TO_CONTINUE} AND puzzle NOT IN (SELECT puzzle FROM tries)")

    def was_helped_on(self, day: date, attempt: Attempt) -> bool:
        """Whether another try at the same cards had help, and was played on that day or since."""
        since, family = time.mktime(day.timetuple()), self._claims.of(attempt).family
        return self._access.read(
            lambda db: was_helped_since(db, attempt.game.position_at(0).board, since, family)
        )

    def count(self, showing: Showing = Showing.ALL) -> int:
        query = f"SELECT count(*) FROM games WHERE {showing.value} AND {NO_PUZZLE}"
        return self._access.read(lambda db: int(db.execute(query).fetchone()[0]))

    def games(self, offset: int, limit: int, showing: Showing = Showing.ALL) -> list[GameSummary]:
        """Most recently played first."""
        rows = partial(game_rows, condition=f"{showing.value} AND {NO_PUZZLE}", offset=offset, limit=limit)
        return self._access.read(lambda db: list(self._access.readable(partial(summary_of, db), rows(db))))

    def statistics(self, rules_name: str, columns: int | None = None) -> Statistics:
        """`columns` is by default the preset's own. `kind_of` gives both arguments for any rules."""
        kind = TableKind(rules_name, columns or PRESETS.get(rules_name, CLASSIC).columns)
        return self._access.read(lambda db: read_statistics(db, kind))

    def played_tables(self) -> list[TableKind]:
        return list(self.tallies())

    def tallies(self) -> dict[TableKind, WinCount]:
        return self._access.read(read_tallies)

    def qualities(self) -> list[tuple[float, float]]:
        """Return the Unix time and the quality of play of each reviewed result, oldest first."""
        query = "SELECT ended, quality FROM results WHERE max(ended, quality) < 1e15 ORDER BY recency, ended"
        return self.read(lambda db: db.execute(query).fetchall())

    def personal_bests(self, attempt: Attempt) -> frozenset[str]:
        """Which of "score", "time", "moves" and "home" this result beats on its kind of table."""
        if not isinstance(attempt.game.start, int):
            return frozenset()
        result, family = attempt.result or attempt.outcome(), self._claims.of(attempt).family
        return self._access.read(lambda db: records_beaten(db, kind_of(attempt.game.rules), family, result))

    def deal_best(self, attempt: Attempt) -> DealBest | None:
        """Among the player's other goes at this deal under these rules."""
        deal, family = attempt.game.start, self._claims.of(attempt).family
        if not isinstance(deal, int):
            return None
        return self._access.read(lambda db: read_deal_best(db, deal, attempt.game.rules, family))

    def daily_medals(self) -> dict[date, Medal]:
        """Every day whose deal was finished, with or without a medal."""
        return self._access.read(read_medals)

    def daily_best(self, day: date) -> Attempt | None:
        """The go that earned the day's medal, unless it has been deleted or taken up again."""
        medal, deal = self.daily_medals().get(day), str(daily_deal(day))
        ranked = "SELECT id FROM games WHERE daily AND deal = ? AND is_over ORDER BY home DESC, round, moves"
        goes = (self.load(id) for (id,) in self.read(lambda db: db.execute(ranked, (deal,)).fetchall()))
        return next((go for go in goes if go and medal_of(go.outcome(), go.game.rules) is medal), None)

    def streak_days(self) -> set[date]:
        """The days whose deal was begun on that day, and finished."""
        return self._access.read(read_streak_days)

    def daily_streak(self, today: date) -> int:
        return streak_of(self.streak_days(), today)

    def save_settings(self) -> None:
        """Only what changed here is written, so another window's changes stand."""
        current = vars(self.settings).copy()
        changed = {key: value for key, value in current.items() if value != self._saved_settings[key]}
        self._saved_settings = current
        if changed:
            self._access.submit({key: partial(write_setting, key, value) for key, value in changed.items()})

    def reread_settings(self, keys: Container[str]) -> None:
        for key, value in vars(self.read(read_settings)).items():
            if key in keys:
                vars(self.settings)[key] = self._saved_settings[key] = value

    def read(self, query: Callable[[sqlite3.Connection], T]) -> T:
        """For the queries of this package that a launch should not have to import."""
        return self._access.read(query)

    def write(self, change: Callable[[sqlite3.Connection], T]) -> T:
        """Likewise. It is all done or not at all, and is waited for."""
        outcomes: list[T] = []
        self._access.submit({new_id(): lambda db: outcomes.append(change(db))})
        self.flush()
        return outcomes[-1]

    @property
    def is_all_saved(self) -> bool:
        """False while changes are kept only in memory."""
        return self._access.is_all_saved()

    def next_notice(self) -> Notice | None:
        return self._access.notices.take()

    def flush(self) -> None:
        self._access.flush()

    def close(self) -> None:
        self._access.close()

    def _attempt(self, condition: str, *values: object) -> Attempt | None:
        found = self._latest(attempt_of, condition, *values)
        if not found:
            return None
        self._claims.remember(*found)
        return found[0]

    def _latest(
        self, decode: Callable[[sqlite3.Connection, sqlite3.Row], T], condition: str, *values: object
    ) -> T | None:
        return self._access.read(
            lambda db: self._access.first(partial(decode, db), game_rows(db, condition, *values))
        )
