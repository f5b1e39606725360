from gaps.language import tr
from gaps.ui.shell.routes import Route


def stops(robot):
    yield robot.go(Route.YOUR_GAMES)
    robot.go(Route.TITLE)
    for label in ("Classic", "More games", "House rules"):
        yield robot.click(tr(label))
    yield robot.key("escape", "escape", "t", "7", "h", "-", "k")
    robot.go(Route.TITLE)
    for label in ("How to play", "Two-way", "Arcade", "Mouse and keys", "Take the lesson"):
        yield robot.click(tr(label))
