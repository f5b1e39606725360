"""The window's side of the hint key. Nothing here waits, and nothing here imports numpy."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable
from dataclasses import dataclass
from itertools import count
from time import perf_counter
from typing import TYPE_CHECKING

from gaps.core.moves import Move
from gaps.core.position import Position
from gaps.solver.advice import (
    FIRST_ANSWER_SECONDS,
    WIN_WORTH,
    Advice,
    Ending,
    Explained,
    Plan,
    Retraced,
    Verdict,
)
from gaps.solver.client.notebook import Notebook
from gaps.solver.client.requests import Advise, Job, Reply, Request

if TYPE_CHECKING:
    from gaps.solver.client.worker import BlockingWorker, Worker

_JUDGE = Advise(proof_share=0.6)
_MOST_ATTEMPTS = 3
_REST_SECONDS = 30.0
_SPENT_POSITIONS = 200
_GROWTH = 3  # of the budget, while a hint that does not win is on screen
_LONGEST_SECONDS = 135  # or a player who walked away would leave a core busy


@dataclass(eq=False)
class Inquiry:
    """One spell of thought about one position."""

    number: int
    position: Position
    seconds: float
    is_for_hint: bool
    plan: Plan | None = None  # the best so far
    proof: Retraced | Explained | None = None
    is_open: bool = True
    is_finished: bool = False  # it had all the time it needed, and was not dropped for something else


def _start_process() -> Worker:
    # Not at the top: multiprocessing takes long enough to import to delay the first frame.
    from gaps.solver.client.worker import Worker

    return Worker()


class Hints:
    """Advice about the position that the player is at, thought out in another process."""

    def __init__(
        self, seconds: float = 5.0, start_worker: Callable[[], Worker | BlockingWorker] = _start_process
    ) -> None:
        self.failed = False  # the last ask could not be answered
        self.idle_task: Callable[[], None] | None = None  # is called on each poll at which the worker is free
        self._seconds = seconds
        self._start_worker = start_worker
        self._worker: Worker | BlockingWorker | None = None
        self._position: Position | None = None
        self._notebook = Notebook()
        self._inquiry: Inquiry | None = None
        self._numbers = count()
        self._spent: deque[Inquiry] = deque(maxlen=_SPENT_POSITIONS)
        self._spent_here = 0.0  # the longest budget that this position has had
        self._answer_due = 0.0
        self._held: Plan | None = None
        self._asked = False
        self._failures = 0
        self._last_failure = 0.0

    @property
    def advice(self) -> Advice | None:
        return self._notebook.advice(self._position) if self._position else None

    @property
    def is_busy(self) -> bool:
        """Whether the worker is, with this position or any other."""
        return self._inquiry is not None

    @property
    def thinking(self) -> bool:
        """Whether it is busy with something that may show. An idle task does not keep the window awake."""
        return self._is_seeking_hint or (self.is_busy and not self.idle_task)

    @property
    def is_resting(self) -> bool:
        """Whether the worker has failed so often that it is left alone for a while."""
        return self._failures >= _MOST_ATTEMPTS and perf_counter() < self._last_failure + _REST_SECONDS

    def look_at(self, position: Position | None) -> None:
        """Say where the player is, or that they have left. Thinking about where they were stops."""
        if not position:
            self.idle_task = None
        if position is self._position or position == self._position:
            return
        if position:
            self._notebook.visit(position, coming_from=self._position)
        self._position, self._held = position, None
        self._spent_here = max(
            (spent.seconds for spent in self._spent if spent.position == position), default=0
        )
        self._asked = self.failed = False
        if self._is_seeking_hint:
            self._cancel()

    def think(self) -> None:
        """Think about the position in the background, unless that would add nothing."""
        position = self._position
        if not position or self._is_seeking_hint or self.is_resting or self._notebook.is_settled(position):
            return
        seconds = self._seconds
        if self._spent_here and (advice := self.advice):
            seconds = _GROWTH * self._spent_here
            if not self._asked or advice.is_settled or seconds > _LONGEST_SECONDS:
                return
        self._answer_due = perf_counter() + FIRST_ANSWER_SECONDS
        self._inquire(position, seconds, Advise(), is_for_hint=True)

    def ask(self) -> None:
        """The player wants a hint: `advice` or `failed` follows. A worker that failed gets another chance.

        Until a verdict, a move or `withdraw`, each search that ends starts a longer one, up to a limit.
        """
        self._asked, self.failed = True, False
        self._failures = min(self._failures, _MOST_ATTEMPTS - 1)
        self.think()

    def withdraw(self) -> None:
        """The hint is no longer on screen."""
        self._asked = self.failed = False
        if self._is_seeking_hint and self._spent_here:
            self._cancel()

    def examine(
        self, position: Position, seconds: float, job: Job = _JUDGE, *, urgent: bool = False
    ) -> Inquiry | None:
        """Think about any position if the worker is free; if `urgent`, unless a hint is being asked for."""
        is_busy = self._asked and self._is_seeking_hint if urgent else self.is_busy
        if is_busy or self.is_resting:
            return None
        return self._inquire(position, seconds, job, is_for_hint=False)

    def poll(self) -> None:
        """Take in what the worker has found. Call this every frame."""
        try:
            while self._worker and (reply := self._worker.receive()):
                self._take(reply)
        except (OSError, EOFError):
            self._recover()
        if perf_counter() >= self._answer_due:
            self._release_held()
        if self.idle_task and not self.is_busy:
            self.idle_task()

    def verdict(self, position: Position) -> Verdict:
        """What is known so far, about this position or any other."""
        return self._notebook.verdict(position)

    def advice_at(self, position: Position) -> Advice | None:
        return self._notebook.advice(position)

    def note_win(self, position: Position, line: tuple[Move, ...]) -> None:
        """Take in a win that was worked out elsewhere, so that no hint contradicts it."""
        self._notebook.record(position, Plan(Advice(Verdict.WINNABLE, line, Ending.WIN), WIN_WORTH))

    def note_loss(self, position: Position) -> None:
        """Take in a proof that was worked out elsewhere."""
        self._notebook.mark_lost(position)

    def close(self) -> None:
        self._end_inquiry()
        if self._worker:
            self._worker.close()
        self._worker = None

    @property
    def _is_seeking_hint(self) -> bool:
        return bool(self._inquiry and self._inquiry.is_for_hint)

    def _take(self, reply: Reply) -> None:
        inquiry = self._inquiry
        if not inquiry or reply.number != inquiry.number:
            return
        if not reply.plan:
            inquiry.proof = reply.proof
            self._finish(inquiry)
            return
        inquiry.plan = reply.plan
        if reply.plan.advice.is_settled and (inquiry.is_for_hint or reply.plan.advice.ending is Ending.WIN):
            self._notebook.record(inquiry.position, reply.plan)
        elif reply.plan.advice.is_settled:  # its line was not chosen with care, so it makes no hint
            self.note_loss(inquiry.position)
        elif inquiry.is_for_hint:
            self._held = reply.plan

    def _finish(self, inquiry: Inquiry) -> None:
        inquiry.is_finished, self._failures = True, 0
        self._end_inquiry()
        if inquiry.is_for_hint:
            self._spent.append(inquiry)
            self._spent_here = inquiry.seconds
            if self._asked:
                self.think()

    def _release_held(self) -> None:
        if self._held and self._position:
            self._notebook.record(self._position, self._held)
        self._held = None

    def _end_inquiry(self) -> None:
        self._release_held()
        if self._inquiry:
            self._inquiry.is_open = False
        self._inquiry = None

    def _cancel(self) -> None:
        self._end_inquiry()
        try:
            if self._worker:
                self._worker.send(None)
        except OSError:
            self._recover()

    def _inquire(self, position: Position, seconds: float, job: Job, *, is_for_hint: bool) -> Inquiry:
        """Whatever the worker was doing is dropped."""
        self._end_inquiry()
        inquiry = self._inquiry = Inquiry(next(self._numbers), position, seconds, is_for_hint)
        try:
            self._worker = self._worker or self._start_worker()
            self._worker.send(Request(inquiry.number, position, seconds, job))
        except OSError:
            self._recover()
        return inquiry

    def _recover(self) -> None:
        """The worker died or did not start. Try a new one, but not for ever."""
        was_seeking_hint = self._is_seeking_hint
        self.close()
        self._failures += 1
        self._last_failure = perf_counter()
        if was_seeking_hint:
            self.think()
        self.failed = self._asked and not (self.thinking or self.advice)
