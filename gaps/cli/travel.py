"""`gaps export` and `gaps import`."""

from __future__ import annotations

import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from gaps.cli.output import emit
from gaps.core.errors import GapsError
from gaps.play.wording import travel as words
from gaps.play.wording.notices import notice_text
from gaps.store import travel
from gaps.store.faults import Cause
from gaps.store.peek import peek_at
from gaps.store.progress_file import ProgressError, encode, read_progress
from gaps.store.store import Store, data_folder

_CAUSES = {
    Cause.NEWER_VERSION: "its saved games are from a newer version of Gaps",
    Cause.DISK_FULL: "the disk is full",
    Cause.DISK_FAILING: "the disk is full or failing",
    Cause.LOCKED: "another program has locked the saved games",
    Cause.NOT_WRITABLE: "it cannot be written to",
}


def export_to(name: str) -> None:
    with peek_at(data_folder()) as db:
        progress = read_progress(db)
    with _explained(name):
        if name == "-":
            emit(encode(progress), end="")
        else:
            travel.save(progress, Path(name))
            emit(words.exported(progress))


def import_from(name: str) -> None:
    with _explained(name):
        is_piped = name == "-" and sys.stdin is not None
        progress = travel.load_from(sys.stdin.buffer) if is_piped else travel.load(Path(name))
    with closing(Store()) as store:
        changed = travel.add_to(store, progress)
    for notice in iter(store.next_notice, None):
        if not notice.cause:
            print(f"gaps: {notice_text(notice)}", file=sys.stderr)
        elif not store.is_all_saved:
            raise GapsError(f"nothing was imported into {store.folder}: {_CAUSES[notice.cause]}")
    emit(words.imported(changed))


@contextmanager
def _explained(name: str) -> Iterator[None]:
    try:
        yield
    except ProgressError as error:
        raise GapsError(f"{name}: {words.trouble(error)}") from None
