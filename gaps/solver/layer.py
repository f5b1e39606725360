"""One step of a search: from some tables to all the new tables one move on, each with its score."""

from __future__ import annotations

from typing import NamedTuple

import numpy as np

from gaps.solver.features import pair_features, pair_features_of, survey
from gaps.solver.network import Network, Sums
from gaps.solver.packed import Bytes, Floats, Hashes, Indices, Moves, play

_BATCH = 2048  # tables whose working arrays fit the processor's cache


class Layer(NamedTuple):
    tables: Bytes
    hashes: Hashes
    pair_sums: Sums

    @classmethod
    def start(cls, tables: Bytes, network: Network) -> Layer:
        """Hashes only have to agree within one search, so each root starts from an arbitrary one."""
        hashes = np.random.default_rng(1).integers(0, 2**64, len(tables), dtype=np.uint64)
        return cls(tables, hashes, network.embed([pair_features(tables)]))

    def only(self, chosen: Indices) -> Layer:
        return Layer(self.tables.take(chosen, 0), self.hashes.take(chosen), self.pair_sums.take(chosen, 0))


class Children(NamedTuple):
    layer: Layer
    scores: Floats
    runs: Bytes
    live_gaps: Bytes


def children(parents: Layer, moves: Moves, hashes: Hashes, network: Network, two_way: bool) -> Children:
    """Play and score at least one move. `hashes` are those of the tables that the moves lead to."""
    tables = play(parents.tables, moves)
    sums = parents.pair_sums.take(moves.table, axis=0)
    scores, runs, live_gaps = [], [], []
    for start in range(0, len(tables), _BATCH):
        batch = slice(start, start + _BATCH)
        before, card = parents.tables.take(moves.table[batch], axis=0), moves.card[batch]
        sums[batch] -= network.embed([pair_features_of(before, card)])
        sums[batch] += network.embed([pair_features_of(tables[batch], card)])
        seen = survey(tables[batch], two_way)
        scores.append(network.score(sums[batch] + network.embed(seen.features)))
        runs.append(seen.runs)
        live_gaps.append(seen.live_gaps)
    return Children(Layer(tables, hashes, sums), np.hstack(scores), np.hstack(runs), np.hstack(live_gaps))
