"""The many ways in which people and spreadsheets write a card, a gap and a row of them."""

from __future__ import annotations

import re

from gaps.core.cards import RANK_LETTERS, SUITS, Card
from gaps.core.errors import NotationError, quoted
from gaps.core.shape import FULL

# An empty cell. It is a gap or mere padding, and only the whole table can tell which.
EMPTY = ""

_SUIT_SIGNS = {"C": "♣♧", "D": "♦♢", "H": "♥♡❤", "S": "♠♤"}
_SUIT_MARKS = SUITS + "".join(_SUIT_SIGNS.values())
# Word processors and phones turn a typed `--` into a longer dash.
_GAP = re.compile(r"[-_.‐‒–—―−·]+|GAP|A")
_SPACED_CARD = re.compile(rf"\b(10|[{RANK_LETTERS}]) ([{_SUIT_MARKS}])(?!\w)", re.IGNORECASE)
_WRAPPING = re.compile(r"""["'`“”‘’„\[\]()]""")
_EMPTY_WRAPPING = re.compile(r"""(?<![^\s,;|\[])(""|''|“”|\[ *\]|\( *\))(?![^\s,;|\]])""")


def _spellings() -> dict[str, Card | None]:
    spellings: dict[str, Card | None] = {}
    for suit, signs in _SUIT_SIGNS.items():
        ranks: dict[str, Card | None] = {"A": None}
        for card in FULL.cards:
            if card.suit == suit:
                ranks[card.label] = ranks[str(card)[0]] = card
        for rank, meaning in ranks.items():
            for mark in suit + signs:
                spellings[rank + mark] = spellings[mark + rank] = meaning
    return spellings


_SPELLINGS = _spellings()


def split_cells(line: str) -> list[str]:
    """The words of a line without their quotes, and EMPTY wherever two separators hold nothing."""
    separator = "[,;|]" if re.search("[,;|]", line) else "\t"
    line = _SPACED_CARD.sub(r"\1\2", _EMPTY_WRAPPING.sub("-", line))
    fields = re.split(separator, _WRAPPING.sub(" ", line))
    return [word for field in fields for word in field.split() or [EMPTY]]


def is_card(word: str) -> bool:
    """Aces are not counted: they stand for gaps, and `as` and `ad` turn up in titles."""
    return _SPELLINGS.get(word.upper()) is not None


def is_gap(word: str) -> bool:
    word = word.upper()
    return _SPELLINGS[word] is None if word in _SPELLINGS else word == EMPTY or bool(_GAP.fullmatch(word))


def read_cell(word: str, place: str) -> Card | None:
    if is_gap(word):
        return None
    if not is_card(word):
        raise NotationError(f"{quoted(word)} at {place} is not a card or a gap")
    return _SPELLINGS[word.upper()]
