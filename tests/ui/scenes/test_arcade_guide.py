import pytest

from gaps.core.arcade.edition import NEWEST
from gaps.core.arcade.stages import catalogue
from gaps.core.attempt import Attempt
from gaps.core.game import Game
from gaps.play import first_table
from gaps.play.playthrough import GamePlaythrough
from gaps.play.session import games, runs
from gaps.ui.shell.routes import Route
from tests.ui.runs import start_the_clock, winning_line
from tests.ui.tables import through_interludes


def come_in(robot, number=1):
    runs.new_run(robot.session, number)
    through_interludes(robot)
    return robot.playthrough.run


def test_a_newcomer_is_guided_once_with_no_clock_and_then_plays_on(robot):
    run, read = come_in(robot), ""
    while robot.suggestion:
        robot.wait(200, step=100)
        read += robot.words()
        robot.key("return")
    assert all(
        idea in read
        for idea in ("is a gap", "any 2", "are home", "make a combo", "has a target", "a redeal shuffles")
    )
    for move in winning_line(robot.game.position):
        robot.play(move)
    told = robot.words()
    through_interludes(robot)
    assert "New feat: Against the clock" in told
    assert robot.scene == "Choice" and robot.playthrough.run is run and run.clock > run.tuning.start_seconds
    come_in(robot, 2)
    assert robot.scene == "Arcade"
    games.new_game(robot.session)
    assert robot.scene != "Dialog" and robot.game.board.shape.columns == 13


def test_the_guide_can_be_skipped_for_good(robot):
    run = come_in(robot)
    robot.key("escape")
    assert robot.scene == "Pause"
    robot.click("Skip the guide")
    assert robot.scene == "Arcade" and robot.playthrough.run is run
    come_in(robot)
    assert robot.scene == "Arcade"


def test_someone_who_has_played_is_not_guided(robot):
    robot.start(Game(1))
    start_the_clock(robot)
    come_in(robot)
    assert robot.scene == "Arcade"


@pytest.mark.parametrize("deal", catalogue()[0][::100])
def test_the_guide_lets_no_table_be_lost(deal):
    """Even by a player who always takes the last move that it allows."""
    game = Game(deal, NEWEST.tuning.rules(1, 0))
    playthrough = GamePlaythrough(Attempt(game))
    guide = first_table.tutorial(playthrough)
    assert guide.topic in (first_table.FILL, first_table.START)
    while not game.board.is_won:
        loose = [move for move in game.position.legal_moves if move.card not in game.board.home_cards]
        playthrough.play(next(filter(guide.allows, reversed(loose))))


def test_a_guided_table_that_was_left_resumes_with_its_guide(robot):
    come_in(robot)
    robot.key("return")
    robot.go(Route.TITLE)
    robot.click("Continue")
    assert (robot.scene, robot.game.place) == ("Guided", 1)
