"""The playthrough of an arcade run: one table after another, against a clock."""

from gaps.core.arcade.run import Run, RunAttempt
from gaps.core.arcade.steps import END, HINT, UNDO, Choice, RunEnding, RunStep, Use
from gaps.core.game import Game
from gaps.core.moves import REDEAL, Move, Step
from gaps.play.events import Dealt, Earned, Ended, Moved, Redealt, Rewound
from gaps.play.playthrough import Playthrough
from gaps.play.wording.arcade import boast

_NOTE_CLOCK_EVERY = 3  # seconds: the most that killing the game can win back


class RunPlaythrough(Playthrough):
    def __init__(self, attempt: RunAttempt) -> None:
        super().__init__()
        self.attempt = attempt
        self.run = attempt.run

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
            self.note()

    def record(self) -> str:
        from gaps.core.arcade.record import write_run  # the readers would slow the first frame

        return f"{boast(self.run)}\n\n{write_run(self.run)}"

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


def last_game(run: Run) -> Game | None:
    """The play to review on a run's last table. A power is no step of a game, so it starts after one."""
    return next((game.cut_at(game.place) for game in reversed(run.table.games) if game.place), None)
