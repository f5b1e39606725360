from gaps.core.arcade.edition import FIRST, NEWEST
from gaps.core.arcade.run import Run, RunAttempt
from gaps.language import tr
from gaps.play.run_playthrough import RunPlaythrough
from gaps.ui.shell.routes import Route
from tests.ui.runs import (
    at_stage,
    chosen,
    clear,
    ended,
    finish_the_table,
    keep,
    run_out_of_time,
    take_up,
)
from tests.ui.tables import through_interludes

_RUN, _MARATHON = 3, 6


def _with_many_perks(stage):
    """A run of eight tables, up to the choice before that stage."""
    run = Run(_RUN, edition=NEWEST, level=_MARATHON)
    clear(run, pace=0)
    while run.stage < stage:
        clear(chosen(run, min(run.offer, key=run.rank)), pace=0)
    return run


def stops(robot):
    yield robot.go(Route.LOBBY)
    yield robot.session.open("guided_run", RunPlaythrough(RunAttempt(Run(1, edition=NEWEST))))
    for earlier in (at_stage(2, edition=FIRST), at_stage(3, _RUN, _MARATHON)):
        keep(robot, ended(earlier), "WWW")
    yield take_up(robot, chosen(_with_many_perks(5)))
    take_up(robot, _with_many_perks(8))
    yield robot.wait(0.75, step=0.25)
    robot.key("return")
    robot.wait(1, step=0.5)
    through_interludes(robot)
    yield robot.key("x")
    yield robot.key("escape", "escape")
    robot.key("escape")
    yield run_out_of_time(robot)
    yield robot.click(tr("Sign this run"))
    finish_the_table(robot, chosen(at_stage(4)))
    yield robot.wait(15, step=5)
    keep(robot, ended(at_stage(3, level=2)))
    yield robot.go(Route.LOBBY)
    robot.key("w")
    through_interludes(robot)
    yield robot.key("w")
