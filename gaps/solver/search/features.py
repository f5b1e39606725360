"""What the network sees of a table. No feature names a suit or a row, so all of them learn together.

*Pair* features tie a card to the card below it in rank and to its left neighbour. A move changes only four,
so their sum is kept up to date. *Survey* features follow chains of moves, and are worked out afresh.
"""

from itertools import accumulate
from math import prod
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from gaps.core.cards import KING, TWO
from gaps.core.moves import ROWS
from gaps.core.shape import FULL
from gaps.solver.search.frame import PLAIN, Frame
from gaps.solver.search.packed import (
    CARD_CODES,
    GAP,
    GAP_RANK,
    LEFT_WALL,
    LEFT_WALL_RANK,
    LOW,
    NOWHERE,
    RIGHT_WALL_RANK,
    SIZE,
    SLOTS,
    STRIDE,
    SUIT_CODES,
    Bytes,
    Mask,
    Reader,
    gap_slots,
    has_card_above,
    has_card_below,
    row_twos,
)

Features = NDArray[np.uint16]

# Each family of features, and how many values each of its parts can take.
FAMILIES = {
    "link": (16, 16, 16, 2),  # rank, column, column of the card below, same row
    "neighbours": (16, 16, 2),  # left rank, right rank, same suit
    "gap place": (16, 16, 2),  # column, left rank, ends a home run
    "gap sides": (16, 16, 2),  # left rank, right rank, same suit
    "gap chain": (16, 16, 2),  # how its chain ends, left rank of the next gap, ends a home run
    "gap filler": (16, 16, 3),  # column, column of the card it takes, whether that is loose, leading or home
    "run chain": (16, 16, 2),  # run, how the chain that frees the next cell ends, that cell is free
    "run blocker": (16, 16, 4),  # run, rank in the next cell, whether that is of the run's suit and leads
    "run need": (16, 16, 4),  # run, column of the next card, the kind of gap that card would leave
    "king place": (16, 16, 2),  # column, how the chain that frees it ends, a gap lies behind it
    "placed cards": (2**11,),  # which of columns 2-12 hold the card that belongs there
    "early cards": (2**11,),  # which hold a higher card of the row's suit, which must move at least twice
    "right filler": (16, 16, 16),  # two-way: right rank, left and right ranks of the gap that it would leave
}
_ENDS = list(accumulate(prod(shape) for shape in FAMILIES.values()))
FAMILY_STARTS = dict(zip(FAMILIES, [0, *_ENDS], strict=False))
FEATURE_COUNT = _ENDS[-1]

_CHAIN_STEPS = 4
_ROW_STARTS = np.arange(1, SLOTS, STRIDE, dtype=np.uint8)[:, None]


def _chain_endings(forward: bool) -> Bytes:
    """Return a table from four packed ranks along a chain to the step at which it stops and why (0-15)."""
    ranks = [np.arange(STRIDE**_CHAIN_STEPS) >> 4 * step & LOW for step in reversed(range(_CHAIN_STEPS))]
    endings = np.full(len(ranks[0]), LOW, dtype=np.uint8)
    for step, rank in reversed(list(enumerate(ranks))):
        if forward:
            reasons = [rank == KING, rank == GAP_RANK, rank == LEFT_WALL_RANK]
        else:
            reasons = [rank == GAP_RANK, rank >= RIGHT_WALL_RANK, rank == TWO]
            if step:  # a card that already follows its predecessor waits for itself
                endings[rank == ranks[step - 1]] = 3 * _CHAIN_STEPS + step - 1
        for number, reason in enumerate(reasons):
            endings[reason] = 3 * step + number
    return endings


def _finished_rows() -> Bytes:
    """Return, for each code in a row's first cell, the codes that the row ends up with; 0 matches none."""
    rows = np.zeros((SIZE, STRIDE), dtype=np.uint8)
    rows[SUIT_CODES + TWO, 1 : FULL.full_run + 1] = CARD_CODES.reshape(-1, FULL.full_run)
    return rows


FILLING_ENDINGS, FREEING_ENDINGS = _chain_endings(forward=True), _chain_endings(forward=False)
_FINISHED_ROWS = _finished_rows()
_GAP_KINDS = np.zeros(STRIDE, dtype=np.uint8)
_GAP_KINDS[[KING, GAP_RANK, LEFT_WALL_RANK]] = 1, 2, 3


