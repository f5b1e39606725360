"""What is said of an arcade run."""

from datetime import date

from gaps.core.arcade.earnings import Earnings, Tally
from gaps.core.arcade.perks import Perk
from gaps.core.arcade.run import Run
from gaps.core.arcade.stages import LAST_STAGE
from gaps.core.arcade.steps import RunEnding, Use
from gaps.core.deals import daily_deal
from gaps.language import number, tr, translatable, trn
from gaps.play.race import Race
from gaps.play.wording import perks, spoken
from gaps.play.wording.names import card_name, rank_name
from gaps.solver.advice import Advice

_ENDINGS = {
    RunEnding.CLOCK: translatable("Out of time"),
    RunEnding.STUCK: translatable("Out of lives"),
    RunEnding.GIVEN_UP: translatable("You ended the run"),
    RunEnding.FINISHED: translatable("Every table cleared"),
    RunEnding.STEPS: translatable("A run can have no more steps"),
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


def points(count: int) -> str:
    return trn("{n} point", "{n} points", count)


def decimal(value: float) -> str:
    """To one place, if it has one."""
    whole, tenths = divmod(round(value * 10), 10)
    return tr("{whole}.{tenths}", whole=whole, tenths=tenths) if tenths else str(whole)


def short_number(count: int) -> str:
    return tr("{millions}M", millions=decimal(count / 10**6)) if count >= 10**6 else number(count)


def seconds_left(seconds: int) -> str:
    return trn("{n} second left", "{n} seconds left", seconds)


def cleared(tally: Tally) -> str:
    return tr("Stage {stage} cleared, for {points} points.", stage=tally.stage, points=number(tally.bonus))


def earned(earnings: Earnings) -> list[str]:
    """What a step paid, and the perks that had a part in it."""
    total = sum(paid.points for paid in earnings.cards) + earnings.clock_bonus
    names = ", ".join(map(perks.name, dict.fromkeys([*earnings.helped, *earnings.shares])))
    said = [points(total) if earnings.cards else "", names, cleared(earnings.tally) if earnings.tally else ""]
    return list(filter(None, said))


def held(run: Run, perk: Perk) -> str:
    """Its name, and a power's uses."""
    if not perk.power:
        return perks.name(perk)
    return trn(
        "{perk}, {n} use left", "{perk}, {n} uses left", run.table.uses_left(perk), perk=perks.name(perk)
    )


def explained(perk: Perk) -> str:
    return tr("{perk}: {what}", perk=perks.name(perk), what=perks.sentence(perk))


def hint_with_powers(advice: Advice, use: Use | None) -> str:
    """For advice that is no win. While a power is left, a table is never said to be lost."""
    if use:
        card, cell = card_name(use.move.card), spoken.place(use.move.cell)
        return tr("Use {perk} to take the {card} to {cell}.", perk=perks.name(use.perk), card=card, cell=cell)
    if advice.line:
        move = tr("Move the {card}.", card=card_name(advice.line[0].card))
        return " ".join([move, tr("No win was found without a power.")])
    way_on = tr("Time to redeal.") if advice.step else tr("Undo to try another way.")
    return " ".join([tr("No good move was found, nor a good use of a power."), way_on])


def dead_end(run: Run, has_power: bool) -> str:
    """The ways out."""
    if run.redeals_left and has_power:
        return tr("No move is left. Use a power, or spend a life on a redeal.")
    if run.redeals_left:
        return tr("No move is left. Spend a life on a redeal, or undo.")
    if has_power:
        return tr("No move and no life is left, but a power may still save you.")
    return tr("No move and no life is left. Undo to try another way, or end the run.")


def lead(points: int) -> str:
    if points > 0:
        return tr("{points} ahead", points=number(points))
    return tr("{points} behind", points=number(-points)) if points else tr("Level with your rival")


def rival(race: Race) -> str:
    standing = race.standing
    values = {"stage": standing.stage, "points": number(standing.score)}
    if race.rival_is_out:
        return tr("Your rival ended on stage {stage} with {points} points", **values)
    return tr("Your rival is on stage {stage} with {points} points", **values)


def race_result(run: Run, rival: Run) -> str:
    if run.score > rival.score:
        return tr("You beat your rival by {points}", points=number(run.score - rival.score))
    if run.score < rival.score:
        return tr("{points} short of your rival", points=number(rival.score - run.score))
    return tr("Level with your rival")


def summary(run: Run, clock: float | None, race: Race | None) -> str:
    parts = [
        stage_name(run.stage),
        points(run.score),
        trn("{n} life", "{n} lives", run.redeals_left),
        tr("Points times {multiplier}", multiplier=run.multiplier),
    ]
    if clock is not None:
        parts.append(seconds_left(int(clock)))
    if race:
        parts += [rival(race), lead(race.lead)]
    return ". ".join([*parts, *(held(run, perk) for perk in run.perks), goal(run)])


def boast(run: Run) -> str:
    """The lines that open a copied run."""
    reach = ending(run) if run.ending is RunEnding.FINISHED else stage_name(run.stage)
    lines = [" · ".join([tr("Gaps arcade"), points(run.score), reach])]
    if run.perks:
        lines.append(" + ".join(map(perks.name, run.perks)))
    return "\n".join([*lines, tr("Paste this into Gaps to race me.")])
