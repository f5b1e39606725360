"""The tables of a run. Players share run numbers, so the tables they give must never change."""

import json
from functools import cache
from itertools import permutations
from pathlib import Path

from gaps.core.board import Board
from gaps.core.cards import SUITS, Card
from gaps.core.deals import LAST_DEAL, deal, parse_deal
from gaps.core.errors import NotationError, quoted
from gaps.core.moves import ROWS
from gaps.core.rules import Rules

# The widths in the catalogue, and of a run's tables in the first two editions.
STAGE_COLUMNS = (5, 6, 7, 8, 9, 10, 11, 13)
LAST_STAGE = len(STAGE_COLUMNS)
LAST_RUN = LAST_DEAL
CATALOGUE_FILE = Path(__file__).with_name("tables.json")

_ORDERS = tuple(permutations(range(ROWS)))


def draw(run: int, stage: int, columns: int) -> Board:
    """Pick a stage's table: a deal of the catalogue, with its rows and suits changed round."""
    rest, row_order = divmod(seeded_number(run, str(stage)), len(_ORDERS))
    rest, suit_order = divmod(rest, len(_ORDERS))
    deals = catalogue()[STAGE_COLUMNS.index(columns)]
    dealt, _ = deal(deals[rest % len(deals)], Rules(columns=columns))
    rows = (dealt.row(_ORDERS[row_order].index(row)) for row in range(ROWS))
    suits = {suit: SUITS[new] for suit, new in zip(SUITS, _ORDERS[suit_order], strict=True)}
    return Board(tuple(card and Card(card.rank, suits[card.suit]) for row in rows for card in row))


def seeded_number(run: int, subject: str) -> int:
    """Return a large random number, which is always the same for that run and subject."""
    import hashlib  # slow to load, and most launches start no run

    return int.from_bytes(hashlib.sha256(f"{run} {subject}".encode("ascii")).digest(), "big")


def parse_run_number(text: str) -> int:
    try:
        return parse_deal(text)
    except NotationError:
        raise NotationError(f"{quoted(text)} is not a run number; they go from 1 to {LAST_RUN}") from None


@cache
def catalogue() -> list[list[int]]:
    """Return the deal numbers of each width of table."""
    deals: list[list[int]] = json.loads(CATALOGUE_FILE.read_bytes())
    return deals
