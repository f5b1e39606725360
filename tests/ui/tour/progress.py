from gaps.language import tr


def stops(robot):
    for page in ("Daily", "Statistics", "Settings"):
        robot.app.go.title()
        yield robot.click(tr(page))
