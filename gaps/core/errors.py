"""What the core raises. Each message is one line that a player can read."""


class GapsError(ValueError):
    """Input that the game cannot accept."""


class NotationError(GapsError):
    """Text that does not describe a card, move, table, deal or rule set."""


class IllegalMoveError(GapsError):
    """A well-formed move that the rules do not allow here."""


def quoted(text: str, limit: int = 24) -> str:
    """Somebody's input, made short and printable enough to stand in a message."""
    shown = "".join(char if char.isprintable() else "?" for char in text[:limit])
    return f"'{shown}…'" if len(text) > limit else f"'{shown}'"
