"""What the core raises. Each message is one line that a player can read."""

from collections.abc import Iterator
from contextlib import contextmanager


class GapsError(ValueError):
    """Input that the game cannot accept."""


class NotationError(GapsError):
    """Text that does not describe a card, move, table, deal or rule set."""


class IllegalMoveError(GapsError):
    """A well-formed move that the rules do not allow here."""


def printable(text: str) -> str:
    """Replace what a terminal would act on, or could not show, with `?`."""
    return "".join(char if char.isprintable() else "?" for char in text)


def quoted(text: str, limit: int = 24) -> str:
    """Return somebody's input, made short and printable enough to stand in a message."""
    shown = printable(text[:limit])
    return f"'{shown}…'" if len(text) > limit else f"'{shown}'"


def counted(number: int, noun: str) -> str:
    """Put a number before its noun, for messages and the command line, which are in English."""
    return f"{number} {noun}" if number == 1 else f"{number} {noun}s"


@contextmanager
def located(place: str) -> Iterator[None]:
    """Put the place in front of the message of any GapsError raised inside."""
    try:
        yield
    except GapsError as error:
        error.args = (f"{place}: {error}",)
        raise
