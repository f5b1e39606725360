from gaps.language import tr
from tests.ui.careers import fill


def stops(robot):
    go = robot.app.go
    go.title()
    yield robot.click(tr("Progress"))
    fill(robot.app.store)
    go.title()
    yield robot.click(tr("Progress"))
    yield robot.click(tr("Statistics"))
    yield robot.key("escape", "left", "return")
    go.title()
    yield robot.click(tr("Daily"))
    go.title()
    yield robot.click(tr("Settings"))
    yield robot.click(tr("Progress"))
    robot.click(tr("Export"))
    robot.key("escape")
    yield robot.click(tr("Import"))
