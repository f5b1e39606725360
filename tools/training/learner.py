"""Gradient descent for the solver's network."""

from __future__ import annotations

from itertools import combinations

import numpy as np

from gaps.solver.search.features import FAMILIES, FAMILY_STARTS, FEATURE_COUNT, Features, blank_features
from gaps.solver.search.network import Network
from gaps.solver.search.packed import SIZE, Bytes, Floats, Indices
from tools.training.native import HIDDEN_UNITS, LESSON_SIZE, UNITS, gather_rows, list_features, scatter_rows

_QUANTUM = 1 / 256
_MOMENTUM, _SMOOTHING, _DECAY, _AVERAGING = 0.9, 0.995, 0.2, 0.998


def _traits(family: str) -> list[Indices]:
    """Ways to group a family's features. An embedding is the sum of its groups', so rare ones learn too."""
    if len(FAMILIES[family]) == 1:
        bits = np.arange(FAMILIES[family][0])
        counts = [
            np.bitwise_count(some).astype(np.intp) for some in (bits, bits & bits + 1, (bits & -bits) - 1)
        ]
        return [*counts, *(bits >> column & 3 for column in range(int(bits[-1]).bit_length() - 1))]
    parts = list(np.indices(FAMILIES[family]).reshape(len(FAMILIES[family]), -1))
    groupings = [list(chosen) for size in (1, 2) for chosen in combinations(parts, size)]
    if family == "link":
        rank, column, column_below, same_row = parts
        step, offset = column - column_below, column - rank
        is_linked = (step == 1) * same_row
        groupings += [[is_linked], [step, same_row], [offset], [offset, is_linked], [rank, column, is_linked]]
        groupings += [[rank, step], [offset, step]]
    else:
        groupings += [[parts[0] - parts[1]], [parts[0] - parts[1], parts[2]]]
        if family != "right filler":
            groupings.append(parts)
    return [np.unique(grouping, axis=1, return_inverse=True)[1].ravel() for grouping in groupings]


def _groups_of_features() -> Features:
    """A row of group numbers for each feature. Group 0 pads the rows, and always weighs nothing."""
    traits = {family: _traits(family) for family in FAMILIES}
    groups = np.zeros((FEATURE_COUNT, max(map(len, traits.values()))), dtype=np.uint16)
    for family, start in FAMILY_STARTS.items():
        for column, trait in enumerate(traits[family]):
            groups[start : start + len(trait), column] = groups.max() + 1 + trait
    groups[blank_features()] = 0
    return groups


class Learner:
    """AdamW on a softmax over each lesson, whose first table should score highest."""

    def __init__(self, rng: np.random.Generator, two_way: bool) -> None:
        self._two_way = two_way
        self._groups = _groups_of_features()
        self._weights = [
            rng.normal(0, spread, shape).astype(np.float32)
            for spread, shape in [
                (0.01, (int(self._groups.max()) + 1, UNITS)),
                (UNITS**-0.5, (UNITS, HIDDEN_UNITS)),
                (0.1, (HIDDEN_UNITS,)),
                (HIDDEN_UNITS**-0.5, (HIDDEN_UNITS,)),
            ]
        ]
        self._weights[0][0] = 0
        self._averages = [weights.copy() for weights in self._weights]
        self._velocities = [np.zeros_like(weights) for weights in self._weights]
        self._squares = [np.zeros_like(weights) for weights in self._weights]
        self._steps = 0

    def network(self) -> Network:
        """The running average of the weights, which plays better than their latest values."""
        groups, hidden, hidden_bias, output = self._averages
        embeddings = np.rint(gather_rows(groups, self._groups) / _QUANTUM).astype(np.int16)
        return Network(embeddings, hidden * _QUANTUM, hidden_bias.copy(), output.copy())

    def learn(self, lessons: Bytes, rate: float) -> float:
        """Take one step. Returns the loss before it."""
        loss, gradients = self._gradients(lessons)
        self._steps += 1
        step_size = rate * (1 - _SMOOTHING**self._steps) ** 0.5 / (1 - _MOMENTUM**self._steps)
        state = zip(self._weights, self._averages, self._velocities, self._squares, gradients, strict=True)
        for weights, average, velocity, square, gradient in state:
            # The tiny constants keep unused weights clear of subnormal numbers, which are very slow.
            velocity += (1 - _MOMENTUM) * (gradient + 1e-20 - velocity)
            square += (1 - _SMOOTHING) * (gradient * gradient + 1e-13 - square)
            weights -= step_size * velocity / np.sqrt(square) + rate * _DECAY * weights
            average += max(1 - _AVERAGING, 10 / (self._steps + 10)) * (weights - average)
        return loss

    def _gradients(self, lessons: Bytes) -> tuple[float, list[Floats]]:
        groups, hidden, hidden_bias, output = self._weights
        features = list_features(lessons.reshape(-1, SIZE), self._two_way)
        first = np.maximum(gather_rows(gather_rows(groups, self._groups), features), 0)
        second = np.maximum(first @ hidden + hidden_bias, 0)
        scores = (second @ output).reshape(-1, LESSON_SIZE)
        chances = np.exp(np.maximum(scores - scores.max(axis=1, keepdims=True), -20))
        chances /= chances.sum(axis=1, keepdims=True)
        loss = float(-np.log(chances[:, 0]).mean())

        chances[:, 0] -= 1
        by_score = chances.ravel() / len(lessons)
        by_second = np.outer(by_score, output) * (second > 0)
        by_first = by_second @ hidden.T * (first > 0)
        by_group = scatter_rows(scatter_rows(by_first, features, FEATURE_COUNT), self._groups, len(groups))
        by_group[0] = 0
        return loss, [by_group, first.T @ by_second, by_second.sum(axis=0), by_score @ second]
