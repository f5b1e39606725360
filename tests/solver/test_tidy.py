from gaps.core.rules import TWO_WAY
from gaps.solver.tidy import replayed, tidied
from tests.solver.positions import FOUR_KINGS, moves, position_of

ONE_TWO_OUT = position_of("""
    -- 3C 4C 5C 6C 7C 8C 9C TC JC QC KC 2C
    2D 3D 4D 5D 6D 7D 8D 9D TD JD QD KD --
    2H 3H 4H 5H 6H 7H 8H 9H TH JH QH KH --
    2S 3S 4S 5S 6S 7S 8S 9S TS JS QS KS --
""")


def test_a_two_does_not_hop_to_another_row_and_back():
    assert tidied(ONE_TWO_OUT, moves("2D-a1 2D-b1 2C-a1")) == moves("2C-a1")


def test_nested_round_trips_go_too():
    assert tidied(ONE_TWO_OUT, moves("2D-a1 2H-b1 2H-c1 2D-b1 2C-a1")) == moves("2C-a1")


def test_moves_after_the_best_ending_are_dropped():
    text = str(FOUR_KINGS.board).replace("JC QC -- KD", "QC JC -- KD")
    assert tidied(position_of(text, TWO_WAY), moves("KH-c12 QC-a12")) == moves("KH-c12")


def test_needed_moves_stay():
    assert tidied(FOUR_KINGS, FOUR_KINGS.legal_moves) == FOUR_KINGS.legal_moves


def test_an_illegal_line_does_not_replay():
    assert replayed(FOUR_KINGS.board, moves("KD-a12"), two_way=False) is None
    assert replayed(FOUR_KINGS.board, moves("KC-a12 KC-a12"), two_way=False) is None
