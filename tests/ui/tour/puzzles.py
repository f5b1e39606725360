from gaps.core.puzzles import chapters


def stops(robot):
    robot.app.go.title()
    yield robot.key("p")
    puzzle = chapters()[0].puzzles[0]
    yield robot.start(puzzle)
    for move in puzzle.line:
        robot.play(move)
    yield robot.settle()
