"""The background thread that keeps the disk out of the window's frames."""

from __future__ import annotations

import threading
from collections.abc import Callable

from gaps.store.database import Change, Changes

_PATIENCE_SECONDS = 0.1


class Writer:
    """Its thread lives only while there is work. It is no daemon, so an exit waits for the last save."""

    def __init__(self, write: Callable[[Changes], None]) -> None:
        self._write = write
        self._lock = threading.Lock()
        self._waiting: dict[str, Change] = {}
        self._idle = threading.Event()
        self._idle.set()
        self._stalled = False

    def submit(self, changes: Changes) -> None:
        # Letting the previous save land first is what limits a kill to the last move. It has nearly
        # always landed long ago; a disk that has stalled is waited for only once.
        self._stalled = not self._idle.wait(0 if self._stalled else _PATIENCE_SECONDS)
        with self._lock:
            for key, change in changes.items():
                self._waiting.pop(key, None)
                self._waiting[key] = change
            if self._idle.is_set():
                self._idle.clear()
                threading.Thread(target=self._drain, name="gaps-store", daemon=False).start()

    def flush(self) -> None:
        self._idle.wait()

    def _drain(self) -> None:
        try:
            while changes := self._take():
                self._write(changes)
        except BaseException:
            # A bug is reported by the thread's own traceback; it must not leave `flush` waiting.
            self._idle.set()
            raise

    def _take(self) -> Changes:
        with self._lock:
            changes, self._waiting = self._waiting, {}
            if not changes:
                self._idle.set()
            return changes
