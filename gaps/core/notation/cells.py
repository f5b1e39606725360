"""A table's cells: the many ways to write a card and a gap, and what is kept of a faulty table."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from functools import lru_cache

from gaps.core.cards import ACE, JACK, KING, QUEEN, RANK_LETTERS, SUIT_NAMES, Card
from gaps.core.errors import NotationError, quoted
from gaps.core.moves import ROWS, cell_at
from gaps.core.rules import CLASSIC
from gaps.core.shape import FULL, LENGTHS, MOON, WIDTHS, shape_of_width

Cell = Card | str | None  # a card, a word that could not be read, or a gap
NOT_GIVEN = ""  # the word in a cell that the text left out
# An empty cell. It is a gap or mere padding, and only the whole table can tell which.
EMPTY = ""

_SUITS = {mark: marks[0] for marks in ("C♣♧", "D♦♢", "H♥♡❤", "S♠♤") for mark in marks}
_LOCAL_COURTS = ("BDK", "VDR", "SCR")  # German, French, Spanish
_RANKS = {
    **{spelling: rank for rank in range(ACE, KING + 1) for spelling in (f"{rank}", f"{rank:02}")},
    **{letter: rank for rank, letter in enumerate(RANK_LETTERS, ACE)},
    **{
        letter: rank
        for courts in _LOCAL_COURTS
        for letter, rank in zip(courts, (JACK, QUEEN, KING), strict=True)
    },
}
_RANK_FIRST = {
    word + mark: Card(rank, suit) for word, rank in _RANKS.items() for mark, suit in _SUITS.items()
}
_SUIT_FIRST = {
    mark + word: Card(rank, suit) for word, rank in _RANKS.items() for mark, suit in _SUITS.items()
}
_CARDS = _SUIT_FIRST | _RANK_FIRST
# D, S and C are both suits and courts, so `DS` is a German Queen or a Spanish Jack.
_AMBIGUOUS = {word for word, card in _SUIT_FIRST.items() if card != _CARDS[word]}
# Aces are not counted: they stand for gaps, and `as` and `ad` turn up in titles.
CARD_WORDS = frozenset(word for word, card in _CARDS.items() if card.rank != ACE)
_ACE_WORDS = _CARDS.keys() - CARD_WORDS

# Word processors and phones turn a typed `--` into a longer dash.
_GAP = re.compile(r"[-_.‐‒–—―−·]*|GAP|A|NULL|NONE")
_MARKS = "".join(_SUITS)
_SPACED_CARDS = [
    re.compile(rf"(?<![\w{_MARKS}])({first})( {{1,2}})({second})(?![\w{_MARKS}])", re.IGNORECASE)
    for rank in [rf"1[0-3]|[{''.join(word for word in _RANKS if len(word) == 1)}]"]
    for first, second in ((rank, f"[{_MARKS}]"), (f"[{_MARKS}]", rank))
]


class TableError(NotationError):
    """A table with a mistake in it, and its cells, cut or padded to four rows of the likeliest width."""

    def __init__(self, message: str, rows: Sequence[Sequence[Cell]] = ()) -> None:
        super().__init__(message)
        lengths = [len(row) for row in rows]
        width = max((FULL.columns, *filter(WIDTHS.__contains__, lengths)), key=lengths.count)
        rows = [*rows, *[()] * ROWS][:ROWS]
        self.shape = shape_of_width(width)
        self.cells = [cell for row in rows for cell in (*row, *[NOT_GIVEN] * width)[:width]]
        self.overflowing = {cell_at(number, width - 1) for number, row in enumerate(rows) if len(row) > width}
        self.rules = CLASSIC  # the reader puts here those that it would have been played under


def typed_card(text: str) -> Card | None:
    """Read one card in any spelling, an Ace too; None is a gap. Of two letters, the first is the rank."""
    word = "".join(text.upper().split())
    if word not in _CARDS and (word in (EMPTY, "A") or not is_gap(word)):
        raise NotationError(f"{quoted(text)} is not a card or a gap")
    return _CARDS.get(word)


def is_card(word: str) -> bool:
    """Whether a word is a card other than an Ace."""
    return word.upper() in CARD_WORDS


def is_ace(word: str) -> bool:
    return word.upper() in _ACE_WORDS


@lru_cache(maxsize=512)  # every cell is asked about several times
def is_gap(word: str) -> bool:
    """Whether a word may stand for a gap, as an Ace and EMPTY do."""
    return is_ace(word) or bool(_GAP.fullmatch(word.upper()))


@lru_cache(maxsize=512)
def is_cell(word: str) -> bool:
    return is_card(word) or is_gap(word)


def with_cards_closed_up(text: str) -> str:
    """Make `10 ♥` and `♥ 10` one word each, and leave the rest of the line where it stands."""
    found = {pattern: [match.end() for match in pattern.finditer(text)] for pattern in _SPACED_CARDS}
    # Read the wrong way round, a row pairs fewer words, or takes in its label and leaves out its last.
    best = max(found, key=lambda pattern: (len(found[pattern]), found[pattern][-1:]))
    return best.sub(r"\2\1\3", text) if found[best] else text


def top_rank(words: Iterable[str]) -> int:
    """Return the highest rank of the pack that these words are from. One stray card does not count."""
    ranks = Counter(_CARDS[word].rank for word in {*map(str.upper, words)} & CARD_WORDS - _AMBIGUOUS)
    return max((rank for rank in LENGTHS if ranks[rank] > 1), default=KING)


def read_cells(rows: Sequence[Sequence[str]], heads_from: int = MOON.columns) -> list[list[Cell]]:
    """Return what each word of a table means. One that cannot be read stays a word.

    An Ace is a gap, unless it starts a row of at least `heads_from` cells.
    """
    words = {word.upper() for row in rows for word in row}
    # These show which way round the table writes a card with a letter for its suit.
    telling = [word for word in words if word.isascii() and (word in _RANK_FIRST) != (word in _SUIT_FIRST)]
    orders = [order for order in (_RANK_FIRST, _SUIT_FIRST) if any(map(order.get, telling))]
    cards = {word: _CARDS[word] for word in words - _AMBIGUOUS if word in _CARDS}
    if len(orders) == 1:
        cards |= {word: orders[0][word] for word in words & _AMBIGUOUS}
    # Alone among other aces or gaps, `1H` is more likely a slip for `10H`.
    if len(ones := [word for word in words & _ACE_WORDS if "1" in word]) == 1:
        del cards[ones[0]]

    def cell(word: str, is_head: bool) -> Cell:
        if card := cards.get(word.upper()):
            return card if card.rank != ACE or is_head else None
        return None if _GAP.fullmatch(word.upper()) else word

    return [[cell(word, not n and len(row) >= heads_from) for n, word in enumerate(row)] for row in rows]


def why_unread(word: str) -> str:
    """Say why a word that `read_cells` left is no cell."""
    name = word.upper()
    if name not in _AMBIGUOUS:
        return "is not a card or a gap"
    return (
        f"could be the {_RANK_FIRST[name].name} or the {_SUIT_FIRST[name].name},"
        f" since {name[0]} is also {SUIT_NAMES[name[0]]}; put the rank first in every card"
    )
