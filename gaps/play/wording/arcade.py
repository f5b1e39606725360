"""What is said of an arcade run."""

import re

from gaps.core.arcade.earnings import Earnings, Tally
from gaps.core.arcade.edition import EDITIONS, NEWEST
from gaps.core.arcade.perks import Perk
from gaps.core.arcade.run import Run
from gaps.core.arcade.steps import RunEnding, Use
from gaps.core.arcade.tuning import Modifier
from gaps.language import number, tr, translatable, trn
from gaps.play.race import Race
from gaps.play.wording import perks, spoken
from gaps.play.wording.names import card_name, rank_name
from gaps.solver.advice import Advice
from gaps.store.runs import TOP_PLACES, RunSummary

_ENDINGS = {
    RunEnding.CLOCK: translatable("Out of time"),
    RunEnding.STUCK: translatable("Out of redeals"),
    RunEnding.GIVEN_UP: translatable("You ended the run"),
    RunEnding.FINISHED: translatable("Every table cleared"),
    RunEnding.STEPS: translatable("A run can have no more steps"),
}
_REWARDS = {  # by whether the run has a clock, and whether another table follows
    (True, True): translatable("Score {points} for {seconds} s and all your redeals back."),
    (True, False): translatable("Score {points} for {seconds} s."),
    (False, True): translatable("Score {points} for all your redeals back."),
}
_DATE = re.compile(r"20\d\d(0[1-9]|1[0-2])[0-3]\d")


def run_name(run_number: int, timed: bool, level: int | None) -> str:
    """Name a run. One whose number is a date, at the daily's level, is that day's run."""
    if not timed:
        return tr("Practice run {number}", number=run_number)
    if _DATE.fullmatch(str(run_number)) and level in (None, NEWEST.daily_level):
        return tr("Daily run {number}", number=run_number)
    return tr("Run {number}", number=run_number)


def full_name(run: Run) -> str:
    """Name a run with its level."""
    return " · ".join(filter(None, [run_name(run.number, run.timed, run.level), level_name(run.level)]))


def edition_name(edition: int) -> str:
    """Name an edition that is no longer the newest, or else just the arcade."""
    return {1: tr("First edition"), 2: tr("Second edition")}.get(edition, tr("Arcade"))


def stage_name(stage: int, last_stage: int) -> str:
    return tr("Table {stage} of {stages}", stage=stage, stages=last_stage)


def saved_stage(run: RunSummary) -> str:
    """Name the level and the stage that a run in the store has reached."""
    stage = stage_name(run.stage, EDITIONS[run.edition].last_stage(run.level))
    return " · ".join(filter(None, [level_name(run.level), stage]))


def level_name(level: int | None) -> str:
    """Return "Level 3", or nothing for a run of an edition with no levels."""
    return tr("Level {level}", level=level) if level else ""


def target(run: Run) -> str:
    """Name this table's target, if it has one, or say that it is met."""
    asked = tr("Target {points}", points=number(run.target)) if run.target else ""
    return tr("Target met") if run.table.met_target else asked


def target_offer(run: Run) -> str:
    """Say what meeting this table's target would earn, if anything."""
    text = _REWARDS.get((run.timed, run.stage < run.last_stage), "") if run.target else ""
    return tr(text, points=number(run.target), seconds=run.tuning.target_seconds)


def redeal_label(run: Run) -> str:
    """Label the redeal's button with the redeals left, and any seconds that one costs."""
    if run.timed and run.tuning.redeal_seconds:
        return tr("Redeal ({left}) −{seconds} s", left=run.redeals_left, seconds=run.tuning.redeal_seconds)
    return tr("Redeal ({left})", left=run.redeals_left)


def redeal_cost(run: Run) -> str:
    """Say what else a redeal would cost now."""
    bonus, after = (run.tuning.clear_bonus(run.stage, run.table.redeals + more) for more in (0, 1))
    breaks_combo, lost = run.combo and "redeal" not in run.tuning.spares_combo, number(bonus - after)
    if run.tuning.first_round_factor > 1 and not run.table.redeals:
        return (
            tr("A redeal costs your combo, and cards then pay half.")
            if breaks_combo
            else tr("After a redeal, cards pay half.")
        )
    if breaks_combo and bonus > after:
        return tr("A redeal costs your combo and {points} bonus points.", points=lost)
    if bonus > after:
        return tr("A redeal costs {points} bonus points.", points=lost)
    return tr("A redeal breaks the combo.") if breaks_combo else ""


def goal(run: Run) -> str:
    return tr("Build each row from 2 to {rank} in one suit.", rank=rank_name(run.game.board.shape.top))


def ending(run: Run) -> str:
    return tr(_ENDINGS[run.ending]) if run.ending else ""


def tally_lines(tally: Tally) -> list[tuple[str, int]]:
    """Name each source of a cleared table's points. Together they come to `tally.points`."""
    redeals = trn("{n} redeal used", "{n} redeals used", tally.redeals)
    lines = [
        (tr("Points for cards"), tally.card_points),
        (redeals if tally.redeals else tr("No redeal used"), tally.bonus),
        (tr("Time to spare"), tally.spare_points + tally.clock_bonus),
    ]
    return [line for line in lines if line[1]]


def points(count: int) -> str:
    return trn("{n} point", "{n} points", count)


def decimal(value: float, places: int = 1) -> str:
    """Write a number to at most so many decimal places."""
    whole, _, fraction = f"{round(value, places):g}".partition(".")
    return tr("{whole}.{fraction}", whole=whole, fraction=fraction) if fraction else whole


