"""A look at the store that makes and changes no file."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from gaps.core.errors import GapsError, printable
from gaps.core.game import Game
from gaps.store.backups import backups_in
from gaps.store.faults import FAULTS, DamagedStoreError, is_damage
from gaps.store.files import FILE_NAME, in_memory
from gaps.store.games import BEGUN, NO_PUZZLE, Showing, attempt_of, games_where
from gaps.store.rows import BAD_ROW, select


@contextmanager
def peek_at(folder: Path) -> Iterator[sqlite3.Connection]:
    """Give a copy of the store in the current schema. Unlike a Store, this raises GapsError on a fault."""
    path = folder / FILE_NAME
    try:
        is_there = path.exists() and path.stat().st_size
        if not is_there and backups_in(folder):
            raise DamagedStoreError("the file is empty or gone")
        with closing(in_memory(path if is_there else None)) as db:
            yield db
    except (*FAULTS, *BAD_ROW) as error:
        advice = "; open the game, which brings back what it can" if is_damage(error) else ""
        raise GapsError(printable(f"what is saved in {path} cannot be read: {error}{advice}")) from None


def peek_last_game(folder: Path) -> Game:
    with peek_at(folder) as db:
        for condition in (BEGUN, Showing.ALL.value):
            if row := select(db, games_where(f"{condition} AND {NO_PUZZLE}")).fetchone():
                return attempt_of(dict(row)).game
    raise GapsError(printable(f"there is no saved game in {folder}"))
