"""Which row each attempt in this window is saved to."""

from __future__ import annotations

import weakref
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from gaps.core.attempt import Attempt, new_id

if TYPE_CHECKING:
    from gaps.core.arcade.run import RunAttempt


@dataclass
class Claim:
    row: str  # the writer's thread changes it when two windows part ways, so read it only after a flush
    family: str  # rows that split from one game share it, and with it one result
    loaded_steps: str | None = None
    writer: str = field(default_factory=new_id)


class Claims:
    """By object, not by `Attempt.id`: the same game loaded twice may go two ways."""

    def __init__(self) -> None:
        self._claims: dict[int, Claim] = {}

    def of(self, attempt: Attempt | RunAttempt) -> Claim:
        if id(attempt) not in self._claims:
            self.remember(attempt, Claim(row=attempt.id, family=attempt.id))
        return self._claims[id(attempt)]

    def remember(self, attempt: Attempt | RunAttempt, claim: Claim) -> None:
        self._claims[id(attempt)] = claim
        weakref.finalize(attempt, self._claims.pop, id(attempt))
