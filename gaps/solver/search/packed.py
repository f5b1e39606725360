"""Tables as rows of 128 bytes, so that numpy can play a move on thousands of them at once.

Bytes 0-63 are the *slots*: four rows of 16, each a wall, 13 cells and two more walls. A slot holds a *code*.
A card's code is 64 + 16 × suit + rank, and the byte at that index holds the card's slot. So one look-up leads
from a cell to its card or back, and ±1 leads to the next cell or the next rank.
"""

from __future__ import annotations

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from gaps.core.board import Board
from gaps.core.cards import KING, QUEEN, SUITS, TWO, Card
from gaps.core.moves import ROWS, Move
from gaps.core.shape import FULL

Bytes = NDArray[Any]  # always uint8, but numpy's annotations lose track of that in arithmetic
Indices = NDArray[np.intp]
Hashes = NDArray[np.uint64]
Floats = NDArray[np.float32]
Mask = NDArray[np.bool_]

SLOTS, SIZE, STRIDE = 64, 128, 16
LOW = STRIDE - 1  # masks a code down to its rank, and a slot to its column (1-13)
GAP_RANK, RIGHT_WALL_RANK, LEFT_WALL_RANK = 0, 14, 15
GAP, RIGHT_WALL, LEFT_WALL = SLOTS + GAP_RANK, SLOTS + RIGHT_WALL_RANK, SLOTS + LEFT_WALL_RANK
NOWHERE = 15  # the slot of cards that do not exist, such as the one above a King: it lies between walls
GAP_LIST = slice(LEFT_WALL, SIZE, STRIDE)  # four spare bytes that hold the gaps' slots
SUIT_CODES = np.arange(SLOTS, SIZE, STRIDE, dtype=np.uint8)
CARD_CODES: Bytes = (SUIT_CODES[:, None] + np.arange(TWO, KING + 1, dtype=np.uint8)).ravel()

_CELL_SLOTS = np.arange(SLOTS, dtype=np.uint8).reshape(ROWS, STRIDE)[:, 1 : FULL.columns + 1].ravel()
_KEYS = np.random.default_rng(0).integers(0, 2**64, SIZE * SLOTS, dtype=np.uint64)


class Moves(NamedTuple):
    """Moves on many tables: which table, which card, and which of its four gaps."""

    table: Indices
    card: Bytes
    gap: Indices

    def only(self, chosen: Indices | slice) -> Moves:
        return Moves(self.table[chosen], self.card[chosen], self.gap[chosen])


def pack(board: Board) -> Bytes:
    """An array of one table."""
    codes = [SLOTS + STRIDE * SUITS.index(card.suit) + card.rank if card else GAP for card in board.cells]
    return pack_codes(np.array([codes], dtype=np.uint8))


def pack_codes(codes: Bytes) -> Bytes:
    """Tables from rows of 52 codes in reading order."""
    tables = np.full((len(codes), SIZE), NOWHERE, dtype=np.uint8)
    tables[:, :SLOTS] = RIGHT_WALL
    tables[:, :SLOTS:STRIDE] = LEFT_WALL
    tables[:, _CELL_SLOTS] = codes
    np.put_along_axis(tables, codes, _CELL_SLOTS[None], axis=1)
    tables[:, GAP] = NOWHERE
    tables[:, GAP_LIST] = _CELL_SLOTS[np.nonzero(codes == GAP)[1]].reshape(-1, ROWS)
    return tables


def unpack_move(code: int, slot: int) -> Move:
    suit, rank = divmod(code - SLOTS, STRIDE)
    row, column = divmod(slot - 1, STRIDE)
    return Move(Card(rank, SUITS[suit]), row * FULL.columns + column)


class Reader:
    """Looks up bytes in every table at once. The last axis of an index runs over the tables."""

    def __init__(self, tables: Bytes) -> None:
        self._bytes = tables.reshape(-1)
        self._starts = np.arange(0, tables.size, SIZE)

    def __getitem__(self, index: Bytes) -> Bytes:
        return self._bytes.take(self._starts + index)

    def __setitem__(self, index: Bytes, values: Bytes | int) -> None:
        self._bytes[self._starts + index] = values


def gap_slots(tables: Bytes) -> Bytes:
    return np.ascontiguousarray(tables[:, GAP_LIST].T)


def has_card_above(codes: Bytes) -> Mask:
    return (codes & LOW) - np.uint8(TWO) <= QUEEN - TWO


def has_card_below(codes: Bytes) -> Mask:
    return (codes & LOW) - np.uint8(TWO + 1) < KING - TWO


def legal_moves(tables: Bytes, two_way: bool) -> Moves:
    read, gaps = Reader(tables), gap_slots(tables)
    left = read[gaps - 1]
    found = np.flatnonzero(has_card_above(left))
    first_column = np.flatnonzero(left == LEFT_WALL)
    places = [found, first_column.repeat(len(SUITS))]
    cards = [left.take(found) + 1, np.tile(SUIT_CODES + TWO, len(first_column))]
    if two_way:
        right = read[gaps + 1]
        listed = (right == left + 2) | ((left == LEFT_WALL) & (right & LOW == TWO + 1))
        found = np.flatnonzero(has_card_below(right) & ~listed)
        places.append(found)
        cards.append(right.take(found) - 1)
    place = np.concatenate(places)
    gap = place // len(tables)
    return Moves(place - gap * len(tables), np.concatenate(cards), gap)


def sources(tables: Bytes, moves: Moves) -> Bytes:
    """The slot that each move empties."""
    return tables.take(moves.table * SIZE + moves.card)


def targets(tables: Bytes, moves: Moves) -> Bytes:
    """The slot that each move fills."""
    return tables.take(moves.table * SIZE + moves.gap * STRIDE + GAP_LIST.start)


def play(tables: Bytes, moves: Moves) -> Bytes:
    """The table after each move."""
    after = tables.take(moves.table, axis=0)
    edit = Reader(after)
    listing = (moves.gap * STRIDE + GAP_LIST.start).astype(np.uint8)
    source, target = edit[moves.card], edit[listing]
    edit[source], edit[target] = GAP, moves.card
    edit[listing], edit[moves.card] = source, target
    return after


def hash_changes(tables: Bytes, moves: Moves) -> Hashes:
    """What each move XORs into its table's Zobrist hash."""
    keys = moves.card.astype(np.intp) * SLOTS
    return _KEYS.take(keys + sources(tables, moves)) ^ _KEYS.take(keys + targets(tables, moves))
