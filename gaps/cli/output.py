"""Results go to standard output; progress goes to standard error, when a person is watching."""

import errno
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager


class OutputError(Exception):
    """Standard output takes no more: the pipe is closed or the disk is full."""

    @property
    def is_closed_pipe(self) -> bool:
        # Windows reports a pipe whose reader has gone as an invalid argument.
        codes = (errno.EPIPE, errno.EINVAL) if sys.platform == "win32" else (errno.EPIPE,)
        return isinstance(self.__cause__, OSError) and self.__cause__.errno in codes


def emit(text: str, end: str = "\n") -> None:
    """Print a result at once, so that a reader at the other end of a pipe sees each game as it is done."""
    try:
        print(text, end=end, flush=True)
    except OSError as error:
        raise OutputError(f"the output cannot be written ({error.strerror})") from error


def is_watched() -> bool:
    """Whether standard error is a terminal."""
    return sys.stderr is not None and sys.stderr.isatty()


@contextmanager
def progress(games: int) -> Iterator[Callable[[str], None]]:
    """Give a function that prints one game's result and moves the bar on."""
    if games < 2 or not is_watched():
        yield emit
        return
    from tqdm import tqdm  # slow to load, and most commands show no bar

    with tqdm(total=games, unit="game", file=sys.stderr, leave=False) as bar:

        def report(text: str) -> None:
            with bar.external_write_mode():
                emit(text)
            bar.update()

        yield report
