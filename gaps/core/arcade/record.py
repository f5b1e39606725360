"""An arcade run as versioned text that can be pasted into a message. See docs/arcade.md."""

from __future__ import annotations

import re
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from gaps.core.arcade.clock import LATEST_TIME
from gaps.core.arcade.edition import EDITIONS, Edition
from gaps.core.arcade.run import MOST_STEPS, Run
from gaps.core.arcade.stages import parse_run_number
from gaps.core.arcade.steps import RunStep, parse_run_step
from gaps.core.errors import NotationError, located, quoted
from gaps.core.notation.text import Line

MOST_RUNS = 1_000  # in one text
MOST_STEPS_IN_ALL = 50_000

_HEADING = re.compile(r"\s*gaps\s+run\s+v?([0-9]+)\s*", re.IGNORECASE)
_FIELD = re.compile(r"\b(run|clock|steps) ?:", re.IGNORECASE | re.ASCII)
# A comma parts two words, unless it has only digits on both sides: no time follows a time, so that is 1,5.
_WORD = re.compile(r"[0-9]+,[0-9]+(?![^\s,;])|[^\s,;:]*:|[^\s,;:]+")
_TIME = re.compile(r"(?:[0-9]+(?:[.,][0-9]*)?|\.[0-9]+)(?:e[-+]?[0-9]+)?", re.IGNORECASE)
_VERSIONS = {str(number): edition for number, edition in EDITIONS.items()}
_CLOCKS = {"on": True, "off": False}


class _Word(NamedTuple):
    line: int
    text: str


class _Written(NamedTuple):
    """A run that is well formed, but not yet played."""

    number: int
    timed: bool
    edition: Edition
    steps: list[tuple[int, float, RunStep]]  # each with its line and its time


def write_run(run: Run) -> str:
    practice = [] if run.timed else ["clock: off"]
    steps = (f"{time} {step}" for time, step in run.steps)
    return "\n".join(
        [f"Gaps run {run.edition.number}", f"run: {run.number}", *practice, "steps:", *steps, ""]
    )


def read_runs(lines: Sequence[Line]) -> list[Run]:
    """Each starts with its heading, alone on a line. None is played until all are seen to be in form."""
    headings = [index for index, line in enumerate(lines) if _HEADING.fullmatch(line.text)]
    if len(headings) > MOST_RUNS:
        raise NotationError(
            f"line {lines[headings[MOST_RUNS]].number}: the most is {MOST_RUNS:,} runs at a time"
        )
    runs, steps = [], 0
    for first, end in pairwise([*headings, len(lines)]):
        runs.append(_written(lines[first:end]))
        steps += len(runs[-1].steps)
        if steps > MOST_STEPS_IN_ALL:
            raise NotationError(
                f"line {lines[first].number}: the most is {MOST_STEPS_IN_ALL:,} steps at a time"
            )
    return [_played(run) for run in runs]


def _written(lines: Sequence[Line]) -> _Written:
    edition, fields = _edition(lines[0]), _fields(lines[1:])
    if "run" not in fields:
        raise NotationError(f"line {lines[0].number}: the run needs its number, as in 'run: 20261225'")
    label, *words = fields["run"]
    with located(f"line {label.line}"):
        number = parse_run_number(" ".join(word.text for word in words))
    return _Written(number, _is_timed(fields.get("clock")), edition, _steps(fields.get("steps", [])[1:]))


def _fields(lines: Sequence[Line]) -> dict[str, list[_Word]]:
    """Each field's label, and the words up to the next. A chat box may have turned line ends into spaces."""
    fields: dict[str, list[_Word]] = {}
    current = None
    for line in lines:
        for text in _WORD.findall(_FIELD.sub(r"\1:", line.text)):
            if field := _FIELD.fullmatch(text):
                name = field[1].lower()
                if name in fields:
                    raise NotationError(f"line {line.number}: the run has '{name}:' twice")
                current = fields[name] = []
            elif current is None or text.endswith(":"):
                raise NotationError(
                    f"line {line.number}: {quoted(text)} is no part of a run,"
                    " whose fields are run, clock, steps"
                )
            current.append(_Word(line.number, text))
            if len(current) > 1 + 2 * MOST_STEPS:
                raise NotationError(f"line {line.number}: too long a run: the most is {MOST_STEPS:,} steps")
    return fields


def _edition(heading: Line) -> Edition:
    version = _HEADING.sub(r"\1", heading.text)
    if version not in _VERSIONS:
        raise NotationError(
            f"line {heading.number}: this Gaps reads runs of version {' or '.join(_VERSIONS)},"
            f" not {quoted(version)}; a newer Gaps may read it"
        )
    return _VERSIONS[version]


def _is_timed(field: Sequence[_Word] | None) -> bool:
    if field is None:
        return True
    label, *words = field
    text = " ".join(word.text for word in words)
    if text.lower() not in _CLOCKS:
        raise NotationError(f"line {label.line}: the clock is on or off, not {quoted(text)}")
    return _CLOCKS[text.lower()]


def _steps(words: Sequence[_Word]) -> list[tuple[int, float, RunStep]]:
    steps, latest, waiting = [], 0.0, iter(words)
    for word in waiting:
        with located(f"line {word.line}"):
            time = _time(word.text)
            if time < latest:
                raise NotationError(f"times never go down, and {time} comes after {latest}")
            step = next(waiting, None)
            if step is None or _TIME.fullmatch(step.text):
                raise NotationError(f"the time {quoted(word.text)} has no step after it")
        with located(f"line {step.line}"):
            steps.append((step.line, time, parse_run_step(step.text)))
        latest = time
    return steps


def _time(text: str) -> float:
    if not _TIME.fullmatch(text) or (time := float(text.replace(",", "."))) > LATEST_TIME:
        raise NotationError(
            f"{quoted(text)} is not a time; a step starts with its seconds, 0 to {LATEST_TIME:,},"
            " as in 1.5 3S-a2"
        )
    return time


def _played(written: _Written) -> Run:
    run = Run(written.number, written.timed, written.edition)
    for line, time, step in written.steps:
        with located(f"line {line}"):
            run.take(time, step)
    return run
