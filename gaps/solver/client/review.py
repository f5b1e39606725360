"""The review of a game: a person's chances and costly moves first, and then what can be proved."""

from functools import partial
from time import perf_counter

from gaps.core.game import Game
from gaps.core.moves import Step
from gaps.core.position import Position
from gaps.solver.advice import Verdict
from gaps.solver.analysis import Analysis, Judgement
from gaps.solver.client import jobs
from gaps.solver.client.hints import Hints, Job
from gaps.solver.rounds import RoundReport, unproved_rounds

_SECONDS = 10.0  # of thought; with less, the chances are rougher


class Review:
    """Of a game as far as it has been played. It fills in as `update` is called, and never waits.

    A place is a number of steps played, as in `Game`.
    """

    def __init__(self, game: Game, hints: Hints, seconds: float = _SECONDS) -> None:
        positions = [game.position_at(place) for place in range(game.place + 1)]
        played = jobs.PlayedGame(game.start, game.rules, game.history)
        # Of a stretch of known wins only the last counts, and all of them would be slow to send.
        known = {
            place: line for place, position in enumerate(positions) if (line := hints.known_win(position))
        }
        wins = {place: line for place, line in known.items() if place + 1 not in known}
        self._hints, self._unproved = hints, unproved_rounds(positions, played.steps)
        self._analysis = Job(partial(jobs.analyse, played, min(seconds / _SECONDS, 1)))
        self._proof = Job(partial(jobs.prove, played, wins, seconds))
        self._tries: dict[tuple[Position, Step], Job[Judgement]] = {}

    @property
    def analysis(self) -> Analysis | None:
        """None at first, and then a graph that grows surer. The rest comes when it `is_settled`."""
        return self._analysis.result

    @property
    def is_settled(self) -> bool:
        """Whether the analysis is final. The worker says that its job has ended only a moment later."""
        return bool(self.analysis and self.analysis.summary)

    @property
    def rounds(self) -> tuple[RoundReport, ...]:
        """What is proved so far of each round."""
        return self._proof.result or self._unproved

    @property
    def is_proved(self) -> bool:
        """Whether the proofs have had all their time. Some places may still be unknown."""
        return self._proof.is_done

    @property
    def failed(self) -> bool:
        """Whether the worker cannot be started, so that nothing more is coming for now."""
        return self._hints.is_resting

    def verdict_at(self, place: int) -> Verdict:
        return next(report for report in self.rounds if place <= report.last).verdict_at(place)

    def judge(self, position: Position, step: Step) -> Judgement | None:
        """Judge a step from any position that has a legal move. Ask again until the answer comes."""
        if (position, step) not in self._tries:
            self._tries[position, step] = Job(partial(jobs.judge, position, step))
        return self._tries[position, step].result

    def update(self) -> None:
        """Keep the worker on what is wanted most. Call this every frame."""
        self._hints.work_on(*reversed(self._tries.values()), self._analysis, self._proof)

    def prove(self) -> None:
        """In place of `update`, where only the proofs matter, as in a puzzle."""
        self._hints.work_on(self._proof)


def review(game: Game, seconds: float) -> Review:
    """Think in this process for up to that long, or until nothing is in doubt."""
    from gaps.solver.client.worker import BlockingWorker  # slow to import, and the window has no need of it

    worker, deadline = BlockingWorker(), perf_counter() + seconds
    hints = Hints(start_worker=lambda: worker)
    found = Review(game, hints, seconds)
    while not found.is_proved:
        found.update()
        hints.poll()
        # The analysis is never cut short. The proofs get what time is left, and at least half.
        worker.deadline = max(deadline, perf_counter() + seconds / 2)
    return found
