"""Prove every graded deal again, and count the casual player's wins in games that had no part in grading it.

python -m tools.training.check_deals [--games N]
"""

from __future__ import annotations

import argparse
import random
import sys
from collections.abc import Sequence
from statistics import fmean

from gaps.core.rules import Rules
from gaps.solver.client.winnable import Difficulty, graded_deals
from tools.training.grade_deals import GRADED_RULES, winning_line
from tools.training.players import CASUAL, PLANNER, deal_wins

_UNGRADED = range(1_000_000, 1_020_000)
_PLANNER_GAMES = 20
_COLUMNS = ("Rules", "Grade", "Deals", "Casual player", "… with other redeals", "Planner")


def shares(deals: Sequence[int], rules: Rules, games: int, own_redeals: bool = True) -> list[float]:
    """How often the casual player wins each. The seed is not one that grading can be given."""
    rng = random.Random("check")
    return [won / games for won in deal_wins(deals, rules, CASUAL, games, rng, own_redeals)]


def _figures(deals: Sequence[int], rules: Rules, games: int) -> list[str]:
    casual = (shares(deals, rules, games, own_redeals) for own_redeals in (True, False))
    planner = fmean(deal_wins(deals, rules, PLANNER, _PLANNER_GAMES, random.Random("check"))) / _PLANNER_GAMES
    return [*(f"{fmean(won):.1%} ({min(won):.1%}–{max(won):.1%})" for won in casual), f"{planner:.0%}"]


def _row(*cells: str) -> None:
    print(f"| {' | '.join(cells)} |", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=1000, help="of each deal")
    games, unproved = parser.parse_args().games, []
    _row(*_COLUMNS)
    print("|---" * len(_COLUMNS) + "|")
    for rules in GRADED_RULES:
        name = rules.name + ", twos first" * rules.twos_first
        _row(name, "any deal", f"{len(_UNGRADED):,}", f"{fmean(shares(_UNGRADED, rules, 1)):.1%}", "", "")
        for difficulty in Difficulty:
            deals = graded_deals(rules, difficulty)
            _row("", difficulty, str(len(deals)), *_figures(deals, rules, games))
            unproved += [f"{name}: {deal}" for deal in deals if not winning_line(deal, rules)]
    if unproved:
        sys.exit("No win was found for:\n" + "\n".join(unproved))
    print("Each deal can be won in its first round.")


if __name__ == "__main__":
    main()