class Survey(NamedTuple):
    """The survey features, home runs and live gaps of many tables, which the last axis runs over."""

    features: list[Features]
    runs: Bytes
    live_gaps: Bytes


def _feature(family: str, first: Bytes, *others: Bytes | Mask) -> Features:
    """Return the number of the feature in a family that has these parts."""
    number = first.astype(np.uint16)
    for part, size in zip(others, FAMILIES[family][1:], strict=True):
        number *= size
        number += part
    number += FAMILY_STARTS[family]
    return number


def _link(card: Bytes, slot: Bytes, slot_below: Bytes) -> Features:
    """Return the feature that ties a card to the one below it in rank."""
    same_row = ((slot ^ slot_below) < STRIDE) & (slot_below != NOWHERE)
    return _feature("link", card & LOW, slot & LOW, slot_below & LOW, same_row)


def _sides(family: str, left: Bytes, right: Bytes) -> Features:
    """Return the feature for two codes, one left of the other."""
    same_suit = ((left ^ right) < STRIDE) & has_card_above(left) & has_card_below(right)
    return _feature(family, left & LOW, right & LOW, same_suit)


def pair_features(tables: Bytes) -> Features:
    """Return all the pair features of each table."""
    read = Reader(tables)
    slots = read[CARD_CODES[:, None]]
    cards = np.broadcast_to(CARD_CODES[:, None], slots.shape)
    return np.concatenate(
        [_link(cards, slots, read[cards - 1]), _sides("neighbours", read[slots - 1], cards)]
    )


def pair_features_of(tables: Bytes, card: Bytes) -> Features:
    """Return the four pair features that one card of each table has a part in."""
    read = Reader(tables)
    cards = np.array([card - 1, card, card + 1])
    slots = read[cards]
    row = np.array([read[slots[1] - 1], card, read[slots[1] + 1]])
    return np.concatenate([_link(cards[1:], slots[1:], slots[:2]), _sides("neighbours", row[:2], row[1:])])


def blank_features() -> Mask:
    """Mark the pairs that lack a card. They must weigh nothing, or an updated sum would drift."""
    blank = np.zeros(FEATURE_COUNT, dtype=np.bool_)
    for family, card_parts in ("link", 1), ("neighbours", 2):
        ranks = np.indices(FAMILIES[family])[:card_parts].reshape(card_parts, -1)
        start = FAMILY_STARTS[family]
        blank[start : start + ranks.shape[1]] = ((ranks < TWO) | (ranks > KING)).any(axis=0)
    return blank


def survey(tables: Bytes, two_way: bool, frame: Frame = PLAIN) -> Survey:
    """Work out each table's survey features, home runs and live gaps."""
    read, gaps, heads = Reader(tables), gap_slots(tables), _heads(tables, frame)
    placed, early = _row_patterns(tables, heads)
    runs, left, right = _runs(placed), read[gaps - 1], read[gaps + 1]
    gap_features, right_fillers = _survey_gaps(read, gaps, left, right, runs, two_way)
    patterns = [_feature("placed cards", placed >> 1), _feature("early cards", early >> 1)]
    features = [*gap_features, *_survey_runs(read, heads, runs), *patterns, *right_fillers]
    return Survey(features, runs, _live_gaps(left, right, two_way, frame))


def glance(tables: Bytes, two_way: bool, frame: Frame) -> Survey:
    """Return a survey with no features, for a search that needs no scores."""
    read, gaps = Reader(tables), gap_slots(tables)
    placed, _ = _row_patterns(tables, _heads(tables, frame))
    return Survey([], _runs(placed), _live_gaps(read[gaps - 1], read[gaps + 1], two_way, frame))


def _heads(tables: Bytes, frame: Frame) -> Bytes:
    """Return the card that gives each row its suit."""
    if frame.row_suits:
        return row_twos(frame)[:, None].repeat(len(tables), axis=1)
    return np.ascontiguousarray(tables[:, 1:SLOTS:STRIDE].T)


