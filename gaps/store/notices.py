"""What the player is to be told when saving goes wrong. The window finds the words."""

from __future__ import annotations

from collections import deque
from enum import Enum, auto
from typing import NamedTuple

from gaps.store.faults import Cause


class NoticeKind(Enum):
    DAMAGED = auto()  # the file was set aside as `file_name`; `kept` games were rescued and `lost` were not
    UNREADABLE_GAME = auto()  # one game or run cannot be opened
    CANNOT_SAVE = auto()  # play goes on in memory, for the `cause` given


class Notice(NamedTuple):
    kind: NoticeKind
    file_name: str = ""
    kept: int = 0
    lost: int | None = None  # None when the damage hides how many there were
    cause: Cause | None = None


class Notices:
    """Each kind is told once."""

    def __init__(self) -> None:
        self._waiting: deque[Notice] = deque()
        self._told: set[NoticeKind] = set()

    def tell(self, notice: Notice) -> None:
        if notice.kind not in self._told:
            self._told.add(notice.kind)
            self._waiting.append(notice)

    def take(self) -> Notice | None:
        return self._waiting.popleft() if self._waiting else None
