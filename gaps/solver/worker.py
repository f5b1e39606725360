"""The process that thinks, so that the window never has to. Only `serve` runs in it."""

from __future__ import annotations

import contextlib
import multiprocessing
import os
import signal
import sys
import threading
from queue import SimpleQueue
from typing import NamedTuple, Protocol

from gaps.core.position import Position
from gaps.solver.advice import Plan

_THREAD_LIMITS = ("OPENBLAS_NUM_THREADS", "OMP_NUM_THREADS", "MKL_NUM_THREADS", "VECLIB_MAXIMUM_THREADS")
_NICENESS = 5
_BELOW_NORMAL_PRIORITY_CLASS = 0x4000


class Request(NamedTuple):
    position: Position
    seconds: float


class Reply(NamedTuple):
    """A better plan for a position. With no plan, the end of one request, whether finished or cancelled."""

    position: Position
    plan: Plan | None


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
        with far_end:
            self._process.start()

    def send(self, request: Request | None) -> None:
        """Cancel what is being thought about, and start on a request if there is one."""
        self._pipe.send(request)

    def receive(self) -> Reply | None:
        return self._pipe.recv() if self._pipe.poll() else None

    def close(self) -> None:
        self._pipe.close()
        self._process.kill()
        self._process.join()


def serve(pipe: _Pipe) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    requests: SimpleQueue[Request | None] = SimpleQueue()
    threading.Thread(target=_listen, args=(pipe, requests), daemon=True).start()
    os.environ.update(dict.fromkeys(_THREAD_LIMITS, "1"))
    # Not at the top: numpy reads the thread limits as it loads, and the window imports this file too.
    from gaps.solver.adviser import plans

    _lower_priority()
    with contextlib.suppress(OSError):
        while True:
            if request := requests.get():
                if requests.empty():
                    for plan in plans(*request, cancelled=lambda: not requests.empty()):
                        # A search that was cut short may stop anywhere, which would be poor advice.
                        if plan.advice.is_settled or requests.empty():
                            pipe.send(Reply(request.position, plan))
                pipe.send(Reply(request.position, None))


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
