"""What is known about one round of a game, and which of its positions to examine next."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cached_property, reduce
from typing import NamedTuple

from gaps.core.board import Board
from gaps.core.moves import Move, Step
from gaps.core.obstacles import Obstacle
from gaps.core.position import Position
from gaps.solver.advice import Advice, Explained, Retraced, Verdict, obvious_advice
from gaps.solver.client.reports import Mistake, RoundReport
from gaps.solver.client.requests import Advise, Explain, Job, Retrace
from gaps.solver.tidy import move_between, rest_of_line

_COUNTING_SECONDS, _EXPLAINING_SECONDS, _RETRACING_SECONDS = 0.5, 2.0, 5.0
_CARRIED_AT_ONCE = 4  # moves, since checking one can take a millisecond
_LONGEST_LINE = 250


class Question(NamedTuple):
    effort: int  # quick ones come first
    place: int
    seconds: float
    job: Job

    @property
    def is_count(self) -> bool:
        """Whether it asks how many cards could come home."""
        return isinstance(self.job, Advise) and self.job.proof_share is None

    @property
    def last(self) -> int:
        """The furthest place that it is about."""
        if isinstance(self.job, Retrace):
            return self.place + len(self.job.played)
        return self.place + isinstance(self.job, Explain)


class RoundStudy:
    """A round is winnable up to some place and lost after it, so the doubt is always one stretch.

    `positions` and `steps` are the whole game's, and its owner may change them beyond `last`.
    """

    def __init__(
        self,
        number: int,
        first: int,
        positions: Sequence[Position],
        steps: Sequence[Step],
        pass_seconds: Sequence[float],
    ) -> None:
        self.number, self.first, self.last = number, first, first
        self._positions, self._steps, self._pass_seconds = positions, steps, pass_seconds
        self._redeal: Step | None = None  # what ended the round
        self._winnable = first - 1
        self._line: tuple[Move, ...] = ()  # wins from there
        self._is_carried = True
        self._lost: int | None = None
        self._passes_made: dict[int, int] = {}  # by place, where they brought no verdict
        self._unproved: int | None = None  # where retracing stopped
        self._most_home: int | None = None
        self._why: Obstacle | None = None
        self._is_explained = False  # even if no reason was found

    def verdict_at(self, place: int) -> Verdict:
        if place <= self._winnable:
            return Verdict.WINNABLE
        return Verdict.UNWINNABLE if place >= self._doubt.stop else Verdict.UNKNOWN

    @property
    def known_win(self) -> tuple[int, tuple[Move, ...]] | None:
        """The last place known to be winnable, and a line that wins from it."""
        return (self._winnable, self._line) if self._winnable >= self.first else None

    def end_at(self, last: int) -> None:
        """The round now runs to this place. Call it before any steps beyond are dropped."""
        if last < self._winnable:
            self._line = self._moves(last, self._winnable) + self._line
            self._winnable = last if len(self._line) <= _LONGEST_LINE else self.first - 1
        if self._lost is not None and last < self._lost:
            self._lost, self._why, self._is_explained = None, None, False
        if self._unproved is not None and last < self._unproved:
            self._unproved = None
        self._passes_made = {place: made for place, made in self._passes_made.items() if place <= last}
        self.last, self._is_carried = last, False
        self.end_with(None)
        if advice := obvious_advice(self._positions[last]):
            self.note(last, advice.verdict)

    def end_with(self, redeal: Step | None) -> None:
        self._redeal = redeal
        self._changed()

    def note(self, place: int, verdict: Verdict, line: tuple[Move, ...] = ()) -> None:
        if place not in self._doubt or verdict is Verdict.UNKNOWN:
            return
        if verdict is Verdict.WINNABLE:
            self._winnable, self._line, self._is_carried = place, line, False
        else:
            self._lost = place
        self._changed()

    def answer(self, question: Question, found: Advice | Retraced | Explained | None) -> None:
        if isinstance(question.job, Explain):
            self._line, self._why = found if isinstance(found, Explained) else (self._line, None)
            self._is_explained = True
        elif isinstance(question.job, Retrace):
            lost, win = found if isinstance(found, Retraced) else Retraced(0)
            self._unproved = question.last - lost
            if lost:
                self.note(self._unproved + 1, Verdict.UNWINNABLE)
            if win:
                self.note(self._unproved, Verdict.WINNABLE, win)
        elif isinstance(found, Advice):
            if question.is_count:
                self._most_home = reduce(Board.moved, found.line, self._positions[self.first].board).home
            else:
                self._passes_made[question.place] = question.effort + 1
            self.note(question.place, found.verdict, found.line)
        self._changed()

    def carry_win(self) -> None:
        """Take the known win a little further along the moves played, for as long as that needs no search."""
        if self._is_carried:
            return
        for _ in range(_CARRIED_AT_ONCE):
            place = self._winnable + 1
            line = self.win_from(self._positions[place]) if place in self._doubt else None
            if line is None:
                self._is_carried = True
                break
            self._winnable, self._line = place, line
        self._changed()

    def win_from(self, after: Position) -> tuple[Move, ...] | None:
        """The known win as it stands one move on, if that move belongs to it or can be taken back."""
        if not self.known_win:
            return None
        before = self._positions[self._winnable]
        if not (move := move_between(before, after)):
            return None
        if (rest := rest_of_line(before, self._line, move)) is not None:
            return rest
        back = move_between(after, before)
        return (back, *self._line) if back and len(self._line) < _LONGEST_LINE else None

    @cached_property
    def question(self) -> Question | None:
        """The most useful thing to find out next."""
        mistake, doubt = self._mistake, self._doubt
        if mistake and mistake.proved and isinstance(mistake.move, Move) and not self._is_explained:
            return Question(0, mistake.place, _EXPLAINING_SECONDS, Explain(mistake.move, mistake.line))
        if quick := self._untried(0):
            return quick
        if doubt and doubt[-1] != self._unproved:
            start = max(doubt.start, doubt.stop - _LONGEST_LINE)
            return Question(1, start, _RETRACING_SECONDS, Retrace(self._moves(start, doubt[-1])))
        if self._could_home is None:  # that search may find a win as well
            return Question(1, self.first, _COUNTING_SECONDS, Advise())
        efforts = range(1 if self.known_win else 2, len(self._pass_seconds))
        return next(filter(None, map(self._untried, efforts)), None)

    @property
    def outgrew_its_proof(self) -> bool:
        return self._unproved is not None and self._unproved in self._doubt

    @property
    def is_settled(self) -> bool:
        return self._is_carried and not self.question

    @cached_property
    def report(self) -> RoundReport:
        """Its mistake is never proved here if it is a redeal: that takes the next round."""
        end = self._positions[self.last].board
        return RoundReport(
            self.number,
            self.first,
            self.last,
            won=end.is_won,
            last_winnable=self._winnable if self.known_win else None,
            first_lost=self._lost,
            mistake=self._mistake,
            home=end.home,
            could_home=self._could_home,
            is_settled=self.is_settled,
        )

    @property
    def _doubt(self) -> range:
        return range(self._winnable + 1, self.last + 1 if self._lost is None else self._lost)

    @property
    def _could_home(self) -> int | None:
        end = self._positions[self.last].board
        if self.known_win:
            return len(end.shape.cards)
        return None if self._most_home is None else max(self._most_home, end.home)

    @property
    def _mistake(self) -> Mistake | None:
        """None while the round may yet be won, or the position after the step has not been looked into."""
        place = self._winnable
        if not self.known_win or (self._lost is None and not self._redeal):
            return None
        proved = place + 1 == self._lost
        is_looked_into = place == self.last or (self._is_carried and place + 1 in self._passes_made)
        if not (proved or is_looked_into):
            return None
        return Mistake(place, self._positions[place], self._steps[place], self._line, proved, self._why)

    def _untried(self, effort: int) -> Question | None:
        """Halve the doubt, up to the first place that gave no verdict."""
        doubt = self._doubt
        tried = [place for place, made in self._passes_made.items() if made > effort and place in doubt]
        if not (places := range(doubt.start, min(tried, default=doubt.stop))):
            return None
        # Retracing makes the long proofs; and a place before one that was too big to prove is too big itself.
        job = Advise(proof_share=0 if effort or tried else 1)
        return Question(effort, places[len(places) // 2], self._pass_seconds[effort], job)

    def _moves(self, start: int, stop: int) -> tuple[Move, ...]:
        return tuple(step for step in self._steps[start:stop] if isinstance(step, Move))

    def _changed(self) -> None:
        for cached in "question", "report":
            vars(self).pop(cached, None)
