"""One step of a search: from some tables to all the new tables one move on, each with its score."""

from __future__ import annotations

from typing import NamedTuple

import numpy as np

from gaps.solver.search.features import glance, pair_features, pair_features_of, survey
from gaps.solver.search.frame import PLAIN, Frame
from gaps.solver.search.network import Network, Sums
from gaps.solver.search.packed import Bytes, Floats, Hashes, Indices, Moves, match_padding, play

_BATCH = 3000  # tables whose working arrays fit the processor's cache
_ROOT_HASH = 0x9E3779B97F4A7C15  # any will do: hashes only have to agree within one search


class Layer(NamedTuple):
    """The tables that a search holds after some number of moves."""

    tables: Bytes
    hashes: Hashes
    pair_sums: Sums

    @classmethod
    def start(cls, table: Bytes, network: Network) -> Layer:
        """Return the first layer, of one table."""
        return cls(table, np.array([_ROOT_HASH], dtype=np.uint64), network.embed([pair_features(table)]))

    def only(self, chosen: Indices) -> Layer:
        """Return the layer of the chosen tables."""
        return Layer(self.tables.take(chosen, 0), self.hashes.take(chosen), self.pair_sums.take(chosen, 0))


class Children(NamedTuple):
    """The tables one move on from a layer, with their scores, home runs and live gaps."""

    layer: Layer
    scores: Floats
    runs: Bytes
    live_gaps: Bytes


def children(
    parents: Layer, moves: Moves, hashes: Hashes, network: Network, two_way: bool, frame: Frame = PLAIN
) -> Children:
    """Play and score at least one move. `hashes` are those of the tables that the moves lead to."""
    tables = play(parents.tables, moves)
    sums = parents.pair_sums.take(moves.table, axis=0)
    scores, runs, live_gaps = [], [], []
    for start in range(0, len(tables), _BATCH):
        batch = slice(start, start + _BATCH)
        # The parents and the children go through together, because each numpy call has a fixed cost.
        both = np.concatenate([parents.tables.take(moves.table[batch], axis=0), tables[batch]])
        pairs = network.embed([pair_features_of(both, np.concatenate([moves.card[batch]] * 2))])
        sums[batch] += pairs[len(both) // 2 :] - pairs[: len(both) // 2]
        if frame.padding:
            changed = start + match_padding(tables[batch], moves.only(batch), frame.padding)
            sums[changed] = network.embed([pair_features(tables[changed])])
        seen = survey(tables[batch], two_way, frame)
        scores.append(network.score(sums[batch] + network.embed(seen.features)))
        runs.append(seen.runs)
        live_gaps.append(seen.live_gaps)
    return Children(Layer(tables, hashes, sums), *(np.hstack(parts) for parts in (scores, runs, live_gaps)))


def unscored_children(tables: Bytes, moves: Moves, hashes: Hashes, two_way: bool, frame: Frame) -> Children:
    """Return children with no scores, for a search that keeps all the `tables` that the moves led to."""
    if frame.padding:
        match_padding(tables, moves, frame.padding)
    seen = [glance(tables[start : start + _BATCH], two_way, frame) for start in range(0, len(tables), _BATCH)]
    runs, live_gaps = np.hstack([part.runs for part in seen]), np.hstack([part.live_gaps for part in seen])
    layer = Layer(tables, hashes, pair_sums=np.empty((len(tables), 0), dtype=np.int16))
    return Children(layer, np.empty(0, dtype=np.float32), runs, live_gaps)
