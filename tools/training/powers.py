"""What the simulated players do with the arcade's powers and its two-way table. They do it in powers.c.

Both are kept for when the player is stuck. It then takes the use of a power that looks best within its sight,
if any looks better than the table does; the masher takes any that frees a move.
"""

from __future__ import annotations

import ctypes
import random
from collections.abc import Sequence
from functools import cache
from pathlib import Path

from gaps.core.arcade.perks import PERKS, Perk
from gaps.core.arcade.steps import Use
from gaps.core.moves import Move
from gaps.core.position import Position
from tools.training.players import Player, built, packed_board, packed_terms, seed_from, unpacked_move

_POWERS = [PERKS[id] for id in ("swap", "wild", "magnet", "park", "slide", "hop")]  # as powers.c numbers them
_FURTHER = 3  # moves beyond its sight, when it has stopped to look for a way on


def power_to_use(position: Position, perks: Sequence[Perk], player: Player, rng: random.Random) -> Use | None:
    move = ctypes.create_string_buffer(2)
    at_hand = sum(1 << _POWERS.index(perk) for perk in perks)
    terms, slots = packed_terms(position.rules, player, 0), packed_board(position.board)
    power = _library().power_to_use(terms, slots, seed_from(rng), at_hand, move)
    return Use(_POWERS[power], unpacked_move(*move.raw)) if power >= 0 else None


def way_home(position: Position, player: Player) -> tuple[Move, ...]:
    """The fewest moves that bring a card home, or none if that is too far to see."""
    sight = player.sight + _FURTHER
    line = ctypes.create_string_buffer(2 * sight)
    terms = packed_terms(position.rules, player._replace(sight=sight), 0)
    length = _library().way_home(terms, packed_board(position.board), line)
    numbers = line.raw[: 2 * length]
    return tuple(map(unpacked_move, numbers[::2], numbers[1::2]))


@cache
def _library() -> ctypes.CDLL:
    return built(Path(__file__).with_suffix(".c"))
