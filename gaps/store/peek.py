"""A look at the game last played that makes and changes no file."""

from __future__ import annotations

from contextlib import closing
from pathlib import Path

from gaps.core.errors import GapsError, printable
from gaps.core.game import Game
from gaps.store.faults import FAULTS
from gaps.store.files import FILE_NAME, in_memory
from gaps.store.loading import BAD_ROW, BEGUN, NO_PUZZLE, Showing, attempt_of, game_rows


def peek_last_game(folder: Path) -> Game:
    """Unlike a Store, this raises GapsError when there is a fault or no game."""
    path = folder / FILE_NAME
    try:
        # A copy, because an older store has to be migrated before it can be read.
        with closing(in_memory(path if path.exists() else None)) as db:
            for condition in (BEGUN, NO_PUZZLE, Showing.ALL.value):
                if row := game_rows(db, f"{condition} AND {NO_PUZZLE}", limit=1).fetchone():
                    return attempt_of(db, row)[0].game
    except (*FAULTS, *BAD_ROW) as error:
        raise GapsError(printable(f"the saved game in {path} cannot be read: {error}")) from None
    raise GapsError(printable(f"there is no saved game in {folder}"))
