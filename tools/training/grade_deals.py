"""Make the catalogues of graded deals, and the title scene's demonstrations.

See docs/guide/deals-and-puzzles.md.

python -m tools.training.grade_deals [--per-grade N] [--seed N]
"""

from __future__ import annotations

import argparse
import json
import random
from collections.abc import Iterable
from dataclasses import replace
from itertools import islice

from tqdm import tqdm

from gaps.core.game import Game
from gaps.core.moves import Move
from gaps.core.rules import CLASSIC, TWO_WAY, Rules
from gaps.solver.client.winnable import Difficulty
from gaps.solver.search.network import shipped_network
from gaps.solver.search.packed import pack, unpack_move
from gaps.solver.shipped import DEMONSTRATIONS_FILE, catalogue_file
from gaps.solver.tidy import tidied
from tools.training.native import play_rounds
from tools.training.players import CASUAL
from tools.training.sifting import Band, extremes, sifted

GRADED_RULES = [replace(rules, twos_first=first) for rules in (CLASSIC, TWO_WAY) for first in (False, True)]


def _bands(own: tuple[float, float], shuffled: tuple[float, float]) -> tuple[Band, Band]:
    return Band(CASUAL, *own), Band(CASUAL, *shuffled, own_redeals=False)


# Games won with the deal's own redeals, and with random ones: a person who strays from the casual
# player's line meets other redeals, so a grade must not rest on the luck of one.
_ONE_WAY_BANDS = {
    Difficulty.EASY: _bands((0.38, 1), (0.35, 1)),
    Difficulty.MEDIUM: _bands((0.13, 0.17), (0.11, 0.19)),
    Difficulty.HARD: _bands((0, 0.03), (0, 0.06)),
}
# Three two-way redeals rescue about one game in five, however badly the first round goes.
_TWO_WAY_BANDS = {
    Difficulty.EASY: _bands((0.5, 1), (0.48, 1)),
    Difficulty.MEDIUM: _bands((0.36, 0.4), (0.34, 0.42)),
    Difficulty.HARD: _bands((0, 0.27), (0, 0.29)),
}
_TWO_WAY_TWOS_FIRST_BANDS = {**_TWO_WAY_BANDS, Difficulty.HARD: _bands((0, 0.31), (0, 0.33))}
_GAMES = 1000
_WIDTHS = (10, 40, 160, 640)  # of the searches, which are tried in turn
_DEAL_NUMBERS = range(100_000, 1_000_000)  # short enough to read out to a friend
_DEMONSTRATIONS = 8


def winning_line(deal: int, rules: Rules) -> tuple[Move, ...]:
    """A line that wins the first round, as the rules core has confirmed. Empty if none was found."""
    game = Game(deal, rules)
    for width in _WIDTHS:
        (outcome,), _ = play_rounds(pack(game.board), shipped_network(rules.two_way), rules.two_way, width)
        if line := tuple(unpack_move(*move) for move in outcome["line"][: outcome["length"]].tolist()):
            for move in line:
                game.play(move)
            assert game.board.is_won
            return line
    return ()


def graded(rules: Rules, difficulty: Difficulty, deals: int, rng: random.Random) -> list[int]:
    two_way_bands = _TWO_WAY_TWOS_FIRST_BANDS if rules.twos_first else _TWO_WAY_BANDS
    bands = (two_way_bands if rules.two_way else _ONE_WAY_BANDS)[difficulty]
    numbers: Iterable[int] = rng.sample(_DEAL_NUMBERS, len(_DEAL_NUMBERS))
    if difficulty is Difficulty.EASY or (difficulty is Difficulty.HARD and rules.two_way):
        numbers = extremes(numbers, rules, CASUAL, difficulty is Difficulty.EASY, rng)
    proved = (deal for deal in sifted(numbers, rules, bands, _GAMES, rng) if winning_line(deal, rules))
    name = f"{catalogue_file(rules).name}, {difficulty}"
    return sorted(tqdm(islice(proved, deals), total=deals, desc=name, disable=None))


def demonstrations(rng: random.Random) -> list[dict[str, int | str]]:
    games: list[dict[str, int | str]] = []
    while len(games) < _DEMONSTRATIONS:
        deal = rng.choice(_DEAL_NUMBERS)
        if line := winning_line(deal, CLASSIC):
            games.append({"deal": deal, "line": " ".join(map(str, tidied(Game(deal).position, line)))})
    return games


def write_catalogue(rules: Rules, per_grade: int, seed: int) -> None:
    rng = random.Random(seed)
    deals = {difficulty: graded(rules, difficulty, per_grade, rng) for difficulty in Difficulty}
    catalogue_file(rules).write_text(json.dumps(deals) + "\n")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--per-grade", type=int, default=150)
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    games = demonstrations(random.Random(arguments.seed))
    DEMONSTRATIONS_FILE.write_text(json.dumps(games, indent=1) + "\n")
    for rules in GRADED_RULES:
        write_catalogue(rules, arguments.per_grade, arguments.seed)


if __name__ == "__main__":
    main()
