"""Cards from the keyboard, a key at a time: a rank, then a suit."""

from gaps.core.cards import RANK_LETTERS, SUITS, Card
from gaps.language import index_letter


def rank_typed(letters: str) -> int | None:
    """English letters always serve, and so do those on the cards in the player's language."""
    ranks = {"10": 10} | {letter: rank for rank, letter in enumerate(RANK_LETTERS, 1)}
    ranks |= {index_letter(letter): rank for letter, rank in ranks.items()}
    return ranks.get(letters.upper())


def after_key(pending: str, key: str) -> Card | str | None:
    """The card that this key completes, or what is pending after it, or None if it is no part of a card."""
    if (rank := rank_typed(pending)) and key.upper() in SUITS:
        return Card(rank, key.upper())
    # A second rank takes the place of the first, which mends a slip without a Backspace.
    return next((text for text in (pending + key, key) if text == "1" or rank_typed(text)), None)
