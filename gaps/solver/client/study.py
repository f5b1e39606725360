"""What is known about one round of a game, and which of its positions to examine next."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property, reduce
from typing import NamedTuple

from gaps.core.board import Board
from gaps.core.moves import Move, Step
from gaps.core.position import Position
from gaps.solver.advice import Advice, Verdict, obvious_advice
from gaps.solver.tidy import move_between, rest_of_line

_HALVING_PASSES = 2  # later passes are dear, so they try only the two ends of the doubt
_COUNTING_PASS = 1
_CARRIED_AT_ONCE = 4  # moves, since checking one can take a millisecond
_LONGEST_LINE = 250


@dataclass(frozen=True)
class Mistake:
    """The step played from the last position that is known to be winnable: a move, or a needless redeal."""

    place: int  # of the position before it
    move: Step
    line: tuple[Move, ...]  # wins the round from `place`
    proved: bool  # the position after it is unwinnable


@dataclass(frozen=True)
class RoundReport:
    number: int
    first: int
    last: int
    won: bool
    last_winnable: int | None  # every place up to this one is winnable
    first_lost: int | None  # every place from this one on is unwinnable; those between are unknown
    mistake: Mistake | None
    home: int  # at the round's end
    could_home: int | None  # the most on any line found from its start
    is_settled: bool

    @property
    def lost_at_deal(self) -> bool:
        return self.first_lost == self.first


class Question(NamedTuple):
    effort: int  # the pass that it belongs to, from 0
    place: int
    proof_share: float | None  # of the time, for proving a loss; None to count the cards that could come home

    @property
    def is_count(self) -> bool:
        return self.proof_share is None


class RoundStudy:
    """A round is winnable up to some place and lost after it, so the doubt is always one stretch.

    `positions` and `steps` are the whole game's, and its owner may change them beyond `last`.
    """

    def __init__(
        self, number: int, first: int, positions: Sequence[Position], steps: Sequence[Step], passes: int
    ) -> None:
        self.number, self.first, self.last = number, first, first
        self._positions, self._steps, self._passes = positions, steps, passes
        self._redeal: Step | None = None  # what ended the round
        self._winnable = first - 1
        self._line: tuple[Move, ...] = ()  # wins from there
        self._is_carried = True
        self._lost: int | None = None
        self._passes_made: dict[int, int] = {}  # by place, where they brought no verdict
        self._most_home: int | None = None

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
            undone = tuple(step for step in self._steps[last : self._winnable] if isinstance(step, Move))
            self._line = undone + self._line
            self._winnable = last if len(self._line) <= _LONGEST_LINE else self.first - 1
        if self._lost is not None and last < self._lost:
            self._lost = None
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

    def answer(self, question: Question, advice: Advice) -> None:
        if question.is_count:
            self._most_home = reduce(Board.moved, advice.line, self._positions[self.first].board).home
        else:
            self._passes_made[question.place] = question.effort + 1
        self.note(question.place, advice.verdict, advice.line)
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
        for effort in range(self._passes):
            if effort == _COUNTING_PASS and self._could_home is None:
                return Question(effort, self.first, proof_share=None)
            if question := self._untried(effort):
                return question
        return None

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
        return Mistake(place, self._steps[place], self._line, proved) if proved or is_looked_into else None

    def _untried(self, effort: int) -> Question | None:
        """Wins are found at the start of the doubt and proofs at its end, so close in on it from both."""
        doubt = self._doubt
        tried = [place for place, made in self._passes_made.items() if made > effort and place in doubt]
        early = range(doubt.start, min(tried, default=doubt.stop))
        late = range(max(tried, default=doubt.start - 1) + 1, doubt.stop)
        is_halving = effort < _HALVING_PASSES
        if tried and early:  # it leads to a position that was too big to prove, so it is too big itself
            return Question(effort, early[len(early) // 2 if is_halving else 0], proof_share=0)
        if not late:
            return None
        is_past_wins = bool(tried) or (len(late) > 1 and not is_halving)
        return Question(effort, late[len(late) // 2 if is_halving else -1], 0.8 if is_past_wins else 0.5)

    def _changed(self) -> None:
        for cached in "question", "report":
            vars(self).pop(cached, None)
