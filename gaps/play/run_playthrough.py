"""The playthrough of an arcade run: one table after another, against a clock."""

from gaps.core.arcade.record import write_run
from gaps.core.arcade.run import Run, RunAttempt
from gaps.core.arcade.steps import END, HINT, UNDO, Choice, RunEnding, RunStep, TimedStep, Use
from gaps.core.game import Game
from gaps.core.moves import REDEAL, Move, Step
from gaps.play.events import Dealt, Earned, Ended, Moved, Redealt, Rewound
from gaps.play.playthrough import Playthrough
from gaps.play.race import Race
from gaps.play.wording.arcade import boast

_NOTE_CLOCK_EVERY = 3  # seconds: the most that killing the game can win back
_LONGEST_WAIT = 2.5  # seconds, for a step of a watched run


class RunPlaythrough(Playthrough):
    """The play of a run, perhaps against the recording of a `rival`."""

    def __init__(self, attempt: RunAttempt, rival: Run | None = None, starts_paused: bool = False) -> None:
        super().__init__()
        self.attempt, self.starts_paused = attempt, starts_paused
        self.recorded = attempt.run  # all the steps that are known
        self.race = Race(attempt, rival) if rival else None

    @property
    def run(self) -> Run:
        return self.attempt.run

    @property
    def game(self) -> Game:
        return self.run.game

    @property
    def score(self) -> int:
        return self.run.score

    @property
    def clock(self) -> float:
        """The seconds left."""
        return self.run.clock_at(self.attempt.time)

    @property
    def is_over(self) -> bool:
        return self.run.is_over

    @property
    def can_undo(self) -> bool:
        return self.run.can_undo

    @property
    def has_begun(self) -> bool:
        return any(step is not HINT for _, step in self.run.steps)

    @property
    def time_passes(self) -> bool:
        """It waits for the first move and for each choice, in practice too, so that a race is fair."""
        return self.has_begun and not (self.run.offer or self.is_over)

    def can_afford(self, seconds: int) -> bool:
        return self.run.can_afford(self.attempt.time, seconds)

    def play(self, step: Step) -> None:
        self.take(step)

    def undo(self) -> None:
        self.take(UNDO)

    def give_up(self) -> None:
        self.take(END)

    def take_hint(self) -> None:
        self.take(HINT)

    def tick(self, seconds: float) -> None:
        if not self.time_passes:
            return
        before = self.attempt.time
        self.attempt.time += seconds
        if not self.clock:
            self.take(END)
        elif before // _NOTE_CLOCK_EVERY != self.attempt.time // _NOTE_CLOCK_EVERY:
            self.checkpoint()

    def record(self) -> str:
        return f"{boast(self.recorded)}\n\n{write_run(self.recorded)}"

    def take(self, step: RunStep) -> None:
        if self.is_over:
            return
        run, before = self.run, self.position
        earnings = run.take(self.attempt.time, step)
        step = run.steps[-1].step  # one that came too late has ended the run instead
        if isinstance(step, Move | Use):
            after = earnings.tally.game.position if earnings.tally else self.position
            points = sum(paid.points for paid in earnings.cards)
            self._tell(Moved(step.move if isinstance(step, Use) else step, before, after, points, run.combo))
        elif step is REDEAL:
            self._tell(Redealt(before))
        elif step is UNDO:
            self._tell(Rewound())
        if isinstance(step, Choice) or (earnings.tally and not (run.offer or run.is_over)):
            self._tell(Dealt())
        self._tell(Earned(earnings))
        if self.is_over:
            self._tell(Ended(run.ending is RunEnding.FINISHED))


class WatchedRun(RunPlaythrough):
    """A recorded run that plays itself as time passes."""

    def __init__(self, recorded: Run) -> None:
        super().__init__(_replayed(recorded, 0))
        self.recorded = recorded

    @property
    def next_step(self) -> TimedStep | None:
        steps, played = self.recorded.steps, len(self.run.steps)
        return steps[played] if played < len(steps) else None

    def tick(self, seconds: float) -> None:
        """Take the next step when it is due. A long thought is hurried."""
        if due := self.next_step:
            haste = max(1.0, (due.time - self.run.time) / _LONGEST_WAIT)
            self.attempt.time = min(due.time, self.attempt.time + seconds * haste)
            if self.attempt.time == due.time:
                self.step_on()

    def step_on(self) -> None:
        """Take the next step at once."""
        if due := self.next_step:
            self.attempt.time = due.time
            self.take(due.step)

    def step_back(self) -> None:
        """Go back to before the last step. A choice goes with the move that cleared the table before it."""
        if steps := self.run.steps:
            self.attempt = _replayed(self.recorded, len(steps) - 1 - isinstance(steps[-1].step, Choice))
            self._tell(Rewound())


def _replayed(recorded: Run, steps: int) -> RunAttempt:
    """Return a recording as it stood after that many steps."""
    run = Run(recorded.number, recorded.timed, recorded.edition, recorded.level)
    for time, step in recorded.steps[:steps]:
        run.take(time, step)
    return RunAttempt(run, time=run.time, pasted=True)


def last_game(run: Run) -> Game | None:
    """Return the play to review on a run's last table. It starts after any power, which is no game's step."""
    return next((game.cut_at(game.place) for game in reversed(run.table.games) if game.place), None)
