"""The one way to the database: writes go behind the window's back, and a read waits for them."""

from __future__ import annotations

import sqlite3
from collections.abc import Callable, Iterator
from contextlib import closing
from itertools import islice
from pathlib import Path
from typing import TypeVar

from gaps.store.database import Database
from gaps.store.loading import BAD_ROW
from gaps.store.notices import Notice, NoticeKind, Notices
from gaps.store.writer import Writer

T = TypeVar("T")


class Access:
    def __init__(self, path: Path) -> None:
        self.notices = Notices()
        self._database = Database(path, self.notices)
        self._writer = Writer(self._database.write)
        self.submit, self.flush = self._writer.submit, self._writer.flush

    def read(self, query: Callable[[sqlite3.Connection], T]) -> T:
        self.flush()
        return self._database.read(query)

    def is_all_saved(self) -> bool:
        self.flush()
        return self._database.is_all_saved

    def close(self) -> None:
        self._writer.close()
        self._database.close()

    def first(self, decode: Callable[[sqlite3.Row], T], rows: sqlite3.Cursor) -> T | None:
        return next(iter(self.leading(1, decode, rows)), None)

    def leading(self, count: int, decode: Callable[[sqlite3.Row], T], rows: sqlite3.Cursor) -> list[T]:
        with closing(rows):
            return list(islice(self.readable(decode, rows), count))

    def readable(self, decode: Callable[[sqlite3.Row], T], rows: sqlite3.Cursor) -> Iterator[T]:
        """A row that makes no sense is passed over, and the player is told."""
        for row in rows:
            try:
                yield decode(row)
            except BAD_ROW:
                self.notices.tell(Notice(NoticeKind.UNREADABLE_GAME))
