"""The window's side of the hint key. Nothing here waits, and nothing here imports numpy."""

from __future__ import annotations

from collections import deque
from time import perf_counter
from typing import TYPE_CHECKING

from gaps.core.position import Position
from gaps.solver.advice import FIRST_ANSWER_SECONDS, Advice, Plan, Verdict
from gaps.solver.client.notebook import Notebook

if TYPE_CHECKING:
    from gaps.solver.client.worker import Reply, Worker

_MOST_ATTEMPTS = 3
_REST_SECONDS = 30.0
_SPENT_POSITIONS = 200
_EXAMINING_SHARE = 0.2  # of the budget, since a look back examines several positions


class Hints:
    """Advice about the position that the player is at, thought out in another process."""

    def __init__(self, seconds: float = 5.0) -> None:
        self.advice: Advice | None = None
        self.failed = False  # the last ask could not be answered
        self._seconds = seconds
        self._position: Position | None = None
        self._subject: Position | None = None  # what the worker is thinking about
        self._notebook = Notebook()
        self._spent: deque[Position] = deque(maxlen=_SPENT_POSITIONS)
        self._examined: deque[Position] = deque(maxlen=_SPENT_POSITIONS)
        self._worker: Worker | None = None
        self._open_requests = 0
        self._answer_due = 0.0
        self._held: Plan | None = None
        self._asked = False
        self._failures = 0
        self._last_failure = 0.0

    @property
    def thinking(self) -> bool:
        return self._subject is not None

    def look_at(self, position: Position | None) -> None:
        """Say where the player is. Thinking about any other position stops."""
        if position is self._position or position == self._position:
            return
        if position:
            self._notebook.visit(position, coming_from=self._position)
        self._position, self._held = position, None
        self.advice = self._notebook.advice(position) if position else None
        self._asked = self.failed = False
        if self.thinking:
            self._think_about(None)

    def think(self) -> None:
        """Think about the position in the background, unless that would add nothing."""
        position = self._position
        if not position or self._subject is position or self._notebook.is_settled(position):
            return
        if position in self._spent and self.advice:
            return
        if not self._is_resting():
            self._answer_due = perf_counter() + FIRST_ANSWER_SECONDS
            self._think_about(position)

    def examine(self, other: Position) -> None:
        """If the worker is free, seek a verdict on a position that the player is not at."""
        if not (self.thinking or self._is_resting()):
            self._think_about(other)

    def is_examined(self, position: Position) -> bool:
        return self.verdict(position) is not Verdict.UNKNOWN or position in self._examined

    def ask(self) -> None:
        """The player wants a hint: `advice` or `failed` follows. A worker that failed gets another chance."""
        self._asked, self.failed = True, False
        self._failures = min(self._failures, _MOST_ATTEMPTS - 1)
        self.think()

    def poll(self) -> None:
        """Take in what the worker has found. Call this every frame."""
        if not (self._worker and self._open_requests):
            return
        try:
            while reply := self._worker.receive():
                self._take(reply)
        except (OSError, EOFError):
            self._recover()
        self._update_advice()

    def verdict(self, position: Position) -> Verdict:
        """What is known so far, about this position or any other."""
        return self._notebook.verdict(position)

    def close(self) -> None:
        if self._worker:
            self._worker.close()
        self._worker, self._open_requests, self._subject = None, 0, None

    def _is_resting(self) -> bool:
        return self._failures >= _MOST_ATTEMPTS and perf_counter() < self._last_failure + _REST_SECONDS

    def _take(self, reply: Reply) -> None:
        # Requests end in the order they were made, and all but the last were cancelled.
        is_current = self.thinking and self._open_requests == 1
        is_here = self._subject is self._position
        if not reply.plan:
            self._open_requests -= 1
            if is_current:
                self._subject, self._failures = None, 0
                self._examined.append(reply.position)
                if is_here:
                    self._spent.append(reply.position)
        elif reply.plan.advice.is_settled:
            self._notebook.record(reply.position, reply.plan)
        elif is_current and is_here:
            self._held = reply.plan

    def _update_advice(self) -> None:
        if not self._position:
            return
        if self._held and (not self.thinking or perf_counter() >= self._answer_due):
            self._notebook.record(self._position, self._held)
            self._held = None
        self.advice = self._notebook.advice(self._position)

    def _think_about(self, subject: Position | None) -> None:
        """Whatever the worker was doing is cancelled."""
        # Not at the top: multiprocessing takes long enough to import to delay the first frame.
        from gaps.solver.client.worker import Request, Worker

        self._subject = subject
        seconds = self._seconds * (1 if subject is self._position else _EXAMINING_SHARE)
        request = Request(subject, seconds) if subject else None
        try:
            self._worker = self._worker or Worker()
            self._worker.send(request)
            self._open_requests += request is not None
        except OSError:
            self._recover()

    def _recover(self) -> None:
        """The worker died or did not start. Try a new one, but not for ever."""
        was_thinking = self.thinking and self._subject is self._position
        self.close()
        self._failures += 1
        self._last_failure = perf_counter()
        if was_thinking:
            self.think()
        self._update_advice()
        self.failed = self._asked and not (self.thinking or self.advice)
