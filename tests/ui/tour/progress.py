from gaps.language import tr
from gaps.ui.shell.routes import Route
from tests.ui.careers import fill


def press(robot, *labels):
    """Click each button, and wait for any work that it sets going."""
    for label in labels:
        robot.click(label)
        robot.wait_until(lambda: robot.scene != "Wait")


def stops(robot):
    yield robot.go(Route.PROGRESS)
    fill(robot.app.store)
    robot.go(Route.TITLE)
    yield robot.click(tr("Progress"))
    yield robot.click(tr("Statistics"))
    yield robot.key("escape", "left", "return")
    robot.go(Route.TITLE)
    yield robot.click(tr("Daily"))
    robot.go(Route.TITLE)
    yield robot.click(tr("Settings"))
    yield robot.click(tr("Progress"))
    press(robot, tr("Export"), tr("OK"))
    yield press(robot, tr("Import"))
    robot.key("escape")
    yield robot.click(tr("Restore a backup"))
