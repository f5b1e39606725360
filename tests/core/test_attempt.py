import pytest

from gaps.core.attempt import Attempt, Help
from gaps.core.game import Game
from gaps.core.rules import TWO_WAY, Rules
from tests.core.examples import ONE_MOVE_FROM_WON, STUCK, finished


def test_a_win_is_counted():
    result = finished(seconds=12.5).result
    assert (result.won, result.score, result.seconds) == (True, 9800, 12.5)
    assert (result.moves, result.rounds, result.home, result.aided) == (1, 1, 48, False)


def test_a_game_is_over_when_won_lost_or_given_up():
    assert finished().is_over
    assert Attempt(Game(STUCK, Rules(redeals=0))).is_over
    assert Attempt(Game(1), given_up=True).is_over
    assert not Attempt(Game(STUCK)).is_over


def test_plain_undo_is_counted_but_is_not_help():
    attempt = Attempt(Game(1), given_up=True)
    attempt.game.play_all(["6S-a13"])
    attempt.rewind(0)
    assert (attempt.help, attempt.help.aided, attempt.is_over) == (Help(undos=1), False, False)


def test_an_undone_redeal_is_help_that_redo_does_not_erase():
    attempt = Attempt(Game(1, TWO_WAY))
    attempt.game.play_all(["redeal", "redeal"])
    attempt.rewind(0)
    attempt.game.go_to(2)
    assert (attempt.help.undone_redeals, attempt.outcome().aided) == (2, True)


@pytest.mark.parametrize(
    ("help_taken", "self_played"),
    [
        (Help(hints=1), False),
        (Help(coach=True), False),
        (Help(extra_redeals=1), False),
        (Help(shown_moves=1), True),
    ],
)
def test_help_marks_the_result(help_taken, self_played):
    result = finished(help=help_taken).result
    assert (result.aided, result.self_played) == (True, self_played)


def test_pasted_steps_are_no_help_and_were_not_played_for_you_but_earn_no_record():
    result = finished(help=Help(pasted_steps=1)).result
    assert (result.aided, result.self_played, result.pasted, result.unaided) == (False, False, True, False)


def test_a_win_replaces_a_loss_and_nothing_replaces_a_win():
    attempt = Attempt(Game(ONE_MOVE_FROM_WON), given_up=True)
    attempt.conclude()
    assert not attempt.result.won
    attempt.game.play_all(["KS-d12"])
    attempt.conclude()
    win = attempt.result
    attempt.rewind(0)
    attempt.conclude()
    assert attempt.result is win
    assert win.won
