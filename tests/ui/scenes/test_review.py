import pytest

from gaps.core.rules import Rules
from gaps.ui.modes.parts import timeline
from tests.ui.tables import (
    BLUNDER,
    LAST_MOVE,
    MOVES_LEFT_AT_BLUNDER,
    blundered_game,
    card,
    game_on,
    late_game,
)

BLUNDER_AT = late_game(MOVES_LEFT_AT_BLUNDER).place


@pytest.fixture
def played(robot):
    """The attempt under review."""
    robot.start(blundered_game())
    attempt = robot.playthrough.attempt
    robot.click("Review")
    return attempt


def find_the_mistake(robot):
    robot.wait_until(lambda: "lost the round" in robot.words() and not robot.app.hints.thinking)
    robot.click("Back")


def test_the_losing_move_is_named_and_a_try_is_judged(robot, played):
    find_the_mistake(robot)
    assert robot.game.place == BLUNDER_AT
    assert "Moving the Queen of hearts from here lost the round." in robot.words()
    robot.click("Better move")
    better = robot.suggestion
    robot.play(better)
    robot.wait_until(lambda: "Yes! The round can be won from here." in robot.words())
    robot.click("Back")
    robot.play(BLUNDER)
    robot.key("right")
    assert f"This round was lost at move {BLUNDER_AT + 1}." in robot.words()


def test_reveal_wins_and_the_game_that_was_played_is_untouched(robot, played):
    history = played.game.history
    find_the_mistake(robot)
    robot.click("Better move")
    while robot.suggestion:
        robot.key("right")
    assert robot.game.board.is_won
    robot.key("escape")
    assert (robot.scene, played.game.history, played.help.aided) == ("Results", history, False)


def test_playing_on_is_a_new_aided_game(robot, played):
    find_the_mistake(robot)
    robot.click("Play on from here")
    attempt = robot.playthrough.attempt
    assert (robot.scene, robot.game.place, attempt.help.aided) == ("Play", BLUNDER_AT, True)
    assert attempt.id != played.id and robot.app.store.load(played.id).is_over


def test_a_lost_game_taken_up_again_after_its_review_is_aided(robot, played):
    robot.key("escape", "u")
    robot.frame()
    assert robot.scene == "Play" and played.help.aided


def test_the_timeline_is_clicked_dragged_and_stepped_before_it_has_filled_in(robot, played):
    strip, last = timeline.strip(robot.layout), played.game.place
    robot.click(strip.midleft)
    assert robot.game.place == 0
    robot.drag(strip.midleft, strip.center)
    assert abs(robot.game.place - last / 2) <= 1
    robot.key("end", "left", "left", "right")
    robot.settle()
    assert robot.game.place == last - 1 and robot.shows_the_game()


def test_a_round_that_was_lost_at_the_deal_is_said_to_be(robot):
    robot.start(game_on(LAST_MOVE, Rules(redeals=0)))
    robot.click(card("7S"))
    robot.settle()
    robot.key("v")
    robot.wait_until(lambda: "This round was lost as it was dealt." in robot.words())
    robot.wait_until(lambda: "lost the round" in robot.words() and not robot.app.hints.thinking)
    robot.key("f")
    assert "No losing move was found." in robot.words()
