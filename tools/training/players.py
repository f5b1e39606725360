"""Simulated players, for any table and either kind of move. They play in players.c.

One that sees k moves ahead takes the move that leads to the best `cards home + 2 × live gaps` within k moves;
a win beats all, and ties fall at random. None moves a 2 from the head of a row, undoes, or redeals before it
is stuck. Two-way moves may never run out, so a player never goes back to a table it has met in the round,
and counts itself stuck after MOST_MOVES.
"""

from __future__ import annotations

import ctypes
import random
from collections.abc import Sequence
from functools import cache
from itertools import islice
from pathlib import Path
from typing import Any, NamedTuple

from gaps.core.board import Board
from gaps.core.cards import SUITS, Card
from gaps.core.game import Game
from gaps.core.moves import REDEAL, ROWS, Move, cell_at, row_and_column
from gaps.core.position import Position
from gaps.core.rules import GapPlacement, Rules
from tools.training.compiling import compiled

MOST_MOVES = 200  # in a round
MOST_REDEALS = 20  # where the rules set no limit
TWISTER_DEALS = range(32_000, 10**20)

_STRIDE, _WALL = 16, 15
_STREAM_WORDS = 2 * 52 * 4  # two for each card of a deal and of three redeals
_BATCH = 2000


class Player(NamedTuple):
    name: str
    sight: int  # moves ahead
    pace: float  # seconds a move


MASHER = Player("masher", 0, 0.35)
CASUAL = Player("casual", 1, 1.5)
PLANNER = Player("planner", 4, 2.5)
PLAYERS = (MASHER, CASUAL, PLANNER)


def play_round(position: Position, player: Player, rng: random.Random) -> tuple[Move, ...]:
    """The player's moves from here until it has won or is stuck."""
    line = ctypes.create_string_buffer(2 * MOST_MOVES)
    length = _library().play_round(
        packed_terms(position.rules, player, 0), packed_board(position.board), seed_from(rng), line
    )
    numbers = line.raw[: 2 * length]
    return tuple(map(unpacked_move, numbers[::2], numbers[1::2]))


def play_game(game: Game, player: Player, rng: random.Random) -> None:
    """Play on to the end, with the game's own redeals."""
    while True:
        for move in play_round(game.position, player, rng):
            game.play(move)
        if game.position.redeal_refusal or game.round > MOST_REDEALS:
            return
        game.play(REDEAL)


def wins(position: Position, player: Player, games: int, rng: random.Random) -> int:
    """How many of that many games it wins from here, with the redeals left shuffled at random."""
    terms = packed_terms(position.rules, player, position.redeals_left)
    return int(_library().table_wins(terms, packed_board(position.board), seed_from(rng), games))


def deal_wins(
    deals: Sequence[int],
    rules: Rules,
    player: Player,
    games: int,
    rng: random.Random,
    own_redeals: bool = True,
) -> list[int]:
    """The wins in that many games of each deal, with the deal's own redeals or with random ones."""
    return _for_deals(_library().deal_wins, deals, rules, player, rng, games, own_redeals)


def first_round_cards(
    deals: Sequence[int], rules: Rules, player: Player, games: int, rng: random.Random
) -> list[int]:
    """For each deal, the cards home after the first round, added up over that many games."""
    return _for_deals(_library().first_round_cards, deals, rules, player, rng, games)


def _for_deals(
    function: Any, deals: Sequence[int], rules: Rules, player: Player, rng: random.Random, *more: int
) -> list[int]:
    if rules.moon or rules.redeals is None or not all(deal in TWISTER_DEALS for deal in deals):
        raise ValueError(f"this takes no Moon, no unlimited redeals and no deal below {TWISTER_DEALS.start}")
    terms, waiting, counts = packed_terms(rules, player, rules.redeals), iter(deals), []
    while batch := list(islice(waiting, _BATCH)):
        streams = b"".join(random.Random(deal).randbytes(4 * _STREAM_WORDS) for deal in batch)
        found = (ctypes.c_int * len(batch))()
        function(terms, streams, seed_from(rng), len(batch), found, *more)
        counts += list(found)
    return counts


@cache
def _library() -> ctypes.CDLL:
    return built(Path(__file__).with_suffix(".c"))


def built(source: Path) -> ctypes.CDLL:
    """Of players.c, or of a file that includes it."""
    return compiled(source, f"-DMOST_MOVES={MOST_MOVES}", f"-DSTREAM_WORDS={_STREAM_WORDS}")


def packed_terms(rules: Rules, player: Player, redeals: int | None) -> Any:
    """The `Terms` of players.c."""
    terms = (
        rules.shape.top,
        rules.shape.fixed_heads,
        rules.two_way,
        rules.twos_first,
        MOST_REDEALS if redeals is None else redeals,
        list(GapPlacement).index(rules.gaps),
        player.sight,
    )
    return (ctypes.c_int * len(terms))(*terms)


def seed_from(rng: random.Random) -> ctypes.c_uint64:
    return ctypes.c_uint64(rng.getrandbits(64) | 1)


def packed_board(board: Board) -> bytes:
    slots = bytearray([_WALL] * ROWS * _STRIDE)
    for cell, card in zip(board.shape.cells, board, strict=True):
        row, column = row_and_column(cell)
        slots[_STRIDE * row + column + 1] = _STRIDE * SUITS.index(card.suit) + card.rank if card else 0
    return bytes(slots)


@cache
def unpacked_move(card: int, slot: int) -> Move:
    suit, rank = divmod(card, _STRIDE)
    return Move(Card(rank, SUITS[suit]), cell_at(*divmod(slot - 1, _STRIDE)))
