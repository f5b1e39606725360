"""Learn the model player's chance of winning the game from the four home runs that a round ends with.

python -m tools.training.train_chances [--rounds N] [--seed N]

It learns from shuffled tables that have no deal number, so never from the benchmark's deals.
"""

from __future__ import annotations

import argparse
from dataclasses import replace
from itertools import combinations_with_replacement, product

import numpy as np
from numpy.typing import NDArray
from tqdm import tqdm

from gaps.core.cards import ACE, TWO
from gaps.core.moves import ROWS
from gaps.core.rules import GapPlacement, Moon, Rules
from gaps.core.shape import LENGTHS
from gaps.solver.chances.playouts import MOST_PLAYOUTS, MOST_REDEALS, play_out
from gaps.solver.search.packed import LOW, STRIDE, Bytes
from gaps.solver.shipped import chances_file

_TABLES, _PLAYOUTS = 2000, 3  # in a batch, and of each table
_RIDGE = 0.05
Numbers = NDArray[np.float64]


def random_runs(rules: Rules, rng: np.random.Generator) -> Bytes:
    """By table and row. As in play, the rows of one table differ widely, and short runs are the commonest."""
    full = rules.shape.full_run
    means = full * np.exp(rng.uniform(np.log(0.1), np.log(1.5), (_TABLES, 1)))
    runs = np.minimum(rng.exponential(means, (_TABLES, ROWS)), full).astype(np.uint8)
    return np.asarray(runs[runs.min(axis=1) < full])


def redealt(runs: Bytes, rules: Rules, rng: np.random.Generator) -> Bytes:
    """The slots of a table for each four runs, with the other cards shuffled as these rules do."""
    shape, count = rules.shape, len(runs)
    columns, suits = np.arange(shape.top), np.arange(ROWS)[:, None] * STRIDE
    is_home, is_last = (
        columns < runs[..., None],
        np.broadcast_to(columns == shape.full_run, (count, ROWS, shape.top)),
    )
    cards = np.where(is_last, 0, suits + TWO + columns).reshape(count, -1)
    is_loose = is_free = ~is_home
    if rules.gaps is not GapPlacement.RANDOM:
        is_gap = columns == runs[..., None] if rules.gaps is GapPlacement.AFTER_RUNS else is_last
        is_loose, is_free = is_loose & ~is_last, is_free & ~is_gap
    order = np.argsort(rng.random(cards.shape) + ~is_loose.reshape(count, -1), axis=1)
    is_dealt = np.take_along_axis(is_loose.reshape(count, -1), order, axis=1)
    cells = cards.reshape(is_home.shape) * is_home
    cells[is_free] = np.take_along_axis(cards, order, axis=1)[is_dealt]
    slots = np.full((count, ROWS, STRIDE), LOW, np.uint8)
    slots[:, :, 1] = (suits + ACE).ravel()
    slots[:, :, 1 + shape.first_column : 1 + shape.columns] = cells
    return slots.reshape(count, -1)


def _terms(runs: NDArray[np.intp], full: int) -> Numbers:
    """Of sorted runs: a term for each length, for each place in the order, and for stretches of the total."""
    total = runs.sum(axis=1) / (ROWS * full)
    terms = [np.full(len(runs), 4), *(2 * runs.T / full)]
    terms += [(runs > length).sum(axis=1) / 2 for length in range(full)]
    terms += [8 * np.maximum(total - knee, 0) for knee in (0.15, 0.3, 0.5, 0.65, 0.8, 0.9)]
    terms += [(runs == length).sum(axis=1) >= rows for length in (0, full) for rows in (2, 3)]
    return np.column_stack(terms).astype(np.float64)


def _smoothed(terms: Numbers, wins: Numbers, games: Numbers) -> Numbers:
    """The chance for each row of terms, by logistic regression with Newton's method."""
    weights = np.zeros(terms.shape[1])
    for _ in range(30):
        chances = 1 / (1 + np.exp(-terms @ weights))
        curvature = terms.T * (games * chances * (1 - chances)) @ terms + _RIDGE * np.eye(len(weights))
        weights += np.linalg.solve(curvature, terms.T @ (wins - games * chances) - _RIDGE * weights)
    return np.asarray(1 / (1 + np.exp(-terms @ weights)))


def learn(rules: Rules, rounds: int, rng: np.random.Generator) -> NDArray[np.float16]:
    """The chances, by the redeals left and then by the four runs in rising order."""
    full = rules.shape.full_run
    states = np.array(list(combinations_with_replacement(range(full + 1), ROWS)))
    index = np.zeros((full + 1,) * ROWS, np.intp)
    index[tuple(states.T)] = np.arange(len(states))
    starts, ends = [], []
    for _ in range(max(1, rounds // (_TABLES * _PLAYOUTS))):
        runs, first = random_runs(rules, rng), int(rng.integers(MOST_PLAYOUTS - _PLAYOUTS))
        played = play_out(redealt(runs, rules, rng), runs.T.copy(), rules, range(first, first + _PLAYOUTS))
        starts.append(index[tuple(np.sort(runs).T)].repeat(_PLAYOUTS))
        ends.append(index[tuple(np.sort(played.runs, axis=0))])
    start, end, terms = np.concatenate(starts), np.concatenate(ends), _terms(states, full)
    games = np.bincount(start, minlength=len(states)).astype(np.float64)
    # One level more than the model player takes: it prices a redeal where the rules set no limit.
    table, chances = np.zeros((MOST_REDEALS + 2, *index.shape), np.float16), np.zeros(len(states))
    for level in table:
        chances[-1] = 1  # every card is home
        level[tuple(states.T)] = chances
        chances = _smoothed(terms, np.bincount(start, chances[end], len(states)).astype(np.float64), games)
    return table


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=900_000, help="for classic; rarer rules get fewer")
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    rng = np.random.default_rng(arguments.seed)
    for two_way, gaps in tqdm(list(product((False, True), GapPlacement)), disable=None):
        rules = Rules(two_way=two_way, gaps=gaps)
        shapes = [replace(rules, columns=columns) for columns in LENGTHS]
        shapes += [] if gaps is GapPlacement.RANDOM else [replace(rules, moon=Moon.BLUE)]
        tables = {}
        for shaped in shapes:
            # A win is rare under one-way rules on a long table, and takes more rounds to measure.
            share = (6 if two_way else 1) * (1 if gaps is GapPlacement.AFTER_RUNS else 3)
            share *= 1 if shaped == rules else 3 if shaped.moon else 10
            tables[str(shaped.shape.columns)] = learn(shaped, max(arguments.rounds // share, 12_000), rng)
        np.savez_compressed(chances_file(rules), allow_pickle=False, **tables)


if __name__ == "__main__":
    main()
