"""The process that thinks, so that the window never has to. Only `serve` runs in it."""

import contextlib
import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator
from math import inf
from multiprocessing import resource_tracker
from queue import SimpleQueue
from time import perf_counter
from typing import Protocol, cast

from gaps.solver.advice import CancelledError
from gaps.solver.client.jobs import Cancelled

Request = tuple[int, Callable[[Cancelled], Iterator[object]]]  # a number, and a job
Reply = tuple[int, object]  # that number, and one of the job's results or None at its end

_NICENESS = 5
_BELOW_NORMAL_PRIORITY_CLASS = 0x4000


class _Pipe(Protocol):
    """Windows and POSIX give pipes different classes."""

    def send(self, message: Reply, /) -> None: ...
    def recv(self) -> Request | None: ...


class Worker:
    """The window's handle on the process. Anything here raises OSError or EOFError if that is gone."""

    def __init__(self) -> None:
        context = multiprocessing.get_context("spawn")
        self._pipe, far_end = context.Pipe()
        self._process = context.Process(target=serve, args=(far_end,), name="gaps-hints", daemon=True)
        with far_end, _interrupts_held():
            self._process.start()

    def send(self, request: Request | None) -> None:
        """Cancel what is being thought about, and start on a request if there is one."""
        self._pipe.send(request)

    def receive(self) -> Reply | None:
        if self._pipe.poll():
            return cast(Reply, self._pipe.recv())
        # On Windows the far end stays open until the process takes it, which one that dies first never does.
        if not self._process.is_alive():
            raise EOFError
        return None

    def close(self) -> None:
        self._pipe.close()
        self._process.kill()
        self._process.join()


class BlockingWorker:
    """Thinks in this process, inside `receive`, and no later than a deadline. For the command line."""

    def __init__(self, deadline: float = inf) -> None:
        self.deadline = deadline
        self._replies: Iterator[Reply] = iter(())

    def send(self, request: Request | None) -> None:
        self._replies = _replies(request, lambda: perf_counter() >= self.deadline) if request else iter(())

    def receive(self) -> Reply | None:
        return next(self._replies, None)

    def close(self) -> None:
        self.send(None)


@contextlib.contextmanager
def _interrupts_held() -> Iterator[None]:
    """A child inherits this, which keeps Ctrl+C away from it until `serve` can ignore it."""
    if sys.platform == "win32":
        yield
    else:
        resource_tracker.ensure_running()  # starting it later would lift the hold
        before = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
        try:
            yield
        finally:
            signal.pthread_sigmask(signal.SIG_SETMASK, before)


def serve(pipe: _Pipe) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    requests: SimpleQueue[Request | None] = SimpleQueue()
    threading.Thread(target=_listen, args=(pipe, requests), daemon=True).start()
    _lower_priority()
    with contextlib.suppress(OSError):
        while True:
            if request := requests.get():
                for reply in _replies(request, cancelled=lambda: not requests.empty()):
                    pipe.send(reply)


def _replies(request: Request, cancelled: Cancelled) -> Iterator[Reply]:
    number, job = request
    with contextlib.suppress(CancelledError):
        yield from ((number, result) for result in job(cancelled))
    yield number, None


def _listen(pipe: _Pipe, requests: SimpleQueue[Request | None]) -> None:
    """However the window ends, the system closes its end of the pipe, and that ends this process."""
    try:
        while True:
            requests.put(pipe.recv())
    finally:
        os._exit(0)


def _lower_priority() -> None:
    if sys.platform == "win32":
        import ctypes

        this_process = ctypes.c_void_p(-1)
        ctypes.windll.kernel32.SetPriorityClass(this_process, _BELOW_NORMAL_PRIORITY_CLASS)
    else:
        with contextlib.suppress(OSError):
            os.nice(_NICENESS)
