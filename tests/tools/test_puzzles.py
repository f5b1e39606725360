import random
import shutil
from dataclasses import replace

import pytest

from gaps.core.board import Board
from gaps.core.puzzles.catalogue import chapters, puzzle_named, read_chapters
from gaps.core.puzzles.puzzle import Idea, rules_of
from tools.training.compiling import COMPILER
from tools.training.players import CASUAL
from tools.training.puzzles.__main__ import fill
from tools.training.puzzles.check import example_faults, puzzle_faults, share_solved
from tools.training.puzzles.endings import taken_back, with_a_swap, won_table
from tools.training.puzzles.proofs import needs
from tools.training.puzzles.quick_search import QuickSearch
from tools.training.puzzles.search import Search

needs_compiler = pytest.mark.skipif(not shutil.which(COMPILER), reason="needs a C compiler")
each_chapter = pytest.mark.parametrize("chapter", chapters(), ids=lambda chapter: chapter.idea)


@each_chapter
def test_the_picture_and_the_first_puzzles_need_the_idea(chapter):
    assert not list(example_faults(chapter.idea, chapter.example))
    assert all(needs(chapter.idea, Search(puzzle.rules), puzzle.board) for puzzle in chapter.puzzles[:2])


@pytest.mark.parametrize("idea", Idea)
def test_a_table_that_plays_itself_needs_no_idea(idea):
    board = Board.parse("2C 3C -- 4C\n2D -- 3D 4D\n2H 3H 4H --\n2S 3S 4S --")
    assert not needs(idea, Search(rules_of(idea, board)), board)


@needs_compiler
def test_after_the_first_chapter_the_casual_player_solves_under_one_in_five():
    assert max(share_solved(p, CASUAL) for chapter in chapters()[1:] for p in chapter.puzzles) < 0.2


@needs_compiler
def test_the_check_names_what_is_wrong():
    easy = puzzle_named("room-1")
    assert list(puzzle_faults(Idea.MOVE_A_TWO, replace(easy, line=easy.line[:-1]))) == [
        "its line does not win",
        "it can be won without its idea",
        "the casual player solves it too often",
    ]
    example = chapters()[1].example
    assert list(example_faults(Idea.ORDER, replace(example, good=example.bad, bad=example.good))) == [
        "its good move does not win",
        "its bad move does not lose",
    ]


@needs_compiler
@pytest.mark.parametrize("idea", [Idea.ORDER, Idea.TWO_WAY])
def test_the_search_in_c_agrees_with_the_core(idea):
    rng, lengths = random.Random(1), set()
    for _ in range(30):
        board = taken_back(won_table(5, rng), 4, idea is Idea.TWO_WAY, False, rng)
        board = board if idea is Idea.TWO_WAY else with_a_swap(board, rng)
        slow, quick = (kind(rules_of(idea, board)).win(board) for kind in (Search, QuickSearch))
        assert (slow and len(slow)) == (quick and len(quick))
        lengths.add(slow and len(slow))
    assert len(lengths) > 1


@needs_compiler
def test_mining_adds_what_is_missing_and_keeps_the_rest(tmp_path):
    path = tmp_path / "catalogue.json"
    fill(path, [Idea.MAKE_ROOM], 1)
    [before] = read_chapters(path)
    fill(path, [Idea.MAKE_ROOM], 2)
    [after] = read_chapters(path)
    assert replace(after, puzzles=after.puzzles[:1]) == before
    assert after.puzzles[1].id == "room-2"
    assert not list(puzzle_faults(Idea.MAKE_ROOM, after.puzzles[1]))
