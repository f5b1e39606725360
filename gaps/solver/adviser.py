"""Spends a time budget on ever wider searches. It is given a position, so it cannot see a shuffle coming."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from time import monotonic

from gaps.core.position import Position
from gaps.solver.advice import Advice, Plan, Verdict
from gaps.solver.beam import Finding, search
from gaps.solver.goal import WIN_WORTH, ending_of
from gaps.solver.tidy import tidied

FIRST_WIDTH, GROWTH = 100, 4
_WIDEST = 60_000  # bounds the memory


def advise(position: Position, seconds: float) -> Advice:
    """The best advice found in that time. It comes sooner if the verdict is settled."""
    *_, plan = plans(position, seconds)
    return plan.advice


def solve(position: Position, seconds: float) -> Advice:
    """Whether this round can be won, with the line if it can."""
    return advise(position, seconds)


def plans(
    position: Position, seconds: float, cancelled: Callable[[], bool] = lambda: False
) -> Iterator[Plan]:
    """At least one plan, and each better than the one before."""
    best: Plan | None = None
    for finding, verdict in _findings(position, monotonic() + seconds, cancelled):
        if best is None or finding.worth > best.worth or verdict is not Verdict.UNKNOWN:
            best = Plan(
                Advice(verdict, tidied(position, finding.line), ending_of(finding.worth)), finding.worth
            )
            yield best
        if best.advice.is_settled:
            return


def _findings(
    position: Position, deadline: float, cancelled: Callable[[], bool]
) -> Iterator[tuple[Finding, Verdict]]:
    def should_stop() -> bool:
        return monotonic() >= deadline or cancelled()

    width = FIRST_WIDTH
    while True:
        started = monotonic()
        # The first search ignores the clock: it is brief, and half a line would be bad advice.
        finding = search(position, width, cancelled if width == FIRST_WIDTH else should_stop)
        took = monotonic() - started
        yield finding, _verdict(finding)
        if finding.is_complete:
            proof = search(position, _WIDEST, should_stop, exact=True)
            yield proof, Verdict.UNWINNABLE if proof.is_complete else _verdict(proof)
        if width == FIRST_WIDTH:
            settled = search(position, width, cancelled, settle=True)
            yield settled, _verdict(settled)
        if should_stop() or width == _WIDEST:
            return
        affordable = width * (deadline - monotonic()) / max(took, 1e-3)
        width = min(
            _WIDEST, max(width + 1, int(affordable) if affordable < width * GROWTH * 2.5 else width * GROWTH)
        )


def _verdict(finding: Finding) -> Verdict:
    return Verdict.WINNABLE if finding.worth == WIN_WORTH else Verdict.UNKNOWN
