"""Progress that travels: writing its file without harm to anything else, finding one, and adding it."""

from __future__ import annotations

import os
import tempfile
from collections import Counter
from contextlib import suppress
from datetime import date
from functools import partial
from itertools import count
from pathlib import Path
from typing import BinaryIO

import platformdirs

from gaps.store.files import FILE_NAME
from gaps.store.merging import forget_progress, merge
from gaps.store.progress_file import (
    HEAD_BYTES,
    MOST_BYTES,
    Progress,
    ProgressError,
    Trouble,
    decode,
    encode,
    is_marked,
    read_progress,
)
from gaps.store.store import Store

EXPORTED, SET_ASIDE = "gaps-progress", "gaps-progress-set-aside"
# Rows that play never takes away, each by its key. A game can be deleted.
_LASTING = {"results": "family", "runs": "family", "dailies": "deal", "puzzles": "id", "tries": "puzzle"}


def is_progress_file(path: Path) -> bool:
    with suppress(OSError, ValueError):
        if path.is_file():
            with path.open("rb") as file:
                return is_marked(file.read(HEAD_BYTES))
    return False


def load(path: Path) -> Progress:
    try:
        with path.open("rb") as file:
            return load_from(file, path.stat().st_size)
    except OSError as error:
        raise ProgressError(Trouble.UNREADABLE, error.strerror) from None


def load_from(file: BinaryIO, size: int = 0) -> Progress:
    """What is foreign or too large is refused before it is read."""
    head = file.read(HEAD_BYTES)
    if not is_marked(head):
        raise ProgressError(Trouble.FOREIGN)
    if size > MOST_BYTES:
        raise ProgressError(Trouble.TOO_LARGE)
    return decode(head + file.read(MOST_BYTES))


def save(progress: Progress, path: Path) -> None:
    """It replaces only an empty file or an earlier export of this progress, and only once it is whole."""
    text = encode(progress)
    try:
        target = Path(os.path.realpath(path))
        is_spare = is_progress_file(target) or (target.is_file() and not target.stat().st_size)
        # The store's log comes and goes, and may be empty.
        if (path.exists() and not is_spare) or target.name.lower().startswith(FILE_NAME):
            raise ProgressError(Trouble.IN_THE_WAY)
        if is_progress_file(target) and _holds_more(target, progress):
            raise ProgressError(Trouble.HOLDS_MORE)
        with tempfile.TemporaryDirectory(dir=target.parent, prefix=".gaps-") as scratch:
            draft = Path(scratch, "progress")
            with draft.open("w", encoding="ascii", newline="\n") as file:
                file.write(text)
                file.flush()
                os.fsync(file.fileno())
            draft.replace(target)
    except OSError as error:
        raise ProgressError(Trouble.UNWRITABLE, error.strerror) from None


def _holds_more(path: Path, progress: Progress) -> bool:
    """As when `export` is typed for `import` on the new computer."""
    try:
        earlier = load(path)
    except ProgressError as error:
        return error.trouble is not Trouble.DAMAGED
    return bool(earlier["games"] and not progress["games"]) or any(
        {row[key] for row in earlier[table]} - {row[key] for row in progress[table]}
        for table, key in _LASTING.items()
    )


def add_to(store: Store, progress: Progress) -> Counter[str]:
    """Returns how many rows of each table are new or better."""
    store.save_settings()
    changed = store.write(partial(merge, progress))
    store.outside_changes += 1
    store.reread_settings({row["key"] for row in progress["settings"]})
    return changed


def set_aside(store: Store, path: Path) -> None:
    """Nothing is forgotten until the file is safely written."""
    save(store.read(read_progress), path)
    store.write(forget_progress)
    store.outside_changes += 1


def unused_name(folder: Path, stem: str) -> Path:
    dated = f"{stem}-{date.today()}"
    paths = (folder / (f"{dated}-{n}.json" if n > 1 else f"{dated}.json") for n in count(1))
    return next(path for path in paths if not os.path.lexists(path))


def places(data_folder: Path) -> list[Path]:
    """Where the window looks for progress files; it writes to the first.

    A player who has moved the data folder, to a memory stick perhaps, has everything kept there.
    """
    if data_folder != platformdirs.user_data_path("gaps", appauthor=False):
        return [data_folder]
    usual = (platformdirs.user_documents_path(), platformdirs.user_downloads_path(), Path.home() / "Desktop")
    return [*filter(os.path.isdir, dict.fromkeys((*usual, Path.home()))), data_folder]


def files_in(folders: list[Path]) -> list[tuple[Path, float]]:
    """Each with the time that it was written, the newest first."""
    written = {}
    for folder in folders:
        with suppress(OSError):
            for path in filter(is_progress_file, folder.glob("*gaps*")):
                written[path] = path.stat().st_mtime
    return sorted(written.items(), key=lambda file: -file[1])
