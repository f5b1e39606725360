"""Finds the deals that a simulated player wins about so often."""

from __future__ import annotations

import random
from collections.abc import Iterable, Iterator, Sequence
from itertools import compress, islice
from typing import NamedTuple

from gaps.core.rules import Rules
from tools.training.players import Player, deal_wins, first_round_cards

# Games of each deal, and how strictly a band is applied to so few. Most deals drop out cheaply.
_FIRST_PASSES = ((4, 0.5), (16, 0.7), (64, 0.9))
_BATCH = 1000
_FIELD = 100_000
_HEATS = ((3, 5000), (24, 500))  # games of each deal, and how many of the field go on


class Band(NamedTuple):
    """The share of a deal's games that a player is to win."""

    player: Player
    least: float
    most: float = 1.0
    own_redeals: bool = True  # or else random ones, which no lucky shuffle can flatter

    def holds(self, share: float, strictness: float = 1.0) -> bool:
        return share >= self.least * strictness and 1 - share >= (1 - self.most) * strictness


def sifted(
    deals: Iterable[int], rules: Rules, bands: Sequence[Band], last_games: int, rng: random.Random
) -> Iterator[int]:
    """The deals that lie in every band over `last_games` games. Put the cheapest band first."""
    waiting = iter(deals)
    while batch := list(islice(waiting, _BATCH)):
        for games, strictness in (*_FIRST_PASSES, (last_games, 1.0)):
            for band in bands:
                counts = deal_wins(batch, rules, band.player, games, rng, band.own_redeals)
                batch = list(compress(batch, (band.holds(won / games, strictness) for won in counts)))
        yield from batch


def extremes(
    deals: Iterable[int], rules: Rules, player: Player, best: bool, rng: random.Random
) -> Iterator[int]:
    """The few deals whose first round goes best, or worst. Cards home tell that sooner than wins do."""
    waiting = iter(deals)
    while field := list(islice(waiting, _FIELD)):
        for games, kept in _HEATS:
            cards = dict(zip(field, first_round_cards(field, rules, player, games, rng), strict=True))
            field = sorted(field, key=cards.__getitem__, reverse=best)[:kept]
        yield from field
