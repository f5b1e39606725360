from gaps.core.puzzles import chapters
from tests.ui.puzzling import ORDER, lose, missed_two_days_ago, solve


def stops(robot):
    robot.app.go.title()
    yield robot.key("p")
    yield robot.start(chapters()[0].puzzles[0])
    yield solve(robot)

    robot.app.go.puzzles.rated()
    yield robot.settle()
    yield robot.key("h")
    robot.key("escape")
    yield solve(robot)

    missed_two_days_ago(robot, ORDER.puzzles[0])
    yield robot.app.go.puzzles.map()
    yield robot.key("c")
    yield lose(robot)
    robot.key("r")
    yield solve(robot)
