"""The training tools must see the same game as the solver."""

import random
import shutil

import numpy as np
import pytest

from gaps.core.rules import CLASSIC, GapPlacement
from gaps.solver.client.winnable import Difficulty, winnable_deal
from gaps.solver.search.features import pair_features, survey
from gaps.solver.search.network import shipped_network
from gaps.solver.search.packed import GAP, LOW, SIZE, SLOTS, gap_slots
from tools.bench.rates import rate
from tools.training.grade_deals import winning_line
from tools.training.native import COMPILER, list_features, play_rounds
from tools.training.tables import first_deals, random_runs, redealt_tables
from tools.training.train_network import Phase, train
from tools.training.train_redeals import fitted_chances

needs_compiler = pytest.mark.skipif(not shutil.which(COMPILER), reason="training needs a C compiler")


@needs_compiler
@pytest.mark.parametrize("two_way", [False, True])
def test_the_features_in_c_equal_those_in_numpy(two_way):
    _, lessons = play_rounds(first_deals(30, np.random.default_rng(0)), shipped_network(two_way), two_way, 50)
    tables = lessons.reshape(-1, SIZE)
    assert len(tables) > 1000
    expected = np.concatenate([pair_features(tables), *survey(tables, two_way).features])
    assert (list_features(tables, two_way) == expected.T).all()


@needs_compiler
def test_training_repeats_exactly_from_its_seed():
    first, again, other = (next(train([Phase(1, 10, 0, 3e-3)], False, seed))[0] for seed in (1, 1, 2))
    assert np.array_equal(first.embeddings, again.embeddings)
    assert not np.array_equal(first.embeddings, other.embeddings)


@needs_compiler
def test_grading_finds_a_win_for_a_catalogued_deal():
    line = winning_line(winnable_deal(CLASSIC, Difficulty.EASY, random.Random(0)), CLASSIC)
    assert len(line) > 40


@pytest.mark.parametrize("gaps", GapPlacement)
def test_practice_tables_keep_their_runs_and_have_their_gaps_in_place(gaps):
    rng = np.random.default_rng(0)
    runs = random_runs(50, rng)
    tables = redealt_tables(runs, gaps, rng)
    assert (runs <= survey(tables, two_way=False).runs.T).all()
    assert ((tables[:, :SLOTS] == GAP).sum(axis=1) == 4).all()
    if gaps is not GapPlacement.RANDOM:
        assert ((runs + 1 if gaps is GapPlacement.AFTER_RUNS else 13) == gap_slots(tables).T & LOW).all()


def test_the_redeal_fit_recovers_a_known_trend():
    rng = np.random.default_rng(0)
    runs = random_runs(20000, rng)
    chances = fitted_chances(runs, (rng.random(len(runs)) < runs.sum(axis=1) / 48).astype(float))
    assert [chances[run, run, run, run] for run in (3, 6, 9)] == pytest.approx([0.25, 0.5, 0.75], abs=0.05)


def test_confidence_intervals():
    assert rate(100, 200) == "50.0% (43.1–56.9)"
    assert rate(200, 200) == "100.0% (98.1–100.0)"
