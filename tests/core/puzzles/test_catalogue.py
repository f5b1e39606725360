import hashlib

import pytest

from gaps.core.board import Board
from gaps.core.errors import GapsError
from gaps.core.puzzles.catalogue import chapters, puzzle_named
from gaps.core.puzzles.puzzle import Idea
from tools.training.puzzles.__main__ import boards_of, pattern

PUZZLES = [puzzle for chapter in chapters() for puzzle in chapter.puzzles]


def test_each_idea_has_a_chapter_from_five_moves_to_whole_rounds():
    assert [(chapter.number, chapter.idea) for chapter in chapters()] == list(enumerate(Idea, 1))
    assert all(puzzle.chapter == chapter.number for chapter in chapters() for puzzle in chapter.puzzles)
    assert len(PUZZLES) >= 120
    assert len(PUZZLES[0].line) == 5
    assert PUZZLES[-1].rules.columns == 13 and len(PUZZLES[-1].line) > 60


def test_every_line_wins_with_no_redeal_to_be_had():
    for puzzle in PUZZLES:
        game = puzzle.game()
        assert (game.rules, game.position.redeals_left) == (puzzle.rules, 0)
        assert not game.position.obvious_finish()
        for move in puzzle.line:
            game.play(move)
        assert game.board.is_won, puzzle.id


def test_every_table_is_sound_since_none_is_checked_as_it_is_loaded():
    for board in [puzzle.board for puzzle in PUZZLES] + [chapter.example.board for chapter in chapters()]:
        assert Board.parse(str(board)) == board


def test_a_chapter_never_gets_narrower_and_its_endings_never_get_shorter():
    for chapter in chapters():
        columns = [puzzle.rules.columns for puzzle in chapter.puzzles]
        lengths = [len(puzzle.line) for puzzle in chapter.puzzles]
        assert columns == sorted(columns)
        assert lengths == sorted(lengths) or chapter.idea is Idea.LOOK_AHEAD
        assert chapter.example.board.shape.columns <= 6
        assert {puzzle.rules.two_way for puzzle in chapter.puzzles} == {chapter.idea is Idea.TWO_WAY}


def test_no_table_is_another_with_its_suits_and_rows_changed():
    boards = [board for chapter in chapters() for board in boards_of(chapter)]
    assert len(set(map(pattern, boards))) == len(boards)


def test_an_id_keeps_its_table_since_stars_are_stored_by_it():
    first = [puzzle for chapter in chapters()[:10] for puzzle in chapter.puzzles[:14]]
    text = "\n".join(f"{puzzle.id}\n{puzzle.board}" for puzzle in first)
    assert hashlib.sha256(text.encode()).hexdigest()[:16] == "575edbe9c86bba0b"


def test_a_puzzle_is_found_as_it_is_typed():
    assert all(puzzle_named(puzzle.id) is puzzle for puzzle in PUZZLES)
    assert puzzle_named(" Order-3\n").id == "order-3"


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("order-99", "'order-99' is not a puzzle; that chapter has order-1 to order-14"),
        ("order", "that chapter has order-1 to"),
        ("", "'' is not a puzzle; `gaps puzzles` lists them"),
        ("\x1b[2J" + "x" * 999, r"'\?\[2Jx{20}…' is not a puzzle"),
    ],
    ids=["number", "chapter", "empty", "unprintable"],
)
def test_an_unknown_id_is_explained(name, cause):
    with pytest.raises(GapsError, match=cause):
        puzzle_named(name)
