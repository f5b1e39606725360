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
from gaps.core.moves import ROWS, Move, cell_at, row_and_column
from gaps.core.shape import FULL
from gaps.solver.search.frame import PLAIN, Frame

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
        """Return the chosen moves."""
        return Moves(self.table[chosen], self.card[chosen], self.gap[chosen])


def pack(board: Board) -> Bytes:
    """Return an array of one table, in its `Frame`."""
    padding = Frame.of(board).padding
    rows = [board.row(row)[board.shape.first_column :] for row in range(ROWS)]
    begun = [row[0].suit if row[0] and row[0].rank == TWO else None for row in rows]
    spare_suits = (suit for suit in SUITS if suit not in begun)
    codes: list[int] = []
    for row, suit in zip(rows, begun, strict=True):
        two = _code(TWO, suit or next(spare_suits))
        codes += range(two, two + padding)
        codes += [_code(card.rank + padding, card.suit) if card else GAP for card in row]
    return pack_codes(np.array([codes], dtype=np.uint8))


def _code(rank: int, suit: str) -> int:
    return SLOTS + STRIDE * SUITS.index(suit) + rank


def pack_codes(codes: Bytes) -> Bytes:
    """Return tables from rows of 52 codes in reading order."""
    tables = np.full((len(codes), SIZE), NOWHERE, dtype=np.uint8)
    tables[:, :SLOTS] = RIGHT_WALL
    tables[:, :SLOTS:STRIDE] = LEFT_WALL
    tables[:, _CELL_SLOTS] = codes
    np.put_along_axis(tables, codes, _CELL_SLOTS[None], axis=1)
    tables[:, GAP] = NOWHERE
    tables[:, GAP_LIST] = _CELL_SLOTS[np.nonzero(codes == GAP)[1]].reshape(-1, ROWS)
    return tables


def pack_card(card: Card, frame: Frame) -> int:
    """Return a card's code."""
    return _code(card.rank + frame.padding, card.suit)


def pack_cell(cell: int, frame: Frame) -> int:
    """Return a cell's slot."""
    row, column = row_and_column(cell)
    return STRIDE * row + 1 + column + frame.padding - bool(frame.row_suits)


def unpack_move(code: int, slot: int, frame: Frame = PLAIN) -> Move:
    suit, rank = divmod(code - SLOTS, STRIDE)
    row, column = divmod(slot - 1, STRIDE)
    column += bool(frame.row_suits) - frame.padding
    return Move(Card(rank - frame.padding, SUITS[suit]), cell_at(row, column))


def cell_slots(frame: Frame) -> Bytes:
    """Return the slots that are not walls or padding."""
    return _CELL_SLOTS.reshape(ROWS, -1)[:, frame.padding :].ravel()


def row_twos(frame: Frame) -> Bytes:
    """Return the code of the 2 that each row must start with, where Aces fix that."""
    return SUIT_CODES.take(frame.row_suits) + np.uint8(TWO)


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
    """Mark the codes of cards that have a higher one in their suit."""
    return (codes & LOW) - np.uint8(TWO) <= QUEEN - TWO


def has_card_below(codes: Bytes, padding: int = 0) -> Mask:
    """Mark the codes of cards that have a lower one in their suit, padding aside."""
    return (codes & LOW) - np.uint8(TWO + padding + 1) < KING - TWO - padding


def legal_moves(tables: Bytes, two_way: bool, frame: Frame = PLAIN) -> Moves:
    read, gaps, two = Reader(tables), gap_slots(tables), TWO + frame.padding
    left, is_head = read[gaps - 1], gaps & LOW == frame.padding + 1
    if frame.row_suits:  # the wall stands for the row's Ace, which takes its 2 as any card takes the next
        left = np.where(is_head, row_twos(frame).take(gaps // STRIDE) - 1, left)
        follows, takes_any_two = has_card_above(left) | is_head, np.zeros_like(is_head)
    else:
        follows, takes_any_two = has_card_above(left) & ~is_head, is_head
    found, heads = np.flatnonzero(follows), np.flatnonzero(takes_any_two)
    places = [found, heads.repeat(len(SUITS))]
    cards = [left.take(found) + 1, np.tile(SUIT_CODES + two, len(heads))]
    if two_way:
        right = read[gaps + 1]
        listed = (right == left + 2) | (takes_any_two & (right & LOW == two + 1))
        found = np.flatnonzero(has_card_below(right, frame.padding) & ~listed)
        places.append(found)
        cards.append(right.take(found) - 1)
    place = np.concatenate(places)
    gap = place // len(tables)
    return Moves(place - gap * len(tables), np.concatenate(cards), gap)


def sources(tables: Bytes, moves: Moves) -> Bytes:
    """Return the slot that each move empties."""
    return tables.take(moves.table * SIZE + moves.card)


def targets(tables: Bytes, moves: Moves) -> Bytes:
    """Return the slot that each move fills."""
    return tables.take(moves.table * SIZE + moves.gap * STRIDE + GAP_LIST.start)


def play(tables: Bytes, moves: Moves) -> Bytes:
    """Return the table after each move."""
    after = tables.take(moves.table, axis=0)
    edit = Reader(after)
    listing = (moves.gap * STRIDE + GAP_LIST.start).astype(np.uint8)
    source, target = edit[moves.card], edit[listing]
    edit[source], edit[target] = GAP, moves.card
    edit[listing], edit[moves.card] = source, target
    return after


def match_padding(tables: Bytes, moves: Moves, padding: int) -> Indices:
    """Swap in a suit's padding where a move has just put its 2 at a row's head. Return in which tables."""
    lowest = np.flatnonzero(moves.card & LOW == TWO + padding)
    cards = moves.card[lowest]
    slots, slots_below = tables[lowest, cards], tables[lowest, cards - 1]
    is_astray = (slots & LOW == padding + 1) & (slots_below != slots - 1)
    changed: Indices = lowest[is_astray]
    back = np.arange(padding, dtype=np.uint8)
    here, there = slots[is_astray, None] - 1 - back, slots_below[is_astray, None] - back
    table = changed[:, None]
    leaving, coming = tables[table, here], tables[table, there]
    tables[table, here], tables[table, coming] = coming, here
    tables[table, there], tables[table, leaving] = leaving, there
    return changed


def hash_of(table: Bytes, codes: Bytes) -> Hashes:
    """Return the Zobrist hash of where these cards lie on one table."""
    return np.asarray(np.bitwise_xor.reduce(_KEYS[codes.astype(np.intp) * SLOTS + table[:, codes]], axis=1))


def hash_changes(tables: Bytes, moves: Moves) -> Hashes:
    """Return what each move XORs into its table's Zobrist hash."""
    keys = moves.card.astype(np.intp) * SLOTS
    return _KEYS.take(keys + sources(tables, moves)) ^ _KEYS.take(keys + targets(tables, moves))