def _runs(placed: Features) -> Bytes:
    """Return the length of each home run, from the bits of its placed cards."""
    runs: Bytes = np.bitwise_count(placed & ~(placed + 1))
    return runs


def _live_gaps(left: Bytes, right: Bytes, two_way: bool, frame: Frame) -> Bytes:
    """Count the gaps that take a card."""
    live = has_card_above(left) | (left == LEFT_WALL)
    if two_way:
        live |= has_card_below(right, frame.padding)
    count: Bytes = live.sum(axis=0, dtype=np.uint8)
    return count


def _row_patterns(tables: Bytes, heads: Bytes) -> tuple[Features, Features]:
    """Return two bits a cell: it holds the card that belongs there; it holds a higher one of that suit."""
    slots = np.ascontiguousarray(tables[:, :SLOTS])
    finished = _FINISHED_ROWS.take(heads.T, axis=0).reshape(-1, SLOTS)
    flags = slots == finished, (slots > finished) & (slots ^ finished < STRIDE)
    placed, early = (np.packbits(bits, bitorder="little").view("<u2").reshape(-1, ROWS) for bits in flags)
    return placed.T.copy() >> 1, early.T.copy() >> 1


def _survey_gaps(
    read: Reader, gaps: Bytes, left: Bytes, right: Bytes, runs: Bytes, two_way: bool
) -> tuple[list[Features], list[Features]]:
    """Return the gaps' features, and apart from them those of two-way alone."""
    filler = read[left + 1]
    next_left = read[filler - 1]
    chain, code = (left & LOW).astype(np.uint16) * STRIDE | next_left & LOW, next_left
    for _ in range(_CHAIN_STEPS - 2):
        code = read[read[code + 1] - 1]
        chain = chain * STRIDE | code & LOW
    ends_run = (gaps[:, None] == _ROW_STARTS + runs).any(axis=1)
    filler_is_home = (filler[:, None] - _ROW_STARTS < runs).any(axis=1)
    filler_leads = (read[filler + 1] == left + 2) & has_card_above(left + 1) & has_card_above(left)
    features = [
        _feature("gap place", gaps & LOW, left & LOW, ends_run),
        _sides("gap sides", left, right),
        _feature("gap chain", FILLING_ENDINGS.take(chain), next_left & LOW, ends_run),
        _feature(
            "gap filler", gaps & LOW, filler & LOW, np.maximum(filler_leads, filler_is_home * np.uint8(2))
        ),
    ]
    extra = []
    if two_way:
        source = np.where(has_card_below(right), read[right - 1], np.uint8(NOWHERE))
        extra.append(_feature("right filler", right & LOW, read[source - 1] & LOW, read[source + 1] & LOW))
    return features, extra


def _freeing_chain(read: Reader, card: Bytes) -> Bytes:
    """Return how a chain ends in which each card waits for the one in the cell that it would move to."""
    chain = np.zeros(card.shape, dtype=np.uint16)
    for _ in range(_CHAIN_STEPS):
        card = read[read[card - 1] + 1]
        chain *= STRIDE
        chain |= card & LOW
    return FREEING_ENDINGS.take(chain)


def _survey_runs(read: Reader, heads: Bytes, runs: Bytes) -> list[Features]:
    """Return the features for what holds up each home run, and each King."""
    blocker = read[_ROW_STARTS + runs]
    is_own = (runs > 0) & (heads ^ blocker < STRIDE) & has_card_below(blocker)
    leads = (read[_ROW_STARTS + 1 + runs] == blocker + 1) & has_card_above(blocker)
    is_free = blocker == GAP
    needed = read[np.where(runs > 0, heads + runs, np.uint8(GAP))]
    kings = (SUIT_CODES[:, None] + KING).repeat(heads.shape[1], axis=1)
    king_slots = read[kings]
    blocker_chain, king_chain = _freeing_chain(read, np.array([blocker, kings]))
    return [
        _feature("run chain", runs, blocker_chain * ~is_free, is_free),
        _feature("run blocker", runs, blocker & LOW, leads * np.uint8(2) + is_own),
        _feature("run need", runs, needed & LOW, _GAP_KINDS.take(read[needed - 1] & LOW)),
        _feature("king place", king_slots & LOW, king_chain, read[king_slots + 1] == GAP),
    ]
