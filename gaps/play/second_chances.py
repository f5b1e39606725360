"""A costly move that the player has been shown comes back as a puzzle, which asks for one better move."""

from functools import partial

from gaps.core.attempt import Attempt
from gaps.core.game import Game
from gaps.core.moves import Move, Step
from gaps.core.position import Position
from gaps.core.puzzles.puzzle import OwnMistake
from gaps.solver.advice import Plan, Verdict
from gaps.solver.analysis import GOOD_SHARE, Judgement
from gaps.solver.client import jobs
from gaps.solver.client.hints import Hints, Job
from gaps.solver.tidy import move_between
from gaps.store.store import Store

_PROVING_SECONDS = 4.0


class SecondChances:
    """Stores the mistakes of one attempt."""

    def __init__(self, store: Store, attempt: Attempt) -> None:
        self._store, self._attempt = store, attempt
        self._kept: set[Position] = set()

    def keep(self, *mistakes: Judgement) -> None:
        """Store the costly moves that are surely the player's own."""
        taken = self._attempt.help
        for mistake in mistakes:
            is_own = mistake.place >= taken.pasted_steps and not taken.shown_moves
            is_new = mistake.position not in self._kept
            if is_own and is_new and mistake.explanation and isinstance(mistake.move, Move):
                self._kept.add(mistake.position)
                line = tuple(step for step in mistake.explanation.better.line if isinstance(step, Move))
                self._store.puzzles.add_mistake(mistake.position, mistake.move, line)


class SecondChanceJudge:
    """After a costly move, another must win back most of its cost. After a losing one, it must not lose."""

    def __init__(self, mistake: OwnMistake, game: Game, hints: Hints) -> None:
        self._mistake, self._game, self._hints = mistake, game, hints
        self._judging = Job(partial(jobs.judge, game.position_at(0), mistake.move))
        self._proofs: dict[Position, Job[Plan]] = {}

    @property
    def judgement(self) -> Judgement | None:
        """Of the costly move that was played in the game, with its explanation, once that is known."""
        return self._judging.result if self._judging.is_done else None

    @property
    def move(self) -> Step | None:
        """The one that decides it, once it is made."""
        return self._game.steps[self._deciding_place - 1] if self._deciding_place else None

    @property
    def is_judging(self) -> bool:
        """Whether the move is made and the answer is still to come."""
        return bool(self.move) and self.is_solved is None

    @property
    def is_solved(self) -> bool | None:
        """None until it is decided. A move that cannot be faulted gets the benefit of the doubt."""
        if not (move := self.move):
            return None
        job = self._job
        if move in (self._mistake.move, self._mistake.line[0]) and self._deciding_place == 1:
            return move != self._mistake.move
        if not job.is_done:
            return self._hints.is_resting or None
        if isinstance(job.result, Judgement):
            return job.result.won_back(move) >= GOOD_SHARE
        return not job.result or job.result.advice.verdict is not Verdict.UNWINNABLE

    def update(self) -> None:
        """Call this every frame. A costly move's rivals are judged while the player thinks."""
        if self._mistake.is_costly or self.is_judging:
            self._hints.work_on(self._job)

    @property
    def _job(self) -> Job[Judgement] | Job[Plan]:
        if self._mistake.is_costly:
            return self._judging
        position = self._game.position_at(self._deciding_place)
        return self._proofs.setdefault(position, Job(partial(jobs.solve, position, _PROVING_SECONDS)))

    @property
    def _deciding_place(self) -> int:
        """Just after the move to judge, or 0. One that can be played back cannot lose a round."""
        at, places = self._game.position_at, range(1, self._game.place + 1)
        return next((n for n in places if self._mistake.is_costly or not move_between(at(n), at(n - 1))), 0)
