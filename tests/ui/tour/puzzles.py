from gaps.core.puzzles.catalogue import chapters
from gaps.play.session import puzzles
from gaps.ui.shell.routes import Route
from gaps.ui.widgets.commands import Action
from tests.ui.puzzling import ORDER, earn_a_rating, lose, missed_two_days_ago, solve


def stops(robot):
    robot.go(Route.TITLE)
    yield robot.key("p")
    yield robot.go(Route.CHAPTERS, chapters()[5].puzzles[0])
    yield robot.start(chapters()[0].puzzles[0])
    yield solve(robot)

    earn_a_rating(robot)
    puzzles.rated(robot.session)
    yield robot.settle()
    yield robot.key("h")
    robot.key("escape")
    yield solve(robot)

    missed_two_days_ago(robot, ORDER.puzzles[0])
    yield robot.go(Route.PUZZLES)
    yield robot.key("c")
    yield lose(robot)
    yield robot.wait_until(lambda: robot.front.command_for(Action.TAKE_BACK))
    robot.key("r")
    yield solve(robot)
