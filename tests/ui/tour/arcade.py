from gaps.core.arcade.edition import FIRST, NEWEST
from gaps.core.arcade.run import Run, RunAttempt
from gaps.core.arcade.steps import END, Choice
from gaps.language import tr
from gaps.play.run_playthrough import RunPlaythrough
from gaps.ui.shell.routes import Route
from tests.ui.runs import clear, run_out_of_time, take_up
from tests.ui.tables import through_interludes

_RUN = 3
_FAMILIES = (0, 1, 2, 0, 1, 2)


def _played(edition=NEWEST, choices=_FAMILIES):
    """Up to its last choice."""
    run = Run(_RUN, edition=edition)
    clear(run)
    for family in choices:
        run.take(run.time, Choice(run.offer[family]))
        clear(run)
    return run


def stops(robot):
    app, runs = robot.app, robot.app.store.runs
    yield robot.session.open("guided_run", RunPlaythrough(RunAttempt(Run(1, edition=NEWEST))))
    for earlier in (_played(FIRST, ()), _played(choices=(1,))):
        earlier.take(earlier.time, END)
        runs.save(RunAttempt(earlier, initials="WWW"))
    take_up(robot, _played())
    yield robot.wait(0.75, step=0.25)
    robot.key("return")
    robot.wait(1, step=0.5)
    through_interludes(robot)
    yield robot.key("x")
    yield robot.key("escape", "escape")
    robot.key("escape")
    yield run_out_of_time(robot)
    yield robot.click(tr("Sign this run"))
    runs.save(RunAttempt(_played(choices=())))
    yield app.shell.go(Route.LOBBY)
    robot.key("w")
    yield through_interludes(robot)
