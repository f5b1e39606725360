"""The background thread that keeps the disk out of the window's frames."""

from __future__ import annotations

import atexit
import sys
import threading
from collections.abc import Callable

from gaps.store.database import Change, Changes, put_last

_PATIENCE_SECONDS = 0.1
# A write shares the interpreter with the window, so it lets the frame that asked for it finish first.
_REST_OF_FRAME = 0.009


class Writer:
    def __init__(self, write: Callable[[Changes], None]) -> None:
        self._write = write
        self._state = threading.Condition()
        self._waiting: dict[str, Change] = {}
        self._writing = self._stalled = self._closed = False
        self._awaited = threading.Event()
        threading.Thread(target=self._serve, name="gaps-store", daemon=True).start()
        # An exit that skips `close`, such as a crash of the window, still keeps the last move.
        atexit.register(self.close)

    def submit(self, changes: Changes) -> None:
        with self._state:
            if self._closed:
                self._write(changes)
                return
            # Letting the previous save land first is what limits a kill to the last move. It has nearly
            # always landed long ago; a disk that has stalled is waited for only once.
            self._stalled = not self._wait(0 if self._stalled else _PATIENCE_SECONDS)
            put_last(self._waiting, changes)
            self._state.notify_all()

    def flush(self) -> None:
        with self._state:
            self._wait()

    def close(self) -> None:
        atexit.unregister(self.close)
        with self._state:
            self._wait()
            self._closed = True
            self._state.notify_all()

    def _wait(self, seconds: float | None = None) -> bool:
        """Until all is written. Returns whether it is."""
        self._awaited.set()
        is_idle = self._state.wait_for(lambda: not (self._waiting or self._writing), seconds)
        self._awaited.clear()
        return is_idle

    def _serve(self) -> None:
        while changes := self._next_changes():
            self._awaited.wait(_REST_OF_FRAME)
            try:
                self._write(changes)
            except Exception as bug:
                # Storage faults never come this far. Report it, and stay alive for the next save.
                sys.excepthook(type(bug), bug, bug.__traceback__)

    def _next_changes(self) -> Changes:
        with self._state:
            self._writing = False
            self._state.notify_all()
            self._state.wait_for(lambda: self._waiting or self._closed)
            changes, self._waiting = self._waiting, {}
            self._writing = bool(changes)
            return changes
