"""Make the catalogue of deals that can be won in the first round, and the title scene's demonstrations.

python -m tools.training.grade_deals [--per-grade N] [--seed N]
"""

from __future__ import annotations

import argparse
import json
import random
from collections.abc import Sequence
from itertools import product

from tqdm import tqdm

from gaps.core.game import Game
from gaps.core.moves import Move
from gaps.core.rules import CLASSIC, Rules
from gaps.solver.client.winnable import Difficulty
from gaps.solver.search.network import shipped_network
from gaps.solver.search.packed import pack, unpack_move
from gaps.solver.shipped import DEMONSTRATIONS_FILE, catalogue_file
from gaps.solver.tidy import tidied
from tools.training.native import play_rounds

# Searches of these widths are tried in turn. A deal's grade depends on the positions met until one wins.
_WIDTHS = (10, 40, 160, 640)
MOST_POSITIONS = {Difficulty.EASY: 5_000, Difficulty.MEDIUM: 25_000}
_DEAL_NUMBERS = range(100_000, 1_000_000)  # short enough to read out to a friend
_DEMONSTRATIONS = 8


def grade(
    deal: int, rules: Rules, widths: Sequence[int] = _WIDTHS
) -> tuple[Difficulty, tuple[Move, ...]] | None:
    """The deal's grade and a line that the rules core has confirmed, or None if no win was found."""
    game, positions = Game(deal, rules), 0
    for width in widths:
        (outcome,), _ = play_rounds(pack(game.board), shipped_network(rules.two_way), rules.two_way, width)
        positions += outcome["positions"]
        if line := tuple(unpack_move(*move) for move in outcome["line"][: outcome["length"]].tolist()):
            for move in line:
                game.play(move)
            assert game.board.is_won
            grades = (name for name, most in MOST_POSITIONS.items() if positions <= most)
            return next(grades, Difficulty.HARD), line
    return None


def catalogue(rules: Rules, per_grade: int, rng: random.Random) -> dict[Difficulty, list[int]]:
    deals: dict[Difficulty, set[int]] = {difficulty: set() for difficulty in Difficulty}
    with tqdm(total=per_grade * len(deals), desc=catalogue_file(rules).name, disable=None) as progress:
        while wanted := [difficulty for difficulty in deals if len(deals[difficulty]) < per_grade]:
            deal = rng.choice(_DEAL_NUMBERS)
            # The wide searches are the slow part, and can only find hard deals.
            graded = grade(deal, rules, _WIDTHS if Difficulty.HARD in wanted else _WIDTHS[:2])
            if graded and graded[0] in wanted and deal not in deals[graded[0]]:
                deals[graded[0]].add(deal)
                progress.update()
    return {difficulty: sorted(numbers) for difficulty, numbers in deals.items()}


def demonstrations(rng: random.Random) -> list[dict[str, int | str]]:
    games: list[dict[str, int | str]] = []
    while len(games) < _DEMONSTRATIONS:
        deal = rng.choice(_DEAL_NUMBERS)
        if graded := grade(deal, CLASSIC):
            games.append({"deal": deal, "line": " ".join(map(str, tidied(Game(deal).position, graded[1])))})
    return games


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--per-grade", type=int, default=400)
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    rng = random.Random(arguments.seed)
    DEMONSTRATIONS_FILE.write_text(json.dumps(demonstrations(rng), indent=1) + "\n")
    for two_way, twos_first in product((False, True), repeat=2):
        rules = Rules(two_way=two_way, twos_first=twos_first, redeals=0)
        catalogue_file(rules).write_text(json.dumps(catalogue(rules, arguments.per_grade, rng)) + "\n")


if __name__ == "__main__":
    main()
