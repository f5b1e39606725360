"""Where each round of a game was lost. The coach, the review screen and `gaps review` all ask here."""

from __future__ import annotations

from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import replace
from time import perf_counter
from typing import NamedTuple

from gaps.core.game import Game
from gaps.core.moves import Redeal, Step
from gaps.core.position import Position
from gaps.solver.advice import Ending, Verdict
from gaps.solver.client.hints import Hints, Inquiry
from gaps.solver.client.reports import Mistake, RoundReport
from gaps.solver.client.requests import Advise, Retrace
from gaps.solver.client.study import Question, RoundStudy

__all__ = ["Mistake", "Review", "RoundReport", "review"]

PASS_SECONDS = (0.1, 0.5)  # for one position, in each pass over what is still in doubt
_JUDGING_SECONDS = 4.0
_GROWTH = 3  # from the last pass to whatever is longer


class _Task(NamedTuple):
    study: RoundStudy
    question: Question
    inquiry: Inquiry


class Review:
    """Fills in as `update` is called, and never waits. A place is a number of steps played, as in `Game`."""

    def __init__(self, game: Game, hints: Hints, pass_seconds: Sequence[float] = PASS_SECONDS) -> None:
        self._game, self._hints, self._pass_seconds = game, hints, pass_seconds
        self._positions = [game.position_at(0)]
        self._steps: list[Step] = []
        self._studies: list[RoundStudy] = []
        self._focus: int | None = None
        self._task: _Task | None = None
        self._try: Position | None = None  # waits to be judged
        self._judging: Inquiry | None = None
        self._add_study(0)
        self._studies[0].end_at(0)
        self.follow()

    @property
    def rounds(self) -> list[RoundReport]:
        reports = [study.report for study in self._studies]
        for number, report in enumerate(reports):
            if report.mistake and report.mistake.place == report.last and reports[number + 1].lost_at_deal:
                reports[number] = replace(report, mistake=replace(report.mistake, proved=True))
        return reports

    @property
    def is_settled(self) -> bool:
        """Whether all the thought that a review gives is spent. Some places may still be unknown."""
        return all(study.is_settled for study in self._studies)

    @property
    def is_judging(self) -> bool:
        return self._try is not None

    @property
    def failed(self) -> bool:
        """Whether the worker cannot be started, so that nothing more is coming for now."""
        return self._hints.is_resting

    def verdict_at(self, place: int) -> Verdict:
        return self._study_at(place).verdict_at(place)

    def focus(self, place: int) -> None:
        """Examine this place's round before the others."""
        self._focus = place

    def judge(self, position: Position) -> Verdict:
        """What is known so far of a position off the game's path. It is examined before anything else.

        Call this again for news; once `is_judging` is false, the verdict is final, even if it is unknown.
        """
        is_tried = self._judging and self._judging.position == position and self._judging.is_finished
        if position != self._try and not is_tried and self._hints.verdict(position) is Verdict.UNKNOWN:
            self._try, self._judging = position, None
            for study in self._studies:
                if (line := study.win_from(position)) is not None:
                    self._hints.note_win(position, line)
            self._judge()
        return self._hints.verdict(position)

    def follow(self) -> None:
        """Catch up with the game's history, keeping what is known of the part that has not changed."""
        game = self._game
        shared = min(game.place, len(self._steps))
        while game.position_at(shared) is not self._positions[shared]:
            shared -= 1
        if shared < len(self._steps):
            self._go_back_to(shared)
        if shared < game.place:
            self._extend(game.history[shared:])
        self._share_verdict()

    def update(self) -> None:
        """Call this every frame. It follows the game too."""
        self._hints.idle_task = None
        self._hints.poll()
        self._advance()

    def look_back(self, rounds: int) -> None:
        """Study the first rounds whenever the worker has nothing else to do, with no need of `update`."""

        def idle_task() -> None:
            self._advance(rounds)
            if all(study.is_settled for study in self._studies[:rounds]):
                self._hints.idle_task = None

        self.follow()
        self._hints.idle_task = idle_task

    def _study_at(self, place: int) -> RoundStudy:
        return self._studies[bisect_right(self._studies, place, key=lambda study: study.first) - 1]

    def _add_study(self, first: int) -> None:
        number = len(self._studies) + 1
        self._studies.append(RoundStudy(number, first, self._positions, self._steps, self._pass_seconds))

    def _go_back_to(self, place: int) -> None:
        study = self._study_at(place)
        study.end_at(place)
        del self._studies[study.number :], self._positions[place + 1 :], self._steps[place:]
        if self._task and self._task.question.last > place:
            self._task = None

    def _extend(self, steps: Sequence[Step]) -> None:
        for place, step in enumerate(steps, len(self._steps)):
            self._steps.append(step)
            self._positions.append(self._game.position_at(place + 1))
            if isinstance(step, Redeal):
                self._studies[-1].end_at(place)
                self._studies[-1].end_with(step)
                self._add_study(place + 1)
        self._studies[-1].end_at(len(self._steps))

    def _share_verdict(self) -> None:
        """Where the game stands, the review and the hint know the same, so they cannot disagree."""
        study, position = self._studies[-1], self._positions[-1]
        if self._recall(study, study.last):
            return
        if study.verdict_at(study.last) is Verdict.UNWINNABLE:
            self._hints.note_loss(position)
        elif study.known_win and study.known_win[0] == study.last:
            self._hints.note_win(position, study.known_win[1])

    def _recall(self, study: RoundStudy, place: int) -> bool:
        """Take over the verdict that the hints have of a place, if they have one."""
        advice = self._hints.advice_at(self._positions[place])
        verdict = self._hints.verdict(self._positions[place])
        study.note(place, verdict, advice.line if advice and advice.ending is Ending.WIN else ())
        return verdict is not Verdict.UNKNOWN

    def _judge(self) -> None:
        if not self._try:
            return
        if self._hints.verdict(self._try) is not Verdict.UNKNOWN or (
            self._judging and self._judging.is_finished
        ):
            self._try = None
        elif not (self._judging and self._judging.is_open):
            self._judging = self._hints.examine(self._try, _JUDGING_SECONDS, urgent=True)

    def _advance(self, rounds: int | None = None) -> None:
        self.follow()
        if self._task and not self._task.inquiry.is_open:
            study, question, inquiry = self._task
            self._task = None
            if inquiry.is_finished:
                study.answer(question, inquiry.plan.advice if inquiry.plan else inquiry.proof)
        for study in self._studies[:rounds]:
            study.carry_win()
        self._judge()
        if not self._hints.is_busy:
            self._ask(self._studies[:rounds])

    def _ask(self, studies: list[RoundStudy]) -> None:
        """All rounds get a quick pass before any gets a long one, but the one in focus is a pass ahead."""
        focused = None if self._focus is None else self._study_at(self._focus)
        waiting = [(study, study.question) for study in studies if study.question]
        if not waiting:
            return
        study, question = min(waiting, key=lambda pair: pair[1].effort - 1.5 * (pair[0] is focused))
        position, seconds = self._positions[question.place], question.seconds
        if isinstance(question.job, Retrace):
            # Most proofs that end at all end soon, so a game waits long for only one that does not.
            is_late = any(earlier.outgrew_its_proof for earlier in studies[: study.number - 1])
            seconds = max(_GROWTH * self._pass_seconds[-1], 0 if is_late else seconds)
        if question.is_count:  # with no redeal to play for, the adviser plays for the most cards home
            position = replace(position, redeals_left=0)
        elif isinstance(question.job, Advise) and self._recall(study, question.place):
            return
        inquiry = self._hints.examine(position, seconds, question.job)
        self._task = _Task(study, question, inquiry) if inquiry else None


def review(game: Game, seconds: float) -> Review:
    """Think in this process for up to that long, or until nothing is in doubt."""
    from gaps.solver.client.worker import BlockingWorker  # slow to import, and the window has no need of it

    deadline, pass_seconds = perf_counter() + seconds, list(PASS_SECONDS)
    while 20 * pass_seconds[-1] < seconds:
        pass_seconds.append(_GROWTH * pass_seconds[-1])
    found = Review(game, Hints(start_worker=lambda: BlockingWorker(deadline)), pass_seconds)
    while not found.is_settled and perf_counter() < deadline:
        found.update()
    return found