def short_number(count: int) -> str:
    return tr("{millions}M", millions=decimal(count / 10**6)) if count >= 10**6 else number(count)


def seconds_left(seconds: int) -> str:
    return trn("{n} second left", "{n} seconds left", seconds)


def cleared(tally: Tally) -> str:
    return tr("Table {stage} cleared, for {points} points.", stage=tally.stage, points=number(tally.points))


def earned(earnings: Earnings) -> list[str]:
    """Say what a step paid, and the perks that had a part in it."""
    total = sum(paid.points for paid in earnings.cards) + earnings.clock_bonus
    names = ", ".join(map(perks.name, dict.fromkeys([*earnings.helped, *earnings.shares])))
    said = [
        points(total) if earnings.cards else "",
        names,
        tr("Target met") if earnings.met_target else "",
        cleared(earnings.tally) if earnings.tally else "",
    ]
    return list(filter(None, said))


def held(run: Run, perk: Perk) -> str:
    """Name a perk that is held, with a power's uses."""
    if not perk.power:
        return perks.name(perk, run.rank(perk))
    return trn(
        "{perk}, {n} use left", "{perk}, {n} uses left", run.table.uses_left(perk), perk=perks.name(perk)
    )


def explained(modifier: Modifier, rank: int = 1) -> str:
    """Name a perk, a twist or a level, and say what it does."""
    return tr("{perk}: {what}", perk=perks.name(modifier, rank), what=perks.sentence(modifier, rank))


def hint_with_powers(advice: Advice, use: Use | None) -> str:
    """Word advice that is no win. While a power is left, a table is never said to be lost."""
    if use:
        card, cell = card_name(use.move.card), spoken.place(use.move.cell)
        return tr("Use {perk} to take the {card} to {cell}.", perk=perks.name(use.perk), card=card, cell=cell)
    if advice.line:
        move = tr("Move the {card}.", card=card_name(advice.line[0].card))
        return " ".join([move, tr("No win was found without a power.")])
    way_on = tr("Time to redeal.") if advice.step else tr("Undo to try another way.")
    return " ".join([tr("No good move was found, nor a good use of a power."), way_on])


def dead_end(run: Run, has_power: bool) -> str:
    """Say that no move is left, and name the ways out."""
    if run.redeals_left and has_power:
        return tr("No move is left. Use a power, or redeal.")
    if run.redeals_left:
        return tr("No move is left. Redeal, or undo.")
    if has_power:
        return tr("No move and no redeal is left, but a power may still save you.")
    return tr("No move and no redeal is left. Undo to try another way, or end the run.")


def lead(points: int) -> str:
    if points > 0:
        return tr("{points} ahead", points=number(points))
    return tr("{points} behind", points=number(-points)) if points else tr("Tied with your rival")


def rival(race: Race) -> str:
    standing = race.standing
    values = {"stage": standing.stage, "points": number(standing.score)}
    if race.rival_is_out:
        return tr("Your rival ended on table {stage} with {points} points", **values)
    return tr("Your rival is on table {stage} with {points} points", **values)


def race_result(run: Run, rival: Run) -> str:
    if run.score > rival.score:
        return tr("You beat your rival by {points}", points=number(run.score - rival.score))
    if run.score < rival.score:
        return tr("{points} short of your rival", points=number(rival.score - run.score))
    return tr("Tied with your rival")


def ranking(run: Run, top: list[RunSummary], place: int | None) -> str:
    """Say how a finished run compares with the top ten, in which it has that place or none."""
    if not run.timed:
        return tr("Practice stays out of the top ten.")
    if place == 1 or not top:
        return tr("New high score!") if top else ""
    if len(top) == TOP_PLACES and run.score < top[-1].score:
        return tr("{points} short of the top ten", points=number(top[-1].score - run.score))
    short = top[0].score - run.score
    gap = tr("{points} short of your best", points=number(short)) if short else tr("As good as your best")
    return f"{tr('Place {n}', n=place)} · {gap}" if place else gap


def summary(run: Run, clock: float | None, race: Race | None) -> str:
    """Say how the run stands, for someone who cannot see its header."""
    parts = [
        level_name(run.level),
        stage_name(run.stage, run.last_stage),
        explained(run.twist).rstrip(".") if run.twist else "",
        points(run.score),
        tr("{points} on this table", points=points(run.table_points[-1])) if run.target else "",
        target(run) if run.table.met_target else target_offer(run).rstrip(".") or target(run),
        trn("{n} redeal left", "{n} redeals left", run.redeals_left),
        tr("Points times {multiplier}", multiplier=run.multiplier),
    ]
    if clock is not None:
        parts.append(seconds_left(int(clock)))
    if race:
        parts += [rival(race), lead(race.lead)]
    return ". ".join([*filter(None, parts), *(held(run, perk) for perk in run.perks), goal(run)])


def boast(run: Run) -> str:
    """Return the lines that open a copied run."""
    reach = ending(run) if run.ending is RunEnding.FINISHED else stage_name(run.stage, run.last_stage)
    lines = [" · ".join(filter(None, [tr("Gaps arcade"), level_name(run.level), points(run.score), reach]))]
    if run.perks:
        lines.append(" + ".join(perks.name(perk, run.rank(perk)) for perk in run.perks))
    return "\n".join([*lines, tr("Paste this into Gaps to race me.")])
