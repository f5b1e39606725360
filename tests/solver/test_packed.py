"""The packed tables must play by the same rules as the core."""

from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gaps.core.game import Game
from gaps.core.rules import CLASSIC, TWO_WAY
from gaps.solver.search.features import glance, survey
from gaps.solver.search.frame import Frame
from gaps.solver.search.packed import (
    cell_slots,
    hash_changes,
    legal_moves,
    pack,
    play,
    targets,
    unpack_move,
)
from gaps.solver.search.seen import SeenHashes, SeenTables
from tests.solver.positions import FOUR_KINGS, SHAPES, late_position, random_walk

seeds = st.integers(1, 10**6)


def check_against_the_core(walk):
    rules, frame = walk[0].rules, Frame.of(walk[0].board)
    tables, cells = np.concatenate([pack(position.board) for position in walk]), cell_slots(frame)
    moves = legal_moves(tables, rules.two_way, frame)
    listed = [[] for _ in walk]
    for number, card, slot, after in zip(
        moves.table, moves.card, targets(tables, moves), play(tables, moves), strict=True
    ):
        move = unpack_move(int(card), int(slot), frame)
        listed[number].append(move)
        assert (after[cells] == pack(walk[number].board.moved(move))[0, cells]).all()
    for seen in survey(tables, rules.two_way, frame), glance(tables, rules.two_way, frame):
        for number, position in enumerate(walk):
            assert sorted(listed[number]) == sorted(position.legal_moves)
            assert tuple(seen.runs[:, number] - frame.padding) == position.board.runs
            assert seen.live_gaps[number] == len({move.cell for move in position.legal_moves})


@settings(max_examples=40)
@given(st.lists(st.integers(0, 12), min_size=4, max_size=4), seeds, st.sampled_from([CLASSIC, TWO_WAY]))
def test_moves_runs_and_live_gaps_agree_with_the_core(runs, seed, rules):
    check_against_the_core(random_walk(late_position(runs, seed, rules), 12, seed))
    check_against_the_core(random_walk(Game(seed, rules).position, 12, seed))


@pytest.mark.parametrize("two_way", [False, True])
@pytest.mark.parametrize("rules", SHAPES.values(), ids=SHAPES)
def test_so_they_do_on_every_shape(rules, two_way):
    for seed in range(1, 6):
        check_against_the_core(random_walk(Game(seed, replace(rules, two_way=two_way)).position, 40, seed))


def test_both_memories_merge_the_orders_of_independent_moves():
    tables, hashes = pack(FOUR_KINGS.board), np.array([2**63 + 1], dtype=np.uint64)
    for _ in range(2):
        moves = legal_moves(tables, two_way=False)
        tables, hashes = play(tables, moves), hashes[moves.table] ^ hash_changes(tables, moves)
    quick, exact = SeenHashes(), SeenTables(100, tables.shape[1])
    assert (len(tables), len(quick.admit(hashes)), len(exact.admit(tables, hashes))) == (12, 6, 6)
    assert len(quick.admit(hashes)) == len(exact.admit(tables, hashes)) == 0


def test_hashes_that_share_a_slot_are_both_admitted():
    assert list(SeenHashes().admit(np.array([2**40 + 5, 2**41 + 5], dtype=np.uint64))) == [0, 1]
