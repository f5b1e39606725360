from gaps.core.deals import LAST_DEAL
from gaps.core.game import Game
from gaps.core.rules import Rules
from tests.ui.tables import NEARLY_WON, card, game_on


def stops(robot):
    robot.app.settings.coach = True
    yield robot.start(game_on(NEARLY_WON))
    for name in ("KS", "KH", "KC"):
        robot.click(card(name))
    yield robot.wait(9, step=1.5)
    robot.start(Game(LAST_DEAL, Rules(two_way=True, twos_first=True)))
    robot.key("c", "c")
    yield robot.click(card("9H"))
    yield robot.key("t")
    yield robot.key("escape", "escape")
    yield robot.key("t")
