"""`gaps export` and `gaps import`."""

import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from gaps.cli.output import emit
from gaps.core.errors import GapsError
from gaps.play.wording import saved_data as words
from gaps.store import transfer
from gaps.store.faults import ProgressError
from gaps.store.files import data_folder
from gaps.store.peek import peek
from gaps.store.progress_file import decode, encode
from gaps.store.rows import read_progress
from gaps.store.store import Store


def export_to(name: str) -> None:
    """Write the player's progress to a file, or to standard output for `-`."""
    progress = peek(data_folder(), read_progress)
    with _explained(name):
        if name == "-":
            emit(encode(progress), end="")
        else:
            transfer.save(progress, Path(name))
            emit(words.exported(progress))


def import_from(name: str) -> None:
    """Add the progress in a file, or on standard input for `-`."""
    with _explained(name):
        progress = decode(sys.stdin.buffer) if name == "-" and sys.stdin else transfer.load(Path(name))
    with closing(Store()) as store, _explained(f"nothing was imported into {store.folder}"):
        changed = transfer.add_to(store, progress)
    for notice in iter(store.next_notice, None):
        print(f"gaps: {words.notice_text(notice)}", file=sys.stderr)
    emit(words.imported(changed))


@contextmanager
def _explained(subject: str) -> Iterator[None]:
    """Turn a ProgressError into a GapsError that names its subject."""
    try:
        yield
    except ProgressError as error:
        raise GapsError(f"{subject}: {words.refusal(error)}") from None
