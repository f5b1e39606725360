"""One player's go at a run: the run, and what its steps alone do not say."""

from __future__ import annotations

from dataclasses import dataclass, field

from gaps.core.arcade.run import Run
from gaps.core.attempt import new_id


@dataclass
class RunAttempt:
    run: Run
    id: str = field(default_factory=new_id)
    time: float = 0.0  # seconds of play now, which may be later than the last step
    initials: str = ""
    pasted: bool = False
