"""What the worker can be asked, and how it answers."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from time import perf_counter
from typing import NamedTuple

from gaps.core.moves import Move
from gaps.core.position import Position
from gaps.solver.advice import Explained, Plan, Retraced
from gaps.solver.tidy import to_the_point


class Advise(NamedTuple):
    proof_share: float | None = None  # of the time, if only the verdict is wanted


class Retrace(NamedTuple):
    played: tuple[Move, ...]  # from the position


class Explain(NamedTuple):
    mistake: Move
    win: tuple[Move, ...]  # that it missed


Job = Advise | Retrace | Explain


class Request(NamedTuple):
    number: int
    position: Position
    seconds: float
    job: Job


class Reply(NamedTuple):
    """A better plan for a request. With no plan, the end of that request, whether finished or cancelled."""

    number: int
    plan: Plan | None
    proof: Retraced | Explained | None = None


def replies(request: Request, cancelled: Callable[[], bool]) -> Iterator[Reply]:
    # Not at the top: the window imports this file too, and has no use for numpy.
    from gaps.solver.search.adviser import plans
    from gaps.solver.search.proofs import obstacle, retrace

    number, position, seconds, job = request
    deadline = perf_counter() + seconds

    def should_stop() -> bool:
        return perf_counter() >= deadline or cancelled()

    if isinstance(job, Retrace):
        yield Reply(number, None, retrace(position, job.played, should_stop))
    elif isinstance(job, Explain):
        win = to_the_point(position, job.win, job.mistake)
        yield Reply(number, None, Explained(win, obstacle(position, job.mistake, win, should_stop)))
    else:
        for plan in plans(position, seconds, cancelled, proof_share=job.proof_share):
            yield Reply(number, plan)
        yield Reply(number, None)
