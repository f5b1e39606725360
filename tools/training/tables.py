"""Random tables to practise on. None of them comes from a deal number, so no benchmark deal is among them."""

from __future__ import annotations

import numpy as np

from gaps.core.cards import TWO
from gaps.core.moves import ROWS
from gaps.core.rules import GapPlacement
from gaps.core.shape import FULL
from gaps.solver.search.packed import GAP, SUIT_CODES, Bytes, Indices, pack_codes


def redealt_tables(runs: Indices, gaps: GapPlacement, rng: np.random.Generator) -> Bytes:
    """For each four home runs, a table as a redeal leaves it. No runs and random gaps make a first deal."""
    columns = np.arange(FULL.columns)
    finished = np.where(columns < FULL.full_run, SUIT_CODES[:, None] + TWO + columns, GAP).astype(np.uint8)
    is_home = columns < runs[:, :, None]
    if gaps is GapPlacement.RANDOM:
        cells_kept = cards_kept = is_home
    else:
        cards_kept = is_home | (columns == FULL.full_run)
        cells_kept = columns <= runs[:, :, None] if gaps is GapPlacement.AFTER_RUNS else cards_kept
    tables = np.where(is_home, finished, np.uint8(GAP))
    for table, cells, cards in zip(tables, ~cells_kept, ~cards_kept, strict=True):
        table[cells] = rng.permutation(finished[cards])
    return pack_codes(tables.reshape(-1, ROWS * FULL.columns))


def first_deals(count: int, rng: np.random.Generator) -> Bytes:
    return redealt_tables(np.zeros((count, ROWS), dtype=np.intp), GapPlacement.RANDOM, rng)


def random_runs(count: int, rng: np.random.Generator, spread: float = 2.5) -> Indices:
    """Fours of home runs, of every length, each four about `spread` apart."""
    middles = rng.uniform(1, FULL.full_run - 1, (count, 1))
    return np.rint(rng.normal(middles, spread, (count, ROWS))).clip(0, FULL.full_run).astype(np.intp)
