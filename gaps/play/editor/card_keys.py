"""Cards from the keyboard, a key at a time: a rank, then a suit."""

from contextlib import suppress

from gaps.core.cards import SUITS, Card
from gaps.core.errors import NotationError
from gaps.core.notation.cells import typed_card


def rank_typed(letters: str) -> int | None:
    """In any spelling that a table may have."""
    with suppress(NotationError):
        return card.rank if (card := typed_card(f"{letters}♠")) else None
    return None


def after_key(pending: str, key: str) -> Card | str | None:
    """The card that this key completes, or what is pending after it, or None if it is no part of a card."""
    if (rank := rank_typed(pending)) and key.upper() in SUITS:
        return Card(rank, key.upper())
    # A second rank takes the place of the first, which mends a slip without a Backspace.
    return next(filter(rank_typed, (pending + key, key)), None)
