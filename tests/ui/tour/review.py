from gaps.ui.widgets.commands import Action
from tests.ui.scenes.test_why import lose


def stops(robot):
    robot.app.settings.coach = False
    lose(robot)
    robot.key("c")
    yield robot.wait_until(lambda: robot.front.command_for(Action.TAKE_BACK) and not robot.app.hints.thinking)
    robot.key("c")
    robot.playthrough.give_up()
    yield robot.settle()
    robot.key("v")
    yield robot.wait_until(lambda: robot.front.command_for(Action.REVEAL) and not robot.app.hints.thinking)
    yield robot.key("h")
