"""Deal numbers and redeals. Players share these numbers, so the cards they give must never change."""

from __future__ import annotations

import random
import re
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date

from gaps.core.board import Board
from gaps.core.cards import ACE, ACES, KING, SUITS, TWO, Card
from gaps.core.errors import NotationError, quoted
from gaps.core.moves import ROWS, cell_at
from gaps.core.rules import CLASSIC, GapPlacement, Moon, Rules

DEAL_DIGITS = 20
LAST_DEAL = 10**DEAL_DIGITS - 1
_FIRST_TWISTER_DEAL = 32000
_PACK_SUITS = "CSHD"
_BITS_PER_FRACTION = 64  # what one call of `random` takes from the twister
_MULTIPLIER, _INCREMENT, _MODULUS = 214013, 2531011, 2**31  # the generator of the deals below that
# The words that PySolFC and our own screens, in each language, put before a number.
_LABEL_WORDS = (
    "daily|deal|game|number|no|seed|gaps|pysol|pysolfc|spiel|tagesspiel|partie|tagespartie|des|tages|nummer|nr"
    "|donne|du|jour|quotidienne|numéro|n°|nº|n\\.º|reparto|partida|mano|diari[oa]|del|día|número"
)
_WRITTEN_DEAL = (
    rf'(?i)\s*(?:(?:{_LABEL_WORDS})(?:[.:\s]+|(?=#)|(?<=°))|№ *)*(?:#\s*)?"?(ms)?([-+]?[0-9][0-9., ]*)"?\s*'
)


@dataclass(frozen=True)
class Shuffler:
    """A point in a deal's stream of random numbers, so that undo can return to it."""

    seed: int
    drawn: int = 0

    @classmethod
    def for_table(cls, board: Board) -> Shuffler:
        """Return the shuffler of a table that has no deal number, seeded by its cards."""
        import hashlib  # slow to load, and most launches deal by number

        digest = hashlib.sha256(str(board).encode("ascii")).digest()
        return cls(_FIRST_TWISTER_DEAL + int.from_bytes(digest[:16], "big"))

    def shuffle(self, cards: Iterable[Card]) -> tuple[list[Card], Shuffler]:
        """Return the cards in the order they are dealt, and the shuffler to use next."""
        deck = list(cards)
        sizes = range(len(deck), 1, -1)
        for size, pick in zip(sizes, self._picks(sizes), strict=True):
            deck[size - 1], deck[pick] = deck[pick], deck[size - 1]
        return deck[::-1], Shuffler(self.seed, self.drawn + len(sizes))

    def _picks(self, sizes: range) -> list[int]:
        """Draw a number below each of these sizes."""
        # Both streams skip what is drawn in one stride, or unlimited redeals would get ever slower.
        if self.seed >= _FIRST_TWISTER_DEAL:
            twister = random.Random(self.seed)
            twister.getrandbits(_BITS_PER_FRACTION * self.drawn)
            return [int(twister.random() * size) for size in sizes]
        power = pow(_MULTIPLIER, self.drawn, _MODULUS * (_MULTIPLIER - 1))
        state = power * self.seed + _INCREMENT * ((power - 1) // (_MULTIPLIER - 1))
        picks = []
        for size in sizes:
            state = (_MULTIPLIER * state + _INCREMENT) % _MODULUS
            picks.append((state >> 16) % size)
        return picks


def _written_deal(text: str) -> re.Match[str] | None:
    return re.fullmatch(_WRITTEN_DEAL, " ".join(text.split()))


def is_deal_number(text: str) -> bool:
    """Whether a text is meant as a deal number, though it may be out of range."""
    return bool(_written_deal(text))


def parse_deal(text: str) -> int:
    """Read `617`, or the number as a screen shows it: `# 00617`, `Daily deal 20261225`."""
    written = _written_deal(text)
    digits = written[2].strip().lstrip("0") if written else ""
    if not (written and digits.isdigit() and len(digits) <= DEAL_DIGITS):
        raise NotationError(f"{quoted(text)} is not a deal number; they run from 1 to {LAST_DEAL}")
    if written[1] and int(digits) >= _FIRST_TWISTER_DEAL:
        raise NotationError(
            f"{quoted(text)} is not a deal here: ms numbers match ours only below {_FIRST_TWISTER_DEAL}"
        )
    return int(digits)


def daily_deal(day: date) -> int:
    """Return the number of a day's deal."""
    return int(day.strftime("%Y%m%d"))


def dealt_cards(number: int, rules: Rules = CLASSIC) -> tuple[list[Card], Shuffler]:
    """Return the whole pack as it is dealt, Aces and all, and the shuffler to use next."""
    if not 1 <= number <= LAST_DEAL:
        raise NotationError(f"deal numbers run from 1 to {LAST_DEAL}")
    columns = rules.columns
    ranks = range(ACE, columns + 1)
    if number < _FIRST_TWISTER_DEAL and columns == KING:
        deck = [Card(rank, suit) for rank in ranks for suit in SUITS]
    else:
        deck = [Card(rank, suit) for suit in _PACK_SUITS for rank in ranks]
    cards, shuffler = Shuffler(number).shuffle(deck)
    for first in range(0, len(cards), columns):
        if rules.twos_first and cards[first].rank != TWO:
            two = next(n for n, card in enumerate(cards) if n % columns and card.rank == TWO)
            cards[first], cards[two] = cards[two], cards[first]
    return cards, shuffler


def deal(number: int, rules: Rules = CLASSIC) -> tuple[Board, Shuffler]:
    """Return a deal's table, and the shuffler for its redeals."""
    cards, shuffler = dealt_cards(number, rules)
    if rules.moon is Moon.RED:
        heads: list[list[Card | None]] = [[Card(ACE, suit), None] for suit in _PACK_SUITS]
        cards = [card for card in cards if card.rank != ACE]
    elif rules.moon is Moon.BLUE:
        heads = [[card] for card in cards if card.rank == ACE]
    else:
        heads = [[]] * ROWS
    rest, width = [_unless_ace(card) for card in cards], len(cards) // ROWS
    rows = (head + rest[row * width : (row + 1) * width] for row, head in enumerate(heads))
    return Board(tuple(card for row in rows for card in row)), shuffler


def redeal(board: Board, gaps: GapPlacement, shuffler: Shuffler) -> tuple[Board, Shuffler]:
    """Shuffle the cards that are not home. Return the table, and the shuffler to use next."""
    shape = board.shape
    loose = [cell for cell in shape.cells if not board.is_home(cell)]
    gathered = [card for cell in loose if (card := board[cell])]
    skipped = set()
    if gaps is GapPlacement.RANDOM:
        gathered += ACES
    else:
        runs = board.runs if gaps is GapPlacement.AFTER_RUNS else (shape.full_run,) * ROWS
        skipped = {cell_at(row, shape.first_column + run) for row, run in enumerate(runs)}
    cards, shuffler = shuffler.shuffle(gathered)
    dealt = dict(zip((cell for cell in loose if cell not in skipped), map(_unless_ace, cards), strict=True))
    return Board(
        tuple(board[cell] if board.is_home(cell) else dealt.get(cell) for cell in shape.cells)
    ), shuffler


def _unless_ace(card: Card) -> Card | None:
    return None if card.rank == ACE else card
