"""An arcade run as versioned text that can be pasted into a message. See docs/formats.md."""

import re
from collections.abc import Iterator, Sequence

from gaps.core.arcade.clock import LATEST_TIME
from gaps.core.arcade.edition import EDITIONS
from gaps.core.arcade.run import MOST_STEPS, Run
from gaps.core.arcade.stages import parse_run_number
from gaps.core.arcade.steps import RunStep, parse_run_step
from gaps.core.errors import NotationError, located, quoted
from gaps.core.notation.message import Section

MOST_RUNS = 1_000  # in one text
MOST_STEPS_IN_ALL = 50_000

# A comma parts two words, unless it has only digits on both sides: no time follows a time, so that is 1,5.
_WORD = re.compile(r"[0-9]+,[0-9]+(?![^\s,;])|[^\s,;]+")
_TIME = re.compile(r"(?:[0-9]+(?:[.,][0-9]*)?|\.[0-9]+)(?:e[-+]?[0-9]+)?", re.IGNORECASE)


def write_run(run: Run) -> str:
    fields = [f"level: {run.level}"] * bool(run.level) + ["clock: off"] * (not run.timed)
    steps = (f"{time} {step}" for time, step in run.steps)
    return "\n".join([f"Gaps run {run.edition.number}", f"run: {run.number}", *fields, "steps:", *steps, ""])


def check_sizes(runs: Sequence[Section]) -> None:
    """Refuse more runs or steps than one text may have, before any is played."""
    if len(runs) > MOST_RUNS:
        raise NotationError(f"line {runs[MOST_RUNS].first}: the most is {MOST_RUNS:,} runs at a time")
    in_all = 0
    for run in runs:
        steps = len(_WORD.findall(run.text_of("steps"))) // 2
        in_all += steps
        if steps > MOST_STEPS or in_all > MOST_STEPS_IN_ALL:
            most = (
                f"{MOST_STEPS:,} steps in a run"
                if steps > MOST_STEPS
                else f"{MOST_STEPS_IN_ALL:,} steps at a time"
            )
            raise NotationError(f"{run.place_of('steps')}: the most is {most}")


def read_run(written: Section) -> Run:
    """Replay a run."""
    written.check_version(list(EDITIONS))
    with located(written.place_of("run")):
        if "run" not in written.fields:
            raise NotationError("the run needs its number, as in 'run: 20261225'")
        number = parse_run_number(written.text_of("run"))
    clock = written.text_of("clock").lower() if "clock" in written.fields else "on"
    if clock not in ("on", "off"):
        raise NotationError(f"{written.place_of('clock')}: the clock is on or off, not {quoted(clock)}")
    edition = EDITIONS[int(written.version)]
    with located(written.place_of("level")):
        if edition.levels and "level" not in written.fields:
            raise NotationError("the run needs its level, as in 'level: 1'")
        level = edition.parse_level(written.text_of("level")) if "level" in written.fields else None
    run = Run(number, clock == "on", edition, level)
    for line, time, step in _steps(written):
        with located(f"line {line}"):
            run.take(time, step)
    return run


def _steps(written: Section) -> Iterator[tuple[int, float, RunStep]]:
    """Yield each step with its line and its time."""
    words = (
        (line.number, word) for line in written.fields.get("steps", ()) for word in _WORD.findall(line.text)
    )
    latest = 0.0
    for line, word in words:
        with located(f"line {line}"):
            if (time := _time(word)) < latest:
                raise NotationError(f"times never go down, and {time} comes after {latest}")
            _, step = next(words, (line, ""))
            if not step or _TIME.fullmatch(step):
                raise NotationError(f"the time {quoted(word)} has no step after it")
            parsed = parse_run_step(step)
        yield line, (latest := time), parsed


def _time(text: str) -> float:
    if not _TIME.fullmatch(text) or (time := float(text.replace(",", "."))) > LATEST_TIME:
        raise NotationError(
            f"{quoted(text)} is not a time; a step starts with its seconds, 0 to {LATEST_TIME:,},"
            " as in 1.5 3S-a2"
        )
    return time
