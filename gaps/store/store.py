"""Everything that the game keeps between launches."""

import threading
import time
from datetime import date
from functools import partial
from pathlib import Path

from gaps.core.attempt import Attempt
from gaps.core.clock import Clock
from gaps.core.deals import daily_deal
from gaps.core.medals import Medal, medal_of
from gaps.core.rule_text import write_rules
from gaps.core.rules import CLASSIC, PRESETS, Rules, TableKind, kind_of
from gaps.store import games, statistics
from gaps.store.database import Database
from gaps.store.faults import Notice
from gaps.store.files import FILE_NAME, data_folder
from gaps.store.games import BEGUN, NO_PUZZLE, GameSummary, Showing, games_where
from gaps.store.puzzles import Puzzles
from gaps.store.runs import Runs
from gaps.store.settings import read_settings, write_setting
from gaps.store.statistics import DealBest, Statistics, WinCount

_TO_CONTINUE = f"NOT is_over AND {BEGUN}"


class Store:
    """The games, runs, puzzles and settings. Only `write` raises on a storage fault; see `next_notice`."""

    def __init__(self, folder: Path | None = None, clock: Clock | None = None) -> None:
        self.clock = clock or Clock()
        self.folder = (folder or data_folder()).absolute()
        self._database = database = Database(self.folder / FILE_NAME, self.clock)
        # `read` and `write` serve the queries of this package that a launch should not have to import.
        self.read, self.write, self.flush = database.read, database.transact, database.flush
        self.runs, self.puzzles = Runs(database, self.clock), Puzzles(database, self.clock)
        self.settings = self.read(read_settings)
        self._saved_settings = vars(self.settings).copy()
        self._backing_up: threading.Thread | None = None
        self.outside_changes = 0  # counts imports, restores and fresh starts, none of which is play

    def save(self, attempt: Attempt) -> None:
        """Keep a game, unless its deal has only been looked at. Cheap enough for every move.

        If another window has played this game differently, both lines are kept.
        """
        # A typed table is kept at once, since no number would bring it back.
        if attempt.is_begun or not (isinstance(attempt.game.start, int) or attempt.puzzle):
            self._database.submit(attempt.lineage.writer, games.Snapshot(attempt, self.clock.now()).write)

    def row_of(self, attempt: Attempt) -> str:
        """Return the id that loads a game: its own, unless it has parted ways with another window."""
        query = "SELECT id FROM games WHERE family = ? AND steps = ?"
        rows = self._database.rows(query, attempt.family, games.steps_text(attempt.game.steps))
        return rows[0]["id"] if rows else attempt.id

    def load(self, id: str) -> Attempt | None:
        return self._attempt("id = ?", id)

    def delete(self, id: str) -> None:
        """Take a game off the list. Its result and its medal stay, and still count."""
        self._database.submit(f"delete {id}", lambda db: db.execute("DELETE FROM games WHERE id = ?", (id,)))

    def unfinished(self) -> GameSummary | None:
        """Return the latest game that was begun and not finished, without the cost of replaying it."""
        return self._database.first(games.summary_of, games_where(_TO_CONTINUE))

    def daily_attempt(self, day: date, rules: Rules) -> Attempt | None:
        """Return the latest go at a day's deal under these rules."""
        return self._attempt("daily AND deal = ? AND rules = ?", str(daily_deal(day)), write_rules(rules))

    def unfinished_puzzle(self, puzzle_id: str) -> Attempt | None:
        return self._attempt(f"puzzle = ? AND {_TO_CONTINUE}", puzzle_id)

    def unfinished_rated_puzzle(self) -> Attempt | None:
        """Return the rated try that was left undecided. It comes before any other rated puzzle."""
        return self._attempt(f"rated AND {_TO_CONTINUE} AND puzzle NOT IN (SELECT puzzle FROM tries)")

    def was_helped_on(self, day: date, attempt: Attempt) -> bool:
        """Whether another try at the same cards had help, and was played on that day or the next."""
        query = "SELECT 1 FROM helped WHERE board = ? AND family != ? AND time - ? BETWEEN 0 AND ?"
        start, since = str(attempt.game.position_at(0).board), time.mktime(day.timetuple())
        return bool(self._database.rows(query, start, attempt.family, since, games.HELP_LASTS))

    def count(self, showing: Showing = Showing.ALL) -> int:
        query = f"SELECT count(*) FROM games WHERE {showing.value} AND {NO_PUZZLE}"
        return int(self._database.rows(query)[0][0])

    def games(self, offset: int, limit: int, showing: Showing = Showing.ALL) -> list[GameSummary]:
        """Return a page of the list of games, most recently played first."""
        page = f"""SELECT id FROM games WHERE {showing.value} AND {NO_PUZZLE}
            ORDER BY recency DESC LIMIT ? OFFSET ?"""
        return self._database.find(limit, games.summary_of, games_where(f"id IN ({page})"), limit, offset)

    def statistics(self, rules_name: str, columns: int | None = None) -> Statistics:
        """Return the figures of a rule set, by default at its own length. `kind_of` gives both arguments."""
        kind = TableKind(rules_name, columns or PRESETS.get(rules_name, CLASSIC).columns)
        return self.read(lambda db: statistics.read_statistics(db, kind))

    def tallies(self) -> dict[TableKind, WinCount]:
        """Return how often each kind of table has been played and won."""
        return self.read(statistics.read_tallies)

    def qualities(self) -> list[tuple[float, float]]:
        """Return the Unix time and the quality of play of each reviewed result, oldest first."""
        query = "SELECT ended, quality FROM results WHERE max(ended, quality) < 1e15 ORDER BY recency, family"
        return [(ended, quality) for ended, quality in self._database.rows(query)]

    def personal_bests(self, attempt: Attempt) -> frozenset[str]:
        """Return which of "score", "time", "moves" and "home" this result beats on its kind of table."""
        if not isinstance(attempt.game.start, int):
            return frozenset()
        result, kind = attempt.result or attempt.outcome(), kind_of(attempt.game.rules)
        return self.read(lambda db: statistics.records_beaten(db, kind, attempt.family, result))

    def deal_best(self, attempt: Attempt) -> DealBest | None:
        """Return the best of the player's other goes at this deal under these rules."""
        if not isinstance(deal := attempt.game.start, int):
            return None
        return self.read(lambda db: statistics.read_deal_best(db, deal, attempt.game.rules, attempt.family))

    def daily_medals(self) -> dict[date, Medal]:
        """Return every day whose deal was finished, with or without a medal."""
        rows = self._database.rows(f"SELECT deal, medal FROM dailies WHERE medal IN {tuple(map(int, Medal))}")
        return {day: Medal(medal) for day, medal in games.days_of(rows).items()}

    def daily_best(self, day: date) -> Attempt | None:
        """Return the go that earned the day's medal, unless it has been deleted or taken up again."""
        medal, deal = self.daily_medals().get(day), str(daily_deal(day))
        ranked = "SELECT id FROM games WHERE daily AND deal = ? AND is_over ORDER BY home DESC, round, moves"
        goes = (self.load(id) for (id,) in self._database.rows(ranked, deal))
        return next((go for go in goes if go and medal_of(go.outcome(), go.game.rules) is medal), None)

    def streak_days(self) -> set[date]:
        """Return the days whose deal was begun on that day, and finished."""
        return set(games.days_of(self._database.rows("SELECT deal, medal FROM dailies WHERE on_time")))

    def daily_streak(self, today: date) -> int:
        return games.streak_of(self.streak_days(), today)

    def save_settings(self) -> None:
        """Write the settings that have changed here, so that another window's changes stand."""
        before, self._saved_settings = self._saved_settings, vars(self.settings).copy()
        for key, value in self._saved_settings.items():
            if value != before[key]:
                self._database.submit(key, partial(write_setting, key, value))

    def reread_settings(self, but: tuple[str, ...]) -> None:
        """Take up the stored settings, except those named."""
        stored = {key: value for key, value in vars(self.read(read_settings)).items() if key not in but}
        self._saved_settings.update(stored)
        vars(self.settings).update(stored)

    def next_notice(self) -> Notice | None:
        """Return the next thing that the player should be told about saving, if there is one."""
        return self._database.notices.pop(0) if self._database.notices else None

    def start_backup(self) -> None:
        """Make the day's backup in the background, if it is due."""
        self._backing_up = threading.Thread(target=self._database.back_up_on_opening, name="gaps-backup")
        self._backing_up.start()

    def close(self) -> None:
        """Finish writing, and back up if anything has changed."""
        if self._backing_up:
            self._backing_up.join()
        self._database.close()

    def _attempt(self, condition: str, *values: object) -> Attempt | None:
        """Load the latest game that meets a condition."""
        return self._database.first(games.attempt_of, games_where(condition), *values)
