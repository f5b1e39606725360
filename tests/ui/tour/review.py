from gaps.core.rules import Rules
from tests.ui.tables import LAST_MOVE, card, game_on


def stops(robot):
    robot.start(game_on(LAST_MOVE, Rules(redeals=0)))
    robot.click(card("7S"))
    yield robot.settle()
    yield robot.key("v")
