"""The model player, who plays thousands of tables to the end of their round at once.

It takes the move that leaves the most `cards home + 2 × live gaps`, but one move in twenty catches its eye,
and is played at once whatever it does. It never moves a card that is home, nor back to a table it has met.
Its whims are fixed by the playout's number, so two tables that differ little are played alike.

A table is 128 bytes. The first 64 are *slots*: four rows of 16, with walls round the cells. A slot holds a
card's *code*, 16 × suit + rank, and the byte at 64 + code holds that card's slot.
"""

from collections.abc import Sequence
from functools import cache
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from gaps.core.board import Board
from gaps.core.cards import SUITS, TWO, Card
from gaps.core.moves import ROWS, Move, cell_at
from gaps.core.position import Position
from gaps.core.rules import Rules
from gaps.solver.search.packed import LOW, SIZE, SLOTS, STRIDE, Bytes, Floats, Indices, Mask
from gaps.solver.shipped import chances_file

MOST_PLAYOUTS = 16_384  # of one table
MOST_REDEALS = 3  # that the model player takes where the rules set no limit

_GAP, _WALL = 0, 15
_MOST_MOVES = 200  # in a round: two-way moves may never run out
_NEAR_MOVES, _GLANCES = 3, range(16)
_SLIPS = 13  # moves in 256
_REMEMBERED = 128  # tables that it has met
_KEYS, _WHIMS = np.random.default_rng(0).integers(2**32, size=(2, MOST_PLAYOUTS), dtype=np.uint32)
_ROW_STARTS = np.arange(0, SLOTS, STRIDE, dtype=np.uint8)[:, None]


class Playouts(NamedTuple):
    """How some rounds were played."""

    runs: Bytes  # by row and playout: the home runs at the end
    tables: Bytes  # by playout, at the end
    turns: list[tuple[Indices, NDArray[Any]]]  # the playouts that went on, and their moves: 64 × code + slot


def code_of(card: Card | None) -> int:
    return STRIDE * SUITS.index(card.suit) + card.rank if card else _GAP


