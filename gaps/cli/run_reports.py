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
    table = table_text(run.game, f"run {run.number}, stage {run.stage}", _status(run))
    clock = f"{run.clock:.1f} s on the clock" if run.timed else "no clock"
    return f"{table}\n# score {run.score}, {clock}" + (f", {_ENDINGS[run.ending]}" if run.ending else "")


def run_json(run: Run) -> str:
    clock = round(run.clock, 3) if run.timed else None
    return json.dumps(
        table_keys(run.game, _status(run)) | {"stage": run.stage, "score": run.score, "clock": clock}
    )


def _status(run: Run) -> Status:
    """Every run ends, so one that has cleared its last table is over like any other."""
    return Status.LOST if run.is_over else run.game.position.status
