"""The coach: it watches a game, and speaks when a move has given away a real share of the chance to win."""

from dataclasses import replace
from functools import partial

from gaps.core.moves import Step
from gaps.core.position import Position
from gaps.play.playthrough import GamePlaythrough
from gaps.solver.analysis import Judgement, judgement_of
from gaps.solver.client import jobs
from gaps.solver.client.hints import Hints, Job
from gaps.solver.client.review import Review
from gaps.solver.tidy import is_choice

_LEAST_COST, _LEAST_SHARE = 0.04, 0.25  # of the game, and of the chance that there was
_RECENT = 3  # steps; a quick player is not told of older ones


class Coach:
    """Judges the steps of a game as they are played, or looks back for the move that lost a puzzle."""

    def __init__(self, playthrough: GamePlaythrough, hints: Hints) -> None:
        self._playthrough, self._game, self._hints = playthrough, playthrough.game, hints
        self._jobs: dict[tuple[Position, Step], Job[Judgement]] = {}
        self._review: tuple[Position, Review] | None = None
        self._latest: Judgement | None = None
        self._told_at: Position | None = None  # where it came to light

    @property
    def mistake(self) -> Judgement | None:
        """The step to speak of: just after it, or where it came to light."""
        game, latest = self._game, self._standing
        if not latest or game.place <= latest.place:
            return None
        return latest if game.place == latest.place + 1 or game.position == self._told_at else None

    @property
    def taken_back(self) -> Judgement | None:
        """The step that the player has just been taken back to, to be shown the better move."""
        latest = self._standing
        return latest if latest and latest.place == self._game.place and not self._told_at else None

    def update(self) -> None:
        """Judge the latest steps, oldest first, unless a hint advised them. Call this every frame."""
        game, known, self._jobs = self._game, self._jobs, {}
        for place in range(max(game.place - _RECENT, 0), game.place):
            position, step = played = game.position_at(place), game.steps[place]
            if played in known or (self._hints.given.get(position) != step and is_choice(position, step)):
                job = self._jobs[played] = known.get(played) or Job(partial(jobs.judge, position, step))
                if job.result and _is_worth_telling(job.result):
                    self._tell(replace(job.result, place=place))
                    job.result = None  # it is told once
        self._hints.work_on(*self._jobs.values())

    def look_back(self) -> None:
        """In place of `update`, in a puzzle that is lost: find the move that is proved to have lost it."""
        if not self._review or self._review[0] != self._game.position:
            self._review, self._told_at = (self._game.position, Review(self._game, self._hints)), None
        self._review[1].prove()
        if not self._told_at and (mistake := self._review[1].rounds[-1].mistake) and mistake.proved:
            self._tell(judgement_of(mistake))

    def take_back(self) -> None:
        """That shows the better move, which is a hint."""
        if mistake := self.mistake:
            self._told_at = None
            self._playthrough.take_hint()
            self._playthrough.rewind(mistake.place)

    def _tell(self, mistake: Judgement) -> None:
        self._latest, self._told_at = mistake, self._game.position

    @property
    def _standing(self) -> Judgement | None:
        """The latest mistake, while it is still one of the game's steps, played or undone."""
        latest, game = self._latest, self._game
        if latest and game.steps[latest.place : latest.place + 1] == (latest.move,):
            return latest if game.position_at(latest.place) == latest.position else None
        return None


def _is_worth_telling(found: Judgement) -> bool:
    is_large = found.cost >= max(_LEAST_COST, _LEAST_SHARE * found.better_chance)
    return bool(is_large and found.explanation and not found.can_wait)
