"""What is open. It knows no window: a front end shows what it opens, and puts its questions."""

import random
from collections.abc import Callable
from typing import Protocol

from gaps.core.rules import Rules
from gaps.play.playthrough import Playthrough
from gaps.solver.client.hints import Hints
from gaps.store.store import Store

_LAST_RANDOM_NUMBER = 9_999_999  # short enough to read out to a friend


class FrontEnd(Protocol):
    """What a session needs of whatever shows it."""

    def show(self, mode: str, opened: object, on_top: bool = False) -> None:
        """Show what was opened in the mode of that name: in place of all else, or on top of it."""

    def tell(self, message: str) -> None:
        """Say something that needs no answer."""

    def ask(self, question: str, message: str, verb: str, act: Callable[[], object]) -> None:
        """Call `act` if the player agrees."""


class Session:
    """The play that is open, over one store. The other modules of this package start it."""

    def __init__(self, store: Store, hints: Hints, front: FrontEnd) -> None:
        self.store, self.hints, self.front = store, hints, front
        self.settings = store.settings
        self.random = random.Random()
        self.playthrough: Playthrough | None = None

    @property
    def is_newcomer(self) -> bool:
        """Whether the player has neither played nor been taught."""
        store = self.store
        return not (self.settings.lesson_offered or store.count() or store.runs.has_cleared_a_table())

    @property
    def rules(self) -> Rules:
        """The rules being played, if the player chose them, or else those last chosen."""
        return (self.playthrough and self.playthrough.chosen_rules) or self.settings.rules

    def any_number(self) -> int:
        """Draw the number of a deal or a run."""
        return self.random.randint(1, _LAST_RANDOM_NUMBER)

    def open(self, mode: str, playthrough: Playthrough) -> None:
        """Leave what is open, and show this playthrough in the mode of that name."""
        self.leave()
        self.playthrough = playthrough
        self.front.show(mode, playthrough)

    def leave(self) -> None:
        """Save what is open, as it stands, and close it. Leaving never ends a game or a run."""
        playthrough, self.playthrough = self.playthrough, None
        if playthrough:
            playthrough.checkpoint()
        self.hints.look_at(None)
