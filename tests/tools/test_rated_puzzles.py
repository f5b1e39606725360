import random
import shutil
from dataclasses import replace

import pytest

from gaps.core.board import Board
from gaps.core.puzzles.catalogue import listings, read_listings
from gaps.core.puzzles.puzzle import Idea
from tools.training.compiling import COMPILER
from tools.training.puzzles.rated.__main__ import add_batch, rate
from tools.training.puzzles.rated.check import faults
from tools.training.puzzles.rated.likeness import tangle
from tools.training.puzzles.rated.mining import BATCH
from tools.training.puzzles.rated.thinkers import Thinker

needs_compiler = pytest.mark.skipif(not shutil.which(COMPILER), reason="needs a C compiler")
SAMPLE = [listing.puzzle() for listing in list(listings().values())[::40]]


def test_a_table_is_the_same_tangle_with_other_rows_suits_and_home_columns():
    board = Board.parse("2C 3C -- 4C\n2D -- 3D 4D\n2H 3H 4H --\n2S 3S 4S --")
    wider = Board.parse("2C 3C 4C 5C --\n2H 3H -- 4H 5H\n2D 3D 4D 5D --\n2S 3S 4S -- 5S")
    other = Board.parse("2C 3C -- 4C\n2D 3D -- 4D\n2H 3H 4H --\n2S 3S 4S --")
    assert tangle(board) == tangle(wider) != tangle(other)


def test_no_two_start_alike():
    assert len({tangle(listing.puzzle().board) for listing in listings().values()}) == len(listings())


@needs_compiler
def test_the_check_passes_a_sample_and_names_what_is_wrong():
    assert not list(faults(SAMPLE[:20]))
    puzzle = next(one for one in SAMPLE if one.idea is None and len(one.line) < 9)
    later = replace(puzzle, id="later", board=puzzle.board.moved(puzzle.line[0]), line=puzzle.line[1:-1])
    assert list(faults([replace(puzzle, id="first", idea=Idea.MOVE_A_TWO), later])) == [
        "first: it is not proved to need its idea",
        "later: its line does not win",
        "later: it is like another, or one lies on the other's line",
    ]


@needs_compiler
def test_a_thinker_wins_by_the_rules_and_more_often_the_more_it_looks():
    rng, totals = random.Random(1), []
    for thinker in map(Thinker, (2, 16, 128)):
        results = [thinker.play(puzzle.game().position, 2, rng) for puzzle in SAMPLE]
        totals.append(sum(won for won, _ in results))
    assert totals == sorted(set(totals))
    for puzzle, (won, line) in zip(SAMPLE, results, strict=True):
        game = puzzle.game()
        game.play_all(map(str, line))
        assert game.board.is_won == bool(won)


@needs_compiler
def test_mining_adds_proved_puzzles_and_keeps_the_rest(tmp_path):
    path, kinds = tmp_path / "rated.txt", [BATCH[2]._replace(quotas=(0, 0, 0, 0, 0, 1, 0, 1))]
    add_batch(path, kinds)
    before = read_listings(path)
    add_batch(path, kinds)
    assert read_listings(path)[:2] == before
    rate(path)
    puzzles = [listing.puzzle() for listing in read_listings(path)]
    assert len({puzzle.rating for puzzle in puzzles}) == 4 and not list(faults(puzzles))
