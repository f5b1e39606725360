"""What the player is told when saving goes wrong. Each kind of fault is told once."""

from __future__ import annotations

from collections import deque
from pathlib import Path

from gaps.store.faults import cause_of


class Notices:
    def __init__(self) -> None:
        self._waiting: deque[str] = deque()
        self._told: set[str] = set()

    def take(self) -> str | None:
        return self._waiting.popleft() if self._waiting else None

    def damaged(self, aside: Path) -> None:
        self._tell("damaged", f"The saved games were damaged. The old file is kept as {aside.name}.")

    def unreadable_game(self) -> None:
        self._tell("unreadable", "A saved game is damaged and cannot be opened.")

    def cannot_save(self, fault: Exception) -> None:
        self._tell("cannot save", f"Games are not being saved: {cause_of(fault)}. You can play on.")

    def _tell(self, kind: str, text: str) -> None:
        if kind not in self._told:
            self._told.add(kind)
            self._waiting.append(text)