@cache
def unpacked(move: int) -> Move:
    (suit, rank), (row, column) = divmod(move // SLOTS, STRIDE), divmod(move % SLOTS - 1, STRIDE)
    return Move(Card(rank, SUITS[suit]), cell_at(row, column))


def packed(board: Board) -> Bytes:
    """The slots of a table."""
    slots = np.full((ROWS, STRIDE), _WALL, np.uint8)
    slots[:, 1 : board.shape.columns + 1] = np.reshape([code_of(card) for card in board], (ROWS, -1))
    return slots.ravel()


@cache
def _redeal_chances(rules: Rules) -> Floats:
    with np.load(chances_file(rules)) as by_width:
        return np.asarray(by_width[str(rules.shape.columns)], np.float32)


def chance_at_end(rules: Rules, redeals: int | None, runs: Bytes | Sequence[int]) -> Floats:
    """The chance of winning the game once a round has ended with these home runs, before any shuffle."""
    by_runs = _redeal_chances(rules)[MOST_REDEALS if redeals is None else redeals]
    return np.asarray(by_runs[tuple(np.sort(runs, axis=0))])


def play_positions(positions: Sequence[Position], numbers: range, most_moves: int = _MOST_MOVES) -> Playouts:
    """Make the playouts with these numbers from each position in turn. All must have the same rules."""
    slots = np.array([packed(position.board) for position in positions])
    runs = np.array([position.board.runs for position in positions], np.uint8).T
    return play_out(slots, runs, positions[0].rules, numbers, most_moves)


def near_prospects(positions: Sequence[Position]) -> dict[Position, float]:
    """For each position, the `cards home + 2 × live gaps` that the model player has a few moves later."""
    played, rules = play_positions(positions, _GLANCES, _NEAR_MOVES), positions[0].rules
    left, cells, right = (played.tables[:, start : start + SLOTS - 2] for start in range(3))
    is_live = _takes_next(left, rules) | (left == _WALL) | (_takes_previous(right, rules) & rules.two_way)
    prospects = played.runs.sum(axis=0, dtype=int) + 2 * (is_live & (cells == _GAP)).sum(axis=1)
    return dict(zip(positions, prospects.reshape(len(positions), -1).mean(axis=1).tolist(), strict=True))


def play_out(
    slots: Bytes, runs: Bytes, rules: Rules, numbers: range, most_moves: int = _MOST_MOVES
) -> Playouts:
    """The same for packed tables, given with their home runs by row."""
    tables = np.hstack([slots, np.full_like(slots, _WALL)])
    np.put_along_axis(tables, slots + SLOTS, np.arange(SLOTS, dtype=np.uint8)[None], axis=1)
    tables[:, SLOTS + _GAP] = _WALL
    memory = tables.repeat(len(numbers), axis=0).ravel()
    gaps = np.nonzero(slots == _GAP)[1].astype(np.uint8).reshape(-1, ROWS).T.repeat(len(numbers), axis=1)
    firsts = _ROW_STARTS + np.uint8(1 + rules.shape.first_column)
    runs = runs.repeat(len(numbers), axis=1)
    result, playing = Playouts(runs.copy(), memory.reshape(-1, SIZE), []), np.arange(runs.shape[1])
    whims = np.tile(_WHIMS[numbers.start : numbers.stop] | 1, len(slots))
    hashes = np.ones_like(whims)
    met = np.ones(len(playing) * _REMEMBERED * rules.two_way, np.uint32)

    while len(playing) and len(result.turns) < most_moves:
        starts = playing * SIZE
        left, right = memory.take(starts + (gaps - 1)), memory.take(starts + (gaps + 1))
        cards, targets = _moves(gaps, left, right, whims, rules)
        sources = memory.take(starts + (cards + SLOTS))
        is_open = (cards != _GAP) & ~(sources[:, None] - firsts < runs).any(axis=1)
        moves = cards.astype(np.uint16) * SLOTS + targets
        keys = _KEYS.take(moves)
        if rules.two_way:
            onward = hashes + keys - _KEYS.take(moves - targets + sources)
            entries = playing * _REMEMBERED + onward % _REMEMBERED
            is_open &= met.take(entries) != onward

        is_next = is_open & (targets[:, None] == firsts + runs).any(axis=1)
        is_next[2 * ROWS :] = False  # these lean on the card to their right
        gains = _cards_brought_home(memory, starts, cards, targets, is_next)
        live = _live_gaps_after(memory, starts, gaps, left, right, cards, sources, targets, rules)
        whim = (keys * whims >> 24).astype(np.uint8)
        appeal = np.maximum(1 + gains + 2 * live, (whim < _SLIPS) * np.uint8(31)) * is_open
        # One number holds the appeal, the whim that breaks a tie and the move's place: argmax is slow.
        order = np.arange(len(cards), dtype=np.uint16)[:, None]
        best = (appeal.astype(np.uint16) * 2048 + (whim & 127).astype(np.uint16) * 16 + order).max(axis=0)

        going = np.flatnonzero(best >= 2048)
        chosen = (best.take(going) & LOW).astype(np.intp) * len(playing) + going
        card, source, target = cards.take(chosen), sources.take(chosen), targets.take(chosen)
        playing, starts, whims = playing.take(going), starts.take(going), whims.take(going)
        memory[starts + source], memory[starts + target], memory[starts + (card + SLOTS)] = _GAP, card, target
        gaps = gaps.take(going, axis=1)
        gaps += (gaps == target) * (source - target)
        runs = runs.take(going, axis=1) + (target - _ROW_STARTS < STRIDE) * gains.take(chosen)
        result.runs[:, playing] = runs
        result.turns.append((playing, moves.take(chosen)))
        if rules.two_way:
            hashes = met[entries.take(chosen)] = onward.take(chosen)
    return result


def _takes_next(left: Bytes, rules: Rules) -> Mask:
    return (left & LOW) - np.uint8(1) < rules.shape.top - 1


def _takes_previous(right: Bytes, rules: Rules) -> Mask:
    return (right & LOW) - np.uint8(TWO + 1) < rules.shape.top - TWO


def _moves(gaps: Bytes, left: Bytes, right: Bytes, whims: NDArray[Any], rules: Rules) -> tuple[Bytes, Bytes]:
    """The cards and their gaps, a row for each move that a table might have. Where it has not, no card."""
    is_head, rows = left == _WALL, whims.astype(np.uint8) & (SLOTS - STRIDE)
    head = ((gaps ^ rows) * is_head).max(axis=0) ^ rows  # of several, the 2s are offered one at random
    cards = [(left + 1) * _takes_next(left, rules), (_ROW_STARTS + TWO) * is_head.any(axis=0)]
    if rules.two_way:
        is_listed = (right == left + 2) | (is_head & (right & LOW == TWO + 1))
        cards.append((right - 1) * (_takes_previous(right, rules) & ~is_listed))
    return np.vstack(cards), np.vstack([gaps, np.broadcast_to(head, gaps.shape), gaps][: len(cards)])


def _cards_brought_home(memory: Bytes, starts: Indices, cards: Bytes, targets: Bytes, is_next: Mask) -> Bytes:
    """By each move that lengthens a run: its own card, and those that lie ready behind its gap."""
    gains, moves = np.zeros_like(cards), np.flatnonzero(is_next)
    places, wanted = starts[moves % len(starts)] + targets.take(moves), cards.take(moves)
    while len(moves):
        gains.ravel()[moves] += 1
        ready = np.flatnonzero(memory[places + 1] == wanted + 1)
        moves, places, wanted = moves[ready], places[ready] + 1, wanted[ready] + 1
    return gains


def _live_gaps_after(
    memory: Bytes,
    starts: Indices,
    gaps: Bytes,
    left: Bytes,
    right: Bytes,
    cards: Bytes,
    sources: Bytes,
    targets: Bytes,
    rules: Rules,
) -> Bytes:
    """How many gaps take a card after each move."""
    card, source, target = cards[:, None], sources[:, None], targets[:, None]
    is_filled = gaps == target

    def neighbours(before: Bytes, side: int) -> Bytes:
        step = np.uint8(side % 256)
        of_source = memory.take(np.add(starts, sources + step))[:, None] + card * (source + step == target)
        of_others = before + card * (gaps + step == target) - card * (gaps + step == source)
        return np.asarray(of_source * is_filled + of_others * ~is_filled)

    new_left = neighbours(left, -1)
    is_live = _takes_next(new_left, rules) | (new_left == _WALL)
    if rules.two_way:
        is_live |= _takes_previous(neighbours(right, 1), rules)
    return np.asarray(is_live.view(np.uint8).sum(axis=1, dtype=np.uint8))
