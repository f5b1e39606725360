"""The window's side of the solver. Nothing here waits, and nothing here imports numpy."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from time import perf_counter
from typing import TYPE_CHECKING, Any, Generic, TypeVar

from gaps.core.moves import Move, Step
from gaps.core.position import Position
from gaps.solver.advice import FIRST_ANSWER_SECONDS, WIN_WORTH, Advice, Ending, Hint, Plan, Verdict
from gaps.solver.client import jobs
from gaps.solver.client.notebook import Notebook

if TYPE_CHECKING:
    from gaps.solver.client.worker import BlockingWorker, Worker

_Result = TypeVar("_Result")
_MOST_ATTEMPTS = 3
_REST_SECONDS = 30.0
_GROWTH = 3  # of the budget, while a hint that does not win is on screen
_LONGEST_SECONDS = 135  # or a player who walked away would leave a core busy


@dataclass(eq=False)
class Job(Generic[_Result]):
    """Work for the worker, and its best result so far. One that is interrupted starts again later."""

    run: Callable[[jobs.Cancelled], Iterator[_Result]]
    result: _Result | None = None
    is_done: bool = False
    results: int = 0  # how many it has had


def _start_process() -> Worker:
    # Not at the top: multiprocessing takes long enough to import to delay the first frame.
    from gaps.solver.client.worker import Worker

    return Worker()


class Hints:
    """Runs the worker: for advice about the position that the player is at, and for any other job."""

    def __init__(
        self, seconds: float = 5.0, start_worker: Callable[[], Worker | BlockingWorker] = _start_process
    ) -> None:
        self.failed = False  # the last ask could not be answered
        self.given: dict[Position, Step | None] = {}  # the hints that the player has been shown
        self._seconds, self._start_worker = seconds, start_worker
        self._worker: Worker | BlockingWorker | None = None
        self._job: Job[Any] | None = None  # that the worker is on
        self._search: Job[Hint] | None = None  # the latest for a hint
        self._number = self._replies = 0  # of the worker's job, and how often it has answered
        self._position: Position | None = None
        self._notebook = Notebook()
        self._spent: dict[Position, float] = {}  # the longest search that each has had
        self._homes: dict[Position, dict[Move, float]] = {}  # for each whose moves have been compared
        self._budget = self._answer_due = self._last_failure = 0.0
        self._held: Plan | None = None  # does not win, and waits in case one that does turns up
        self._asked = False
        self._failures = 0

    @property
    def advice(self) -> Advice | None:
        """For where the player is. A known line is kept back while the moves are compared."""
        position = self._position
        if not position or (self._is_searching and position not in self._homes):
            return None
        return self._notebook.advice(position)

    @property
    def cards_home(self) -> dict[Move, float]:
        """How many a person ends the round with after each move from here, if that has been worked out."""
        return self._homes.get(self._position, {}) if self._position else {}

    @property
    def thinking(self) -> bool:
        """Whether the worker is busy, with a hint or anything else."""
        return self._job is not None

    @property
    def is_resting(self) -> bool:
        """Whether the worker has failed so often that it is left alone for a while."""
        return self._failures >= _MOST_ATTEMPTS and perf_counter() < self._last_failure + _REST_SECONDS

    def look_at(self, position: Position | None) -> None:
        """Say where the player is, or that they have left. Thinking about where they were stops."""
        if position is self._position or position == self._position:
            return
        if position:
            self._notebook.visit(position, coming_from=self._position)
        else:
            self.given, self._spent, self._homes = {}, {}, {}
        self._position, self._held = position, None
        self._asked = self.failed = False
        if self._is_searching:
            self._run(None)
        if position and not self._job and self._notebook.is_settled(position):
            self.think()  # it is brief, and then the next hint is ready when it is asked for

    def think(self) -> None:
        """Think about the position in the background, unless that would add nothing."""
        position, notebook = self._position, self._notebook
        if not position or self._is_searching or self.is_resting:
            return
        known, is_compared = notebook.plan(position), position in self._homes
        self._budget = _GROWTH * self._spent.get(position, 0) if known else 0
        if notebook.is_settled(position):
            # Nobody is made to wait for a worker to start, only to put a known line in a better order.
            if is_compared or not (self._worker and known and len(position.legal_moves) > 1):
                return
        elif self._budget and (
            not self._asked
            or notebook.verdict(position) is not Verdict.UNKNOWN
            or self._budget > _LONGEST_SECONDS
        ):
            return
        self._budget = self._budget or self._seconds
        self._answer_due = perf_counter() + FIRST_ANSWER_SECONDS
        self._search = Job(partial(jobs.hint, position, self._budget, None if is_compared else known))
        self._run(self._search)

    def ask(self) -> None:
        """The player wants a hint: `advice` or `failed` follows. A worker that failed gets another chance.

        Until a verdict, a move or `withdraw`, each search that ends starts a longer one, up to a limit.
        """
        self._asked, self.failed = True, False
        self._failures = min(self._failures, _MOST_ATTEMPTS - 1)
        self.think()

    def withdraw(self) -> None:
        """The hint is no longer on screen."""
        if self._asked and self._position and (advice := self.advice):
            self.given[self._position] = advice.step
        self._asked = self.failed = False
        if self._is_searching and self._position in self._spent:
            self._run(None)

    def work_on(self, *wanted: Job[Any]) -> None:
        """Put the first unfinished job before all but a hint that was asked for. Call this every frame."""
        job = next((job for job in wanted if not job.is_done), self._job)
        if job is not self._job and not (self.is_resting or (self._asked and self._is_searching)):
            self._run(job)

    def poll(self) -> None:
        """Take in what the worker has found. Call this every frame."""
        try:
            while self._worker and (reply := self._worker.receive()):
                if self._job and reply[0] == self._number:
                    self._take(self._job, reply[1])
        except (OSError, EOFError):
            self._recover()
        if perf_counter() >= self._answer_due:
            self._release_held()

    def verdict(self, position: Position) -> Verdict:
        """What is known so far, about this position or any other."""
        return self._notebook.verdict(position)

    def known_win(self, position: Position) -> tuple[Move, ...]:
        """A line that wins the round from a position, or none."""
        plan = self._notebook.plan(position)
        return plan.advice.line if plan and plan.advice.ending is Ending.WIN else ()

    def note_win(self, position: Position, line: tuple[Move, ...]) -> None:
        """Take in a win that was worked out elsewhere, so that no hint contradicts it."""
        self._notebook.record(position, Plan(Advice(Verdict.WINNABLE, line, Ending.WIN), WIN_WORTH))

    def close(self) -> None:
        self._release_held()
        if self._worker:
            self._worker.close()
        self._worker = self._job = None

    @property
    def _is_searching(self) -> bool:
        return self._job is not None and self._job is self._search

    def _take(self, job: Job[Any], result: Any) -> None:
        """Take one of a job's results, or None at its end."""
        is_search, position = self._is_searching, self._position
        self._replies += 1
        if result is None:
            job.is_done, self._job, self._failures = True, None, 0
            self._release_held()
            if is_search and position:
                self._spent[position] = self._budget
                if self._asked:
                    self.think()
        elif is_search and position:
            is_awaited = self._notebook.plan(position) and position not in self._homes
            self._held, self._homes[position] = result
            if is_awaited or result.plan.advice.is_settled:
                self._release_held()
        elif self._replies >= job.results:  # one that has started again must not go back on what it showed
            job.result, job.results = result, self._replies

    def _release_held(self) -> None:
        if self._held and self._position:
            self._notebook.record(self._position, self._held)
        self._held = None

    def _run(self, job: Job[Any] | None) -> None:
        """Drop whatever the worker was doing, and start it on a job if there is one."""
        self._release_held()
        self._job, self._number, self._replies = job, self._number + 1, 0
        try:
            self._worker = self._worker or self._start_worker()
            self._worker.send((self._number, job.run) if job else None)
        except OSError:
            self._recover()

    def _recover(self) -> None:
        """The worker died or did not start. Try a new one, but not for ever."""
        was_searching = self._is_searching
        self.close()
        self._failures += 1
        self._last_failure = perf_counter()
        if was_searching:
            self.think()
        self.failed = self._asked and not (self.thinking or self.advice)
