from gaps.language import tr


def stops(robot):
    robot.app.go.title()
    yield robot.click(tr("Your games"))
    robot.app.go.title()
    for label in ("Classic", "More rule sets", "House rules"):
        yield robot.click(tr(label))
    yield robot.key("escape", "escape", "t", "7", "h", "-", "k")
    robot.app.go.title()
    for label in ("How to play", "Two-way", "Arcade", "Mouse and keys", "Take the lesson"):
        yield robot.click(tr(label))
