"""Export, import, restoring a backup and starting afresh. Each raises ProgressError, or is wholly done."""

import os
import sqlite3
from contextlib import closing, suppress
from itertools import count
from pathlib import Path

import platformdirs

from gaps.store.backups import Occasion, back_up
from gaps.store.database import T, Work
from gaps.store.faults import FAULTS, FileProblem, ProgressError, is_damage
from gaps.store.files import FILE_NAME, in_memory, replacing, size_of, usual_folder
from gaps.store.merging import merge
from gaps.store.progress_file import HEAD_BYTES, LOCAL_SETTINGS, decode, encode, is_marked
from gaps.store.rows import Progress, read_progress
from gaps.store.schema import TABLES
from gaps.store.store import Store

_IN_THE_CLOUD = 0x441000  # Windows' attributes for a file that is offline, or is fetched when it is used


def is_progress_file(path: Path) -> bool:
    with suppress(OSError, ValueError):
        # Closing a file drops this process's locks on it, so the store's own files are never opened.
        if path.is_file() and not path.name.lower().startswith(FILE_NAME):
            with path.open("rb") as file:
                return is_marked(file.read(HEAD_BYTES))
    return False


def load(path: Path) -> Progress:
    """Read a progress file."""
    try:
        with path.open("rb") as file:
            return decode(file, path.stat().st_size)
    except OSError as error:
        raise ProgressError(FileProblem.UNREADABLE, error.strerror) from None


def save(progress: Progress, path: Path) -> None:
    """Write a progress file. It replaces only an empty file, or an export that holds nothing more."""
    text = encode(progress)
    try:
        target = Path(os.path.realpath(path))
        is_spare = is_progress_file(target) or (target.is_file() and not size_of(target))
        # The store's log comes and goes, and may be empty.
        if (path.exists() and not is_spare) or target.name.lower().startswith(FILE_NAME):
            raise ProgressError(FileProblem.IN_THE_WAY)
        if size_of(target) and _holds_more(target, progress):
            raise ProgressError(FileProblem.HOLDS_MORE)
        with replacing(target) as draft:
            draft.write_bytes(text.encode("ascii"))
    except OSError as error:
        raise ProgressError(FileProblem.UNWRITABLE, error.strerror) from None


def export(store: Store, folder: Path) -> Path:
    """Write all progress to a new file in a folder, and return its path."""
    path = _unused_name(store, folder, "gaps-progress")
    save(store.write(read_progress), path)
    return path


def add_to(store: Store, progress: Progress) -> Progress:
    """Import, and return the rows that are new or better."""
    return _change(store, Occasion.IMPORT, lambda db: merge(db, progress))


def restore(store: Store, progress: Progress) -> None:
    """Put a backup's rows in place of what is here. The window's own settings stay."""

    def put_back(db: sqlite3.Connection) -> None:
        _forget_progress(db)
        db.execute(f"DELETE FROM settings WHERE key NOT IN {LOCAL_SETTINGS}")
        merge(db, progress)

    _change(store, Occasion.RESTORE, put_back)


def start_afresh(store: Store) -> Path:
    """Export to the data folder, then forget all but the settings. Returns the file's path."""
    path = _unused_name(store, store.folder, "gaps-progress-set-aside")

    def set_aside(db: sqlite3.Connection) -> None:
        save(read_progress(db), path)
        _forget_progress(db)

    _change(store, Occasion.AFRESH, set_aside)
    return path


def usual_places(data_folder: Path) -> list[Path]:
    """Return the folders where the window looks for progress files. It exports to the first.

    A player who has moved the data folder, to a memory stick perhaps, has everything kept there.
    """
    if data_folder != usual_folder():
        return [data_folder]
    usual = (
        platformdirs.user_documents_path(),
        platformdirs.user_downloads_path(),
        platformdirs.user_desktop_path(),
    )
    return [*filter(os.path.isdir, dict.fromkeys((*usual, Path.home()))), data_folder]


def progress_files_in(folders: list[Path]) -> list[tuple[Path, float]]:
    """Return each progress file, whatever its name, with the time that it was written; the newest first."""
    written = {}
    for path in (path for folder in folders for path in folder.glob("[!.]*")):
        with suppress(OSError):
            if _is_cheap_to_read(path) and is_progress_file(path):
                written[path] = path.stat().st_mtime
    return sorted(written.items(), key=lambda file: -file[1])


def _is_cheap_to_read(path: Path) -> bool:
    """Whether a file is on this disk, or is worth fetching. To read one in the cloud downloads it."""
    status = path.stat()
    is_away = getattr(status, "st_file_attributes", 0) & _IN_THE_CLOUD or getattr(status, "st_blocks", 1) == 0
    return not is_away or path.suffix.lower() == ".json"


def _change(store: Store, occasion: Occasion, change: Work[T]) -> T:
    """Make a change in one transaction, which is committed only once the store has been backed up."""

    def backed_up(db: sqlite3.Connection) -> T:
        before, outcome = db.total_changes, change(db)
        try:
            # If nothing changed, a backup would only push out the one that undoes the last change.
            if db.total_changes > before:
                back_up(store.folder, occasion, store.clock.now())
        except FAULTS as fault:
            refusal = ProgressError(FileProblem.NO_BACKUP, getattr(fault, "strerror", fault))
            raise fault if is_damage(fault) else refusal from None
        return outcome

    store.save_settings()
    outcome = store.write(backed_up)
    store.outside_changes += 1
    store.reread_settings(but=LOCAL_SETTINGS)
    return outcome


def _forget_progress(db: sqlite3.Connection) -> None:
    for table in set(TABLES) - {"settings"}:
        db.execute(f"DELETE FROM {table}")


def _holds_more(path: Path, progress: Progress) -> bool:
    """Whether importing a file would add to this progress, as when `export` is typed for `import`."""
    try:
        earlier = load(path)
    except ProgressError as error:
        return error.problem is not FileProblem.DAMAGED
    # A finished game that has been deleted here is still here as its result.
    deleted = {row["family"] for row in progress["results"]} - {row["family"] for row in progress["games"]}
    decided = {row["puzzle"] for row in progress["tries"]}  # of a puzzle, only a rated try's moves matter
    games = [
        row
        for row in earlier["games"]
        if row["family"] not in deleted
        and (not row["puzzle"] or (row["rated"] and row["puzzle"] not in decided))
    ]
    with closing(in_memory(None)) as db:
        merge(db, progress)
        return bool(merge(db, earlier | {"games": games, "settings": []}))


def _unused_name(store: Store, folder: Path, stem: str) -> Path:
    dated = f"{stem}-{store.clock.today()}"
    paths = (folder / (f"{dated}-{n}.json" if n > 1 else f"{dated}.json") for n in count(1))
    return next(path for path in paths if not os.path.lexists(path))
