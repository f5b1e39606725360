"""The ways into the puzzles."""

from __future__ import annotations

from typing import TYPE_CHECKING, Protocol

if TYPE_CHECKING:
    from gaps.core.puzzles import Puzzle


class PuzzleRoutes(Protocol):
    def map(self, near: Puzzle | None = None) -> None: ...

    def rated(self) -> None:
        """The next puzzle for the player's rating."""

    def come_back(self) -> None:
        """The missed puzzle that has been due for longest; if none is, a rated one."""
