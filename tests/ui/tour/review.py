from gaps.ui.widgets.commands import Action
from tests.ui.reviewing import COSTLY_AT, WRONG_TWO, play, wait_for_a_costly_move


def stops(robot):
    robot.app.settings.coach = False
    play(robot, *WRONG_TWO, stop=COSTLY_AT + 1)
    robot.key("c")
    yield robot.wait_until(lambda: robot.front.command_for(Action.TAKE_BACK))
    robot.key("c")
    play(robot, *WRONG_TWO)
    yield robot.settle()
    robot.key("v")
    yield wait_for_a_costly_move(robot)
    for _ in range(3):
        yield robot.key("h")
