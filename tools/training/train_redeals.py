"""Learn the chance of winning the round after a redeal, from the four home runs that it keeps.

python -m tools.training.train_redeals [--rounds N] [--seed N]
"""

from __future__ import annotations

import argparse
from itertools import product

import numpy as np
from numpy.typing import NDArray
from tqdm import tqdm

from gaps.core.moves import ROWS
from gaps.core.rules import CLASSIC, GapPlacement, Rules
from gaps.core.shape import FULL
from gaps.solver.search.features import survey
from gaps.solver.search.network import shipped_network
from gaps.solver.search.packed import Floats, Indices
from gaps.solver.shipped import redeal_file
from tools.training.native import play_rounds
from tools.training.tables import random_runs, redealt_tables

_BATCH = 200
_RIDGE = 0.2


def _terms(runs: Indices) -> NDArray[np.float64]:
    """Piecewise-linear terms in each run, the total and the extremes. Row order makes no difference."""
    ordered = np.sort(runs, axis=1)
    total, finished = ordered.sum(axis=1), (ordered == FULL.full_run).sum(axis=1)
    terms = [np.full(len(runs), 4), *(ordered.T / 4)]
    terms += [np.maximum(ordered - knee, 0).sum(axis=1) / 3 for knee in (1, 4, 7, 9, 10, 11)]
    terms += [np.maximum(total - knee, 0) / 6 for knee in (12, 24, 32, 38, 42)]
    terms += [finished == count for count in (1, 2, 3)]
    terms += [(ordered == 0).sum(axis=1) >= count for count in (1, 2, 3, 4)]  # an empty row takes any 2
    return np.column_stack(terms).astype(np.float64)


def fitted_chances(runs: Indices, won: NDArray[np.float64]) -> Floats:
    """Logistic regression by Newton's method, evaluated for every four runs."""
    terms = _terms(runs)
    weights = np.zeros(terms.shape[1])
    for _ in range(25):
        chances = 1 / (1 + np.exp(-terms @ weights))
        curvature = terms.T * (chances * (1 - chances)) @ terms + _RIDGE * np.eye(len(weights))
        weights += np.linalg.solve(curvature, terms.T @ (won - chances) - _RIDGE * weights)
    shape = (FULL.full_run + 1,) * ROWS
    every = _terms(np.indices(shape).reshape(ROWS, -1).T)
    table: Floats = (1 / (1 + np.exp(-(every * weights).sum(axis=1)))).astype(np.float32).reshape(shape)
    return table


def train(rules: Rules, rounds: int, width: int, rng: np.random.Generator) -> Floats:
    runs = np.concatenate([random_runs(rounds // 3, rng, spread) for spread in (1, 2.5, 4)])
    runs = runs[runs.sum(axis=1) < ROWS * FULL.full_run]
    tables = redealt_tables(runs, rules.gaps, rng)
    won = survey(tables, rules.two_way).runs.min(axis=0) == FULL.full_run
    for start in tqdm(range(0, len(runs), _BATCH), desc=redeal_file(rules).name, disable=None):
        batch = slice(start, start + _BATCH)
        outcomes, _ = play_rounds(tables[batch], shipped_network(rules.two_way), rules.two_way, width)
        won[batch] |= outcomes["length"] > 0
    return fitted_chances(runs, won.astype(np.float64))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--rounds", type=int, default=3000, help="for each table; classic gets three times this"
    )
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    rng = np.random.default_rng(arguments.seed)
    for two_way, gaps in product((False, True), GapPlacement):
        rules = Rules(two_way=two_way, gaps=gaps)
        rounds, width = (3 * arguments.rounds, 1000) if rules == CLASSIC else (arguments.rounds, 100)
        np.savez_compressed(redeal_file(rules), chances=train(rules, rounds, width, rng))


if __name__ == "__main__":
    main()
