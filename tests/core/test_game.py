import pytest
from hypothesis import given

from gaps.core.board import Board
from gaps.core.errors import IllegalMoveError, NotationError
from gaps.core.game import Game
from gaps.core.moves import REDEAL, parse_step
from gaps.core.rules import PRESETS
from gaps.core.shape import FULL
from tests.core.examples import DEAL_1, any_game, essence, play_until_stuck


def positions(game):
    return [game.position_at(place) for place in range(game.place + 1)]


@given(any_game)
def test_there_are_always_48_cards_and_four_gaps(game):
    for position in positions(game):
        assert sorted(filter(None, position.board.cells)) == sorted(FULL.cards)
        assert len(position.board.gaps) == 4


@given(any_game)
def test_undo_inverts_and_redo_repeats_every_step(game):
    fresh = game.restarted()
    for step in game.history:
        before = fresh.position, fresh.round
        fresh.play(step)
        after = fresh.position, fresh.round
        fresh.undo()
        assert (fresh.position, fresh.round) == before
        fresh.redo()
        assert (fresh.position, fresh.round) == after
    assert essence(fresh) == essence(game)


@given(any_game)
def test_tables_and_steps_round_trip_through_text(game):
    assert Board.parse(str(game.board)) == game.board
    assert tuple(parse_step(str(step)) for step in game.steps) == game.steps


@pytest.mark.parametrize("start", [1, 40_000, Board.parse(DEAL_1)], ids=["small", "large", "typed"])
@pytest.mark.parametrize("name", ["classic", "spaces", "station"])
def test_undo_across_a_redeal_neither_breaks_nor_reshuffles(start, name):
    game = play_until_stuck(Game(start, PRESETS[name]))
    before = game.position
    game.play(REDEAL)
    after = game.position
    play_until_stuck(game)
    while game.round > 1:
        game.undo()
    assert game.position == before
    game.play(REDEAL)
    assert game.position == after


@given(any_game)
def test_restart_deals_the_same_cards_and_the_same_redeals(game):
    again = game.restarted()
    assert (again.position, again.steps) == (game.position_at(0), ())
    again.play_all(map(str, game.history))
    assert positions(again) == positions(game)


def test_a_new_move_after_undo_drops_the_redo():
    game = Game(1)
    game.play_all(["6S-a13", "QS-b9"])
    game.go_to(0)
    assert (game.history, str(game.next_step)) == ((), "6S-a13")
    game.play_all(["5H-c4"])
    assert (list(map(str, game.steps)), game.next_step) == (["5H-c4"], None)


def test_there_is_nothing_beyond_the_ends_of_the_history():
    with pytest.raises(IllegalMoveError, match="nothing to undo"):
        Game(1).undo()
    with pytest.raises(IllegalMoveError, match="nothing to redo"):
        Game(1).redo()


@pytest.mark.parametrize(
    ("step", "error", "message"),
    [
        ("7S-a13", IllegalMoveError, "a13 takes 6S"),
        ("7S-a1", IllegalMoveError, "a1 holds JD"),
        ("7S-b10", IllegalMoveError, "the gap at b10 takes no card"),
        ("AS-a13", NotationError, "is not a move"),
        ("6S-a15", NotationError, "is not a move"),
    ],
)
def test_a_refused_step_says_why_and_changes_nothing(step, error, message):
    game = Game(1)
    with pytest.raises(error, match=f"move 1: .*{message}"):
        game.play_all([step])
    assert essence(game) == essence(Game(1))


def test_a_move_may_be_typed_in_either_case_and_with_10():
    assert str(parse_step("10h-B12")) == "TH-b12"
