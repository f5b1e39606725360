"""Compiles self_play.c and calls it."""

from __future__ import annotations

import ctypes
import os
import subprocess
import tempfile
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from gaps.solver.search.features import FAMILIES, FAMILY_STARTS, FILLING_ENDINGS, FREEING_ENDINGS, Features
from gaps.solver.search.network import Network
from gaps.solver.search.packed import SIZE, Bytes, Floats
from gaps.solver.search.pruning import CROWDING_PENALTY, width_at

COMPILER = os.environ.get("CC", "cc")
UNITS, HIDDEN_UNITS = 32, 32
LESSON_SIZE = 8
_MOST_MOVES = 125
# What became of a round: positions searched, and the win's length (0 for none) and its (card, slot) moves.
_OUTCOME = np.dtype(
    [("positions", np.intc), ("length", np.intc), ("line", np.uint8, (_MOST_MOVES, 2))], align=True
)


class _Model(ctypes.Structure):
    _arrays = ("embeddings", "hidden", "hidden_bias", "output", "filling_endings", "freeing_endings")
    _fields_ = (*((name, ctypes.c_void_p) for name in _arrays), ("two_way", ctypes.c_int))


def _family_macro(family: str) -> str:
    parts = "abcd"[: len(FAMILIES[family])]
    number = "0"
    for part, size in zip(parts, FAMILIES[family], strict=True):
        number = f"({number})*{size}+({part})"
    return f"-D{family.upper().replace(' ', '_')}({','.join(parts)})=({FAMILY_STARTS[family]}+{number})"


@cache
def _library() -> ctypes.CDLL:
    constants = {
        "UNITS": UNITS,
        "HIDDEN_UNITS": HIDDEN_UNITS,
        "LESSON_SIZE": LESSON_SIZE,
        "MOST_MOVES": _MOST_MOVES,
        "CROWDING_PENALTY": CROWDING_PENALTY,
    }
    macros = [*(f"-D{name}={value}" for name, value in constants.items()), *map(_family_macro, FAMILIES)]
    options = ["-O3", "-march=native", "-fassociative-math", "-fno-signed-zeros", "-fno-trapping-math"]
    with tempfile.TemporaryDirectory() as folder:
        source, built = Path(__file__).with_name("self_play.c"), Path(folder, "self_play.so")
        subprocess.run([COMPILER, *options, "-shared", "-fPIC", *macros, source, "-o", built], check=True)
        return ctypes.CDLL(str(built))


def _address(array: NDArray[Any]) -> ctypes.c_void_p:
    assert array.flags.c_contiguous
    return ctypes.c_void_p(array.ctypes.data)


def _model(network: Network | None, two_way: bool) -> Any:
    weights = list(map(_address, vars(network).values())) if network else [None] * 4
    return ctypes.byref(_Model(*weights, _address(FILLING_ENDINGS), _address(FREEING_ENDINGS), two_way))


def play_rounds(tables: Bytes, network: Network, two_way: bool, width: int) -> tuple[NDArray[np.void], Bytes]:
    """Search each table. Returns the outcomes, and the lessons of the wins.

    A lesson is a group of tables from one layer of one beam, of which only the first led to the win.
    """
    widths = np.array([width_at(depth, width) for depth in range(_MOST_MOVES)], dtype=np.intc)
    outcomes = np.zeros(len(tables), dtype=_OUTCOME)
    lessons = np.empty((len(tables) * _MOST_MOVES, LESSON_SIZE, SIZE), dtype=np.uint8)
    count = _library().play_rounds(
        _model(network, two_way),
        _address(tables),
        len(tables),
        width,
        *map(_address, (widths, outcomes, lessons)),
    )
    return outcomes, lessons[:count]


def list_features(tables: Bytes, two_way: bool) -> Features:
    """One row of features for each table."""
    model = _model(None, two_way)
    features = np.empty((len(tables), _library().features_per_table(model)), dtype=np.uint16)
    _library().list_features(model, _address(tables), len(tables), _address(features))
    return features


def gather_rows(rows: Floats, picks: Features) -> Floats:
    """rows[picks].sum(axis=1), without the huge array in between."""
    sums = np.empty((len(picks), UNITS), dtype=np.float32)
    _library().gather_rows(_address(rows), _address(picks), *picks.shape, _address(sums))
    return sums


def scatter_rows(values: Floats, picks: Features, row_count: int) -> Floats:
    """The transpose of `gather_rows`: each value is added to every row that it picks."""
    rows = np.zeros((row_count, UNITS), dtype=np.float32)
    _library().scatter_rows(_address(values), _address(picks), *picks.shape, _address(rows))
    return rows
