"""The tables of a run. Players share run numbers, so the tables they give must never change."""

from __future__ import annotations

import json
from functools import cache
from itertools import permutations
from pathlib import Path
from typing import NamedTuple

from gaps.core.board import Board
from gaps.core.cards import SUITS, Card
from gaps.core.deals import LAST_DEAL, deal, parse_deal
from gaps.core.errors import NotationError, quoted
from gaps.core.moves import ROWS
from gaps.core.rules import Rules

STAGE_COLUMNS = (5, 6, 7, 8, 9, 10, 11, 13)  # the widths in the catalogue, and those of a run of full length
LAST_STAGE = len(STAGE_COLUMNS)
LAST_RUN = LAST_DEAL
CATALOGUE_FILE = Path(__file__).with_name("tables.json")

_ORDERS = tuple(permutations(range(ROWS)))


class Draw(NamedTuple):
    """A deal of the catalogue with its rows and suits changed round, which leaves it the same puzzle."""

    columns: int
    deal: int
    rows: tuple[int, ...]  # where each row goes
    suits: tuple[int, ...]  # what each suit becomes

    @property
    def board(self) -> Board:
        dealt, _ = deal(self.deal, Rules(columns=self.columns))
        rows = (dealt.row(self.rows.index(row)) for row in range(ROWS))
        return Board(tuple(card and self._card(card) for row in rows for card in row))

    def _card(self, card: Card) -> Card:
        return Card(card.rank, SUITS[self.suits[SUITS.index(card.suit)]])


def draw(run: int, stage: int, columns: int) -> Draw:
    """Pick the table of that stage of a run."""
    rest, rows = divmod(seeded_number(run, str(stage)), len(_ORDERS))
    rest, suits = divmod(rest, len(_ORDERS))
    deals = catalogue()[STAGE_COLUMNS.index(columns)]
    return Draw(columns, deals[rest % len(deals)], _ORDERS[rows], _ORDERS[suits])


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
