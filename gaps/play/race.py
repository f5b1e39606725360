"""A run against the recording of another go at it, second for second of play."""

from gaps.core.arcade.earnings import Checkpoint
from gaps.core.arcade.perks import Perk
from gaps.core.arcade.run import Run, RunAttempt
from gaps.core.arcade.steps import Choice

_QUIET = 6.0  # seconds after a change of lead has been told; in a close race it changes with every card


class Race:
    def __init__(self, attempt: RunAttempt, rival: Run) -> None:
        self.rival = rival
        self._attempt = attempt
        self._was_ahead = self.lead > 0
        self._quiet_until = attempt.time + _QUIET

    @property
    def standing(self) -> Checkpoint:
        """The rival's."""
        return self.rival.standing_at(self._attempt.time)

    @property
    def rival_is_out(self) -> bool:
        return self._attempt.time >= self.rival.time

    @property
    def lead(self) -> int:
        """In points; below 0, the player is behind."""
        return self._attempt.run.score - self.standing.score

    def lead_has_changed(self) -> bool:
        """True once for each change that is worth telling."""
        lead, time = self.lead, self._attempt.time
        if not lead or (lead > 0) == self._was_ahead or time < self._quiet_until:
            return False
        self._was_ahead, self._quiet_until = lead > 0, time + _QUIET
        return True


def choices_of(run: Run) -> list[Perk | None]:
    """After each table."""
    return [step.perk for _, step in run.steps if isinstance(step, Choice)]
