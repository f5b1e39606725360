"""A look at the store that makes and changes no file."""

from __future__ import annotations

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from gaps.core.errors import GapsError, printable
from gaps.core.game import Game
from gaps.store.faults import FAULTS
from gaps.store.files import FILE_NAME, in_memory
from gaps.store.loading import BAD_ROW, BEGUN, NO_PUZZLE, Showing, attempt_of, game_rows


@contextmanager
def peek_at(folder: Path) -> Iterator[sqlite3.Connection]:
    """Unlike a Store, this raises GapsError when there is a fault."""
    path = folder / FILE_NAME
    try:
        # A copy, because an older store has to be migrated before it can be read.
        with closing(in_memory(path if path.exists() else None)) as db:
            yield db
    except (*FAULTS, *BAD_ROW) as error:
        raise GapsError(printable(f"what is saved in {path} cannot be read: {error}")) from None


def peek_last_game(folder: Path) -> Game:
    with peek_at(folder) as db:
        for condition in (BEGUN, Showing.ALL.value):
            if row := game_rows(db, f"{condition} AND {NO_PUZZLE}", limit=1).fetchone():
                return attempt_of(db, row)[0].game
    raise GapsError(printable(f"there is no saved game in {folder}"))
