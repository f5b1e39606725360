"""Playing cards."""

from __future__ import annotations

from functools import cache
from typing import NamedTuple

from gaps.core.errors import NotationError, quoted

ACE, TWO, JACK, QUEEN, KING = 1, 2, 11, 12, 13
RANK_LETTERS = "A23456789TJQK"
SUITS = "CDHS"
SUIT_NAMES = {"C": "clubs", "D": "diamonds", "H": "hearts", "S": "spades"}
_RANK_NAMES = {ACE: "Ace", JACK: "Jack", QUEEN: "Queen", KING: "King"}


class Card(NamedTuple):
    """A rank, from 1 for the Ace to 13 for the King, and a suit's letter."""

    rank: int
    suit: str

    @classmethod
    @cache  # the chapters of puzzles alone name thousands
    def parse(cls, text: str) -> Card:
        """Read a card in the game's own notation, such as `TH`, in either case."""
        name = text.upper()
        if len(name) != 2 or name[0] not in RANK_LETTERS or name[1] not in SUITS:
            raise NotationError(f"{quoted(text)} is not a card")
        return cls(RANK_LETTERS.index(name[0]) + 1, name[1])

    def __str__(self) -> str:
        return RANK_LETTERS[self.rank - 1] + self.suit

    @property
    def label(self) -> str:
        """The rank as printed on the card."""
        return "10" if self.rank == 10 else RANK_LETTERS[self.rank - 1]

    @property
    def name(self) -> str:
        """The card in English words, for a message."""
        return f"{_RANK_NAMES.get(self.rank, self.rank)} of {SUIT_NAMES[self.suit]}"


TWOS = tuple(Card(TWO, suit) for suit in SUITS)
ACES = tuple(Card(ACE, suit) for suit in SUITS)
