from tests.ui.tables import clear_the_table, through_interludes


def stops(robot):
    robot.app.go.arcade.new_run(1)
    through_interludes(robot)
    clear_the_table(robot)
    through_interludes(robot)
    yield robot.wait(3, step=0.5)
    robot.wait(120, step=20)
    yield robot.settle()
    yield robot.app.go.arcade.lobby()
    robot.key("w")
    yield through_interludes(robot)
