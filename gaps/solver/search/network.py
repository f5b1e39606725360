"""The learned evaluation: a small network that says which of two tables is likelier to lead to a win."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from gaps.solver.search.features import Features
from gaps.solver.search.packed import Floats
from gaps.solver.shipped import network_file

Sums = NDArray[np.int16]


@dataclass(frozen=True)
class Network:
    """The weights. The first layer's are whole numbers, so that sums updated move by move never drift."""

    embeddings: Sums
    hidden: Floats
    hidden_bias: Floats
    output: Floats

    @classmethod
    def load(cls, path: Path) -> Network:
        with np.load(path) as arrays:
            return cls(**arrays)

    def save(self, path: Path) -> None:
        np.savez_compressed(path, **vars(self))

    def embed(self, groups: Iterable[Features]) -> Sums:
        """Return, for each table, the sum of its features' embeddings. The groups must be of one shape."""
        first, *others = groups
        total = self.embeddings.take(first, axis=0)
        scratch = np.empty_like(total)
        for features in others:
            total += self.embeddings.take(features, axis=0, mode="clip", out=scratch)
        sums: Sums = total.sum(axis=0, dtype=np.int16)
        return sums

    def score(self, sums: Sums) -> Floats:
        """Return each table's score, from its sum. Higher is likelier to win."""
        # numpy takes the maximum of two arrays many times faster than that of an array and a number.
        hidden = np.maximum(sums, np.zeros_like(sums)).astype(np.float32) @ self.hidden
        hidden += self.hidden_bias
        scores: Floats = np.maximum(hidden, np.zeros_like(hidden), out=hidden) @ self.output
        return scores


@cache
def shipped_network(two_way: bool) -> Network:
    return Network.load(network_file(two_way))
