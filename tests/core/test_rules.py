from dataclasses import replace

import pytest
from hypothesis import given

from gaps.core.board import Board
from gaps.core.errors import IllegalMoveError, NotationError
from gaps.core.game import Game
from gaps.core.moves import REDEAL, parse_step
from gaps.core.position import Position, Status
from gaps.core.rule_text import parse_rules, write_rules
from gaps.core.rules import CLASSIC, PRESETS, TWO_WAY, GapPlacement, Rules
from gaps.core.score import score
from tests.core.examples import ONE_MOVE_FROM_WON, STUCK, TWO_MOVES_FROM_WON, WON, any_rules, table


def takes(board, gap, rules):
    moves = Position(board, rules, rules.redeals).legal_moves
    return " ".join(str(move.card) for move in moves if move.cell == gap)


@pytest.mark.parametrize(
    ("row", "classic", "two_way"),
    [
        ("6S -- 2D", "7S", "7S"),
        ("5H -- 7H", "6H", "6H"),
        ("KS -- JC", "", "TC"),
        ("4H -- 5H", "5H", "5H 4H"),
        ("KS -- 2C", "", ""),
        ("KS -- --", "", ""),
        ("9D -- --", "TD", "TD"),
    ],
)
def test_what_a_gap_takes(row, classic, two_way):
    assert (takes(table(row), 1, CLASSIC), takes(table(row), 1, TWO_WAY)) == (classic, two_way)


def test_a_gap_on_the_left_offers_nothing():
    board = table("9D -- -- 8C")
    assert (takes(board, 2, CLASSIC), takes(board, 2, TWO_WAY)) == ("", "7C")


def test_the_first_column_takes_any_two_even_from_a_home_run():
    board = table("-- 9H", "2C 3C 4C")
    assert takes(board, 0, CLASSIC) == "2C 2D 2H 2S"
    assert takes(board, 0, TWO_WAY) == "2C 2D 2H 2S 8H"
    assert takes(table("-- 3H"), 0, TWO_WAY) == "2C 2D 2H 2S"
    assert Position(board, CLASSIC, 2).after(parse_step("2C-a1")).board.runs[:2] == (1, 0)


def test_the_last_gap_of_a_row_does_not_see_the_next_row():
    board = table("3C 4C 5C 6C 7C 8C 9C TC JC QC 2C KC --", "9H")
    assert takes(board, 12, TWO_WAY) == ""


def test_the_first_gap_of_a_row_does_not_see_the_row_above():
    board = table("3C 4C 5C 6C 7C 8C 9C TC JC QC 2C KC 9H", "-- 2D")
    assert takes(board, 13, TWO_WAY) == "2C 2D 2H 2S"


def test_a_home_run_is_one_suit_from_a_two_in_the_first_cell():
    board = table("2C 3C 4D 5C", "3H 4H", "-- 2S 3S", "2D 3D -- 5D")
    assert (board.runs, board.home) == ((2, 0, 0, 2), 4)


def test_any_suit_may_take_any_row():
    assert Board.parse("\n".join(reversed(str(WON).splitlines()))).is_won


@pytest.mark.parametrize(
    ("board", "redeals_left", "status"),
    [
        (ONE_MOVE_FROM_WON, 0, Status.PLAYING),
        (STUCK, 1, Status.STUCK),
        (STUCK, None, Status.STUCK),
        (STUCK, 0, Status.LOST),
        (WON, 0, Status.WON),
    ],
)
def test_status(board, redeals_left, status):
    assert Position(board, CLASSIC, redeals_left).status is status


@pytest.mark.parametrize("rules", [*PRESETS.values(), Rules(redeals=0)], ids=write_rules)
def test_the_winning_move_is_not_followed_by_a_loss(rules):
    game = Game(ONE_MOVE_FROM_WON, rules)
    game.play_all(["KS-d12"])
    assert (game.position.status, game.position.legal_moves) == (Status.WON, ())
    with pytest.raises(IllegalMoveError, match="the game is won"):
        game.play(REDEAL)


def test_classic_redeals_only_when_stuck():
    with pytest.raises(IllegalMoveError, match="only when no move is left"):
        Game(1).play(REDEAL)
    game = Game(STUCK)
    game.play(REDEAL)
    assert (game.round, game.moves, game.position.redeals_left) == (2, 0, 1)


@pytest.mark.parametrize(("name", "rounds"), [("two-way", 4), ("montana", 3), ("addiction", 4)])
def test_redeals_run_out(name, rounds):
    game = Game(1, PRESETS[name])
    game.play_all(["redeal"] * (rounds - 1))
    with pytest.raises(IllegalMoveError, match="no redeal is left"):
        game.play(REDEAL)


def test_unlimited_redeals_never_run_out():
    game = Game(1, Rules(redeals=None, redeal_any_time=True))
    game.play_all(["redeal"] * 30)
    assert (game.round, game.position.redeals_left) == (31, None)


def test_an_obvious_finish_is_offered_only_when_it_wins():
    assert list(map(str, Game(TWO_MOVES_FROM_WON).position.obvious_finish())) == ["QS-d11", "KS-d12"]
    assert Game(1).position.obvious_finish() == ()


@pytest.mark.parametrize(
    ("board", "redeals_left", "points"),
    [
        (table("2C 3C 9D", "KD", "KH", "KS"), 2, 200),
        (ONE_MOVE_FROM_WON, 2, 6200),
        (WON, 0, 6800),
        (WON, 2, 9800),
        (WON, None, 6800),
    ],
)
def test_score_counts_cards_rows_and_on_a_win_unused_redeals(board, redeals_left, points):
    assert score(Position(board, CLASSIC, redeals_left)) == points


def test_undo_cannot_farm_the_score():
    game = Game(TWO_MOVES_FROM_WON)
    scores = set()
    for _ in range(3):
        game.play_all(["QS-d11"])
        scores.add(score(game.position))
        game.undo()
    assert scores == {score(game.position) + 100}


def test_presets_keep_their_meaning():
    """Records and stores name their rules by preset."""
    assert {name: (r.two_way, r.redeals, r.redeal_any_time, r.gaps) for name, r in PRESETS.items()} == {
        "classic": (False, 2, False, "runs"),
        "two-way": (True, 3, True, "runs"),
        "montana": (False, 2, True, "runs"),
        "addiction": (False, 3, True, "runs"),
        "spaces": (False, 2, True, "random"),
        "station": (False, 2, True, "ends"),
        "house-of-commons": (False, 1, True, "runs"),
        "blue-moon": (False, 2, True, "runs"),
        "red-moon": (False, 2, True, "runs"),
    }


def test_twos_first_keeps_the_name_and_any_other_change_makes_house_rules():
    assert replace(TWO_WAY, twos_first=True).name == "two-way"
    assert replace(TWO_WAY, redeals=1).name == "house"


def test_rules_are_written_as_the_nearest_preset():
    rules = Rules(redeals=None, redeal_any_time=True, gaps=GapPlacement.RANDOM, twos_first=True)
    assert write_rules(rules) == "spaces redeals=unlimited twos-first"


@given(any_rules)
def test_rules_round_trip(rules):
    assert parse_rules(write_rules(rules)) == rules


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "not a rule set"),
        ("classic redeals=9", "redeals cannot be '9'"),
        ("classic jokers", "not a house rule"),
    ],
)
def test_unknown_rules_are_refused(text, message):
    with pytest.raises(NotationError, match=message):
        parse_rules(text)
