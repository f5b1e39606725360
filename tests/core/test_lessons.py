import pytest

from gaps.core.board import Board
from gaps.core.game import Game
from gaps.core.lessons import idea_behind, idea_of
from gaps.core.moves import parse_step
from gaps.core.puzzles.catalogue import chapters
from gaps.core.puzzles.puzzle import Idea, rules_of
from gaps.solver.search.proofs import retrace

TRAPS = Idea.WHICH_TWO, Idea.HOME_CAN_WAIT
DEVICES = Idea.MAKE_ROOM, Idea.REVIVE, Idea.MOVE_A_TWO, Idea.TWO_WAY


@pytest.mark.parametrize("idea", TRAPS + DEVICES)
def test_a_chapters_own_picture_leads_back_to_it(idea):
    example = next(chapter.example for chapter in chapters() if chapter.idea is idea)
    position = Game(example.board, rules_of(idea, example.board)).position
    win = (example.good, *retrace(position.after(example.good), (), lambda: False).win)
    found = idea_behind(position, example.bad, win) if idea in TRAPS else idea_of(example.board, example.good)
    assert found is idea


def test_a_king_sent_to_the_last_column_is_parked():
    board = Board.parse("2S 3S 4S 5S --\n2D 4D 5H 5C --\n2C 3C 4C 4H --\n2H 3H 5D 3D --")
    assert idea_of(board, parse_step("5H-c5")) is Idea.PARK_KING


def test_a_card_that_leaves_too_early_is_a_matter_of_order_unless_it_went_home():
    position = Game(Board.parse("2C 3C 4C 5C 5D\n2H 3H 4H 5H --\n2S 3S 4D 3D --\n2D -- 4S 5S --")).position
    line = (parse_step("4D-c5"),)
    assert idea_behind(position, parse_step("3D-d2"), line) is Idea.HOME_CAN_WAIT
    position = Game(Board.parse("2C 3C 4C 5C 5D\n2H 3H 4H 5H --\n2S 3S 4D 3D --\n4S 2D -- 5S --")).position
    assert idea_behind(position, parse_step("3D-d3"), line) is Idea.ORDER
