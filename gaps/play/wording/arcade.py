"""What is said of an arcade run."""

from datetime import date

from gaps.core.arcade.run import Run
from gaps.core.arcade.stages import LAST_STAGE
from gaps.core.arcade.steps import RunEnding, Tally
from gaps.core.deals import daily_deal
from gaps.language import later, number, tr, trn
from gaps.play.wording.names import rank_name

_ENDINGS = {
    RunEnding.CLOCK: later("Out of time"),
    RunEnding.STUCK: later("Out of lives"),
    RunEnding.GIVEN_UP: later("You ended the run"),
    RunEnding.FINISHED: later("Every table cleared"),
    RunEnding.STEPS: later("A run can have no more steps"),
}


def run_name(run_number: int, timed: bool = True) -> str:
    if not timed:
        return tr("Practice run {number}", number=run_number)
    if run_number == daily_deal(date.today()):
        return tr("Daily run {number}", number=run_number)
    return tr("Run {number}", number=run_number)


def stage_name(stage: int) -> str:
    return tr("Stage {stage} of {stages}", stage=stage, stages=LAST_STAGE)


def goal(run: Run) -> str:
    return tr("Build each row from 2 to {rank} in one suit.", rank=rank_name(run.game.board.shape.top))


def ending(run: Run) -> str:
    return tr(_ENDINGS[run.ending]) if run.ending else ""


def bonus_name(tally: Tally) -> str:
    if tally.redeals:
        return trn("{n} redeal used", "{n} redeals used", tally.redeals)
    return tr("No redeal used")


def cleared(tally: Tally) -> str:
    return tr("Stage {stage} cleared, for {points} points.", stage=tally.stage, points=number(tally.bonus))


def summary(run: Run, clock: float) -> str:
    parts = [
        stage_name(run.stage),
        trn("{n} point", "{n} points", run.score),
        trn("{n} life", "{n} lives", run.lives),
        tr("Points times {multiplier}", multiplier=run.multiplier),
    ]
    parts += [trn("{n} second left", "{n} seconds left", int(clock))] * run.timed
    return ". ".join([*parts, goal(run)])
