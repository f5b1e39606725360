from gaps.language import tr
from gaps.ui.shell.routes import Route


def stops(robot):
    robot.go(Route.TITLE)
    yield robot.click(tr("Your games"))
    robot.go(Route.TITLE)
    for label in ("Classic", "More rule sets", "House rules"):
        yield robot.click(tr(label))
    yield robot.key("escape", "escape", "t", "7", "h", "-", "k")
    robot.go(Route.TITLE)
    for label in ("How to play", "Two-way", "Arcade", "Mouse and keys", "Take the lesson"):
        yield robot.click(tr(label))
