"""Ways through an arcade run, for the tests and the tour."""

from functools import cache

from gaps.core.arcade.edition import NEWEST, SECOND
from gaps.core.arcade.perks import PERKS
from gaps.core.arcade.run import Run, RunAttempt
from gaps.core.arcade.steps import END, Choice
from gaps.play.session import runs
from gaps.solver.search.adviser import solve
from tests.ui.tables import thoughtless_step, through_interludes


def begin(robot, number=1):
    """As a player who needs no guide."""
    robot.app.settings.lesson_offered = True
    runs.new_run(robot.session, number)
    through_interludes(robot)
    return robot.playthrough.run


def start_the_clock(robot):
    robot.play(thoughtless_step(robot.game.position))


def run_out_of_time(robot):
    through_interludes(robot)
    if not robot.playthrough.has_begun:
        start_the_clock(robot)
    robot.wait(120, step=20)
    robot.settle()


def choose(robot, index):
    """The perk in that place, or with 3 none; then on to the next table."""
    through_interludes(robot)
    robot.wait(0.75, step=0.25)
    robot.click(robot.front.buttons()[index].rect.center)
    while robot.scene == "Choice":
        robot.frame(0.25)
    through_interludes(robot)


@cache
def winning_line(position):
    return solve(position, 20).line


def holding(*ids):
    """The first run that offers these perks in this order, played until it holds them."""
    wanted = [PERKS[id] for id in ids]
    number = next(
        number
        for number in range(1, 10**6)
        if all(perk in SECOND.offer(number, stage) for stage, perk in enumerate(wanted, 1))
    )
    run = Run(number, edition=SECOND)
    for perk in wanted:
        clear(run)
        run.take(run.time, Choice(perk))
    return run


def at_stage(stage, number=1, level=1, edition=NEWEST, family=1):
    """A run played up to the choice before that stage, with perks of one family."""
    run = Run(number, edition=edition, level=level)
    while run.stage < stage and not run.is_over:
        if run.offer:
            run.take(run.time, Choice(run.offer[family]))
        clear(run, pace=0.1)
    return run


def chosen(run, perk=None):
    run.take(run.time, Choice(perk))
    return run


def ended(run):
    run.take(run.time, END)
    return run


def keep(robot, run, initials=""):
    robot.app.store.runs.save(RunAttempt(run, initials=initials))
    return run


def clear(run, pace=1):
    for move in winning_line(run.game.position):
        run.take(run.time + pace, move)


def take_up(robot, run):
    """As the player's own unfinished run."""
    robot.app.settings.lesson_offered = True
    attempt = RunAttempt(run, time=run.time)
    robot.app.store.runs.save(attempt)
    runs.resume(robot.session, attempt.id)
    robot.key("escape")
    robot.frame(0.25)
    return robot.playthrough.run


def finish_the_table(robot, run):
    """Take up a run one move from the end of its table, and make that move."""
    *line, last = winning_line(run.game.position)
    for move in line:
        run.take(run.time, move)
    run = take_up(robot, run)
    robot.play(last)
    return run
