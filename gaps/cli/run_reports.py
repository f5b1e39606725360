"""An arcade run, as text for a person and as one line of JSON."""

import json

from gaps.cli.reports import table_keys, table_text
from gaps.core.arcade.run import Run
from gaps.core.arcade.steps import RunEnding
from gaps.core.position import Status

_ENDINGS = {
    RunEnding.FINISHED: "every table cleared",
    RunEnding.CLOCK: "ended by the clock",
    RunEnding.GIVEN_UP: "given up",
    RunEnding.STUCK: "ended with no move and no redeal",
    RunEnding.STEPS: "ended at the most steps that a run may have",
}


def run_text(run: Run) -> str:
    status = Status.WON if run.ending is RunEnding.FINISHED else _status(run)
    clock = f"{run.clock:.1f} s on the clock" if run.timed else "no clock"
    start = f"run {run.number}, stage {run.stage}" + (" since its last power" if run.table.used else "")
    lines = [
        table_text(run.game, start, status),
        f"# score {run.score}, {clock}" + (f", {_ENDINGS[run.ending]}" if run.ending else ""),
    ]
    if run.level:
        lines.append(
            f"# level {run.level} of {len(run.edition.levels)}, twist {run.twist or 'none'},"
            f" {run.table_points[-1]} of the target's {run.target} points"
        )
    if run.perks:
        lines.append(f"# perks: {', '.join(perk.id + '+' * (run.rank(perk) - 1) for perk in run.perks)}")
    if run.offer:
        lines.append(f"# on offer: {', '.join(perk.id for perk in run.offer)}")
    return "\n".join(lines)


def run_json(run: Run) -> str:
    return json.dumps(
        table_keys(run.game, _status(run))
        | {
            "stage": run.stage,
            "score": run.score,
            "clock": round(run.clock, 3) if run.timed else None,
            "edition": run.edition.number,
            "ending": run.ending,
            "offer": [perk.id for perk in run.offer],
            "perks": [perk.id for perk in run.perks],
            "ranks": [run.rank(perk) for perk in run.perks],
            "level": run.level or 1,
            "levels": len(run.edition.levels) or 1,
            "twist": run.twist and run.twist.id,
            "target": run.target or None,
        }
    )


def _status(run: Run) -> Status:
    """Return the table's status. A run that is over counts as lost, even if it cleared its last table."""
    if run.is_over:
        return Status.LOST
    return Status.STUCK if run.is_stuck else run.game.position.status
