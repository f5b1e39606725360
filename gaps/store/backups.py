"""Rolling backups. Each is a whole store, in the folder `backups` beside the store itself."""

import re
import sqlite3
from contextlib import closing, suppress
from datetime import datetime
from enum import StrEnum, auto
from pathlib import Path
from typing import NamedTuple

from gaps.store.faults import FAULTS, FileProblem, ProgressError
from gaps.store.files import DRAFT, FILE_NAME, in_memory, open_for_reading, replacing
from gaps.store.rows import Progress, check_rows, read_progress
from gaps.store.schema import TABLES, check

_KEPT_OF_EACH = 2  # occasion
_DAY = 24 * 3600
_MUCH = 50  # rows, which is about 25 games


class Occasion(StrEnum):
    """When a backup was made. All but the first two are before the change that they name."""

    OPENING = auto()
    CLOSING = auto()
    UPGRADE = auto()
    IMPORT = auto()
    RESTORE = auto()
    AFRESH = auto()


_NAME = rf"(\d+)-(\d{{8}}T\d{{6}})-({'|'.join(Occasion)})-(\d+)\.sqlite3"


class Backup(NamedTuple):
    """A backup, as its file's name describes it."""

    number: int  # orders them, whatever the clock did
    time: float
    occasion: Occasion
    rows: int  # of progress
    path: Path

    def read(self) -> Progress:
        """Return its rows in the current schema, or raise ProgressError if it is not sound."""
        with suppress(*FAULTS), closing(in_memory(self.path)) as db:
            return read_progress(db)
        raise ProgressError(FileProblem.BACKUP_DAMAGED)


def backups_in(folder: Path) -> list[Backup]:
    """Return a data folder's backups, newest first."""
    found = []
    for path in folder.glob("backups/*"):
        with suppress(ValueError, OSError):
            if match := re.fullmatch(_NAME, path.name):
                made = datetime.fromisoformat(match[2]).timestamp()
                found.append(Backup(int(match[1]), made, Occasion(match[3]), int(match[4]), path))
    return sorted(found, reverse=True)


def back_up(folder: Path, occasion: Occasion, now: float) -> None:
    """Copy the store as last committed, and drop old backups. Raises one of FAULTS if it is not sound."""
    earlier = backups_in(folder)
    with closing(open_for_reading(folder / FILE_NAME)) as db:
        check(db)
        if occasion is not Occasion.UPGRADE:  # that one is for going back, so it is wanted as it stands
            check_rows(db)
        rows = _count_progress(db)
        if _is_needless(occasion, now, rows, earlier):
            return
        number = max((backup.number for backup in earlier), default=0) + 1
        name = f"{number:04}-{datetime.fromtimestamp(now):%Y%m%dT%H%M%S}-{occasion}-{rows}.sqlite3"
        (folder / "backups").mkdir(exist_ok=True)
        with replacing(folder / "backups" / name) as draft:
            db.execute("VACUUM INTO ?", (str(draft),))
    # The fullest stays, so that a store that has lost its rows cannot push out the last good copy.
    fullest = max(backups_in(folder), key=lambda backup: backup.rows)
    old = [backup for backup in earlier if backup.occasion is occasion][_KEPT_OF_EACH - 1 :]
    for path in (*(backup.path for backup in old if backup != fullest), *folder.glob(f"backups/{DRAFT}*")):
        with suppress(OSError):
            path.unlink()


def try_to_back_up(folder: Path, occasion: Occasion, now: float) -> None:
    """Back up if that can be done. A fault of the store or the disk is told by the next save."""
    with suppress(*FAULTS):
        back_up(folder, occasion, now)


def _count_progress(db: sqlite3.Connection) -> int:
    tables = {name for (name,) in db.execute("SELECT name FROM sqlite_master")} & {*TABLES} - {"settings"}
    return sum(db.execute(f"SELECT count(*) FROM {table}").fetchone()[0] for table in tables)


def _is_needless(occasion: Occasion, now: float, rows: int, earlier: list[Backup]) -> bool:
    """Whether a routine backup would hold nothing, or an opening one comes too soon after the last."""
    last = next((backup for backup in earlier if backup.occasion is occasion), None)
    if occasion is Occasion.OPENING and last and abs(now - last.time) < _DAY and rows - last.rows < _MUCH:
        return True
    # A store that was emptied on purpose is worth one backup, or damage would bring the old progress back.
    is_fresh = bool(earlier) and earlier[0].occasion in (Occasion.AFRESH, Occasion.RESTORE)
    return occasion in (Occasion.OPENING, Occasion.CLOSING) and not (rows or is_fresh)
