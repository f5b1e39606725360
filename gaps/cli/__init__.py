"""The `gaps` command. Each way that it can end becomes an exit status, with no traceback."""

import gc
import os
import sys

from gaps.cli.output import OutputError, emit
from gaps.core.errors import GapsError, printable

FAILED, BAD_INPUT = 1, 2
# What a shell reports for a program ended by SIGINT and by SIGPIPE.
INTERRUPTED, PIPE_CLOSED = 130, 141


def main(argv: list[str] | None = None) -> int:
    """Run the command line, and return its exit status."""
    try:
        return _dispatch(sys.argv[1:] if argv is None else argv)
    except GapsError as error:
        print(f"gaps: {printable(str(error))}", file=sys.stderr)
        return BAD_INPUT
    except KeyboardInterrupt:
        return INTERRUPTED
    except OutputError as error:
        # Python flushes standard output once more as it exits, and would complain again.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if error.is_closed_pipe:
            return PIPE_CLOSED
        print(f"gaps: {error}", file=sys.stderr)
        return FAILED


def _dispatch(arguments: list[str]) -> int:
    """Open the window or run a command, and return the exit status."""
    if not arguments:
        # The usual start does not wait for argparse or the readers to load, nor for the
        # collector to search new modules, which hold no garbage.
        gc.disable()
        from gaps.ui.launch import run

        gc.freeze()
        gc.enable()
        return run(None)
    from gaps.cli.parser import parse

    try:
        options = parse(arguments)
    except SystemExit:
        emit("", end="")  # --help or --version has been printed, but not yet flushed
        return 0
    return options.command(options) or 0
