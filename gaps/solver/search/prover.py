"""Proves up to where each round of a game could be won, and what the move that lost it made impossible."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from time import perf_counter

from gaps.core.moves import Move, Step
from gaps.core.position import Position
from gaps.solver.advice import Verdict, obvious_advice
from gaps.solver.rounds import Mistake, RoundReport, unproved_rounds
from gaps.solver.search.adviser import plans
from gaps.solver.search.proofs import obstacle, retrace
from gaps.solver.tidy import move_between, rest_of_line, to_the_point

_QUICK_SECONDS, _LONGER_SECONDS = 0.1, 0.5  # for one position
_EXPLAINING_SECONDS, _RETRACING_SECONDS = 2.0, 5.0
_GROWTH = 3  # from one pass to the next
_LONGEST_LINE = 250


def reports(
    positions: Sequence[Position],
    steps: Sequence[Step],
    wins: Mapping[int, tuple[Move, ...]],
    seconds: float,
    cancelled: Callable[[], bool],
) -> Iterator[tuple[RoundReport, ...]]:
    """Yield ever fuller reports. Every round gets a quick pass before any gets a long one."""
    deadline, passes = perf_counter() + seconds, [_LONGER_SECONDS]
    while 20 * passes[-1] < seconds:
        passes.append(_GROWTH * passes[-1])
    rounds = [
        _Round(report, positions, steps, wins, lambda: cancelled() or perf_counter() >= deadline)
        for report in unproved_rounds(positions, steps)
    ]

    def so_far() -> tuple[RoundReport, ...]:
        return tuple(each.reported(after) for each, after in zip(rounds, [*rounds[1:], None], strict=True))

    for each in rounds:
        each.halve(_QUICK_SECONDS, proof_share=1)
        yield so_far()
    patience = _RETRACING_SECONDS
    for each in rounds:
        each.retrace(max(_GROWTH * passes[-1], patience))
        # Most proofs that end at all end soon, so a game waits long for only one that does not.
        patience *= not each.report.doubt
        yield so_far()
    for number, pass_seconds in enumerate(passes):
        for each in rounds:
            if number or each.report.last_winnable is not None:
                each.halve(pass_seconds, proof_share=0)
            elif each.report.doubt:
                each.examine(each.report.first, pass_seconds, proof_share=0)
            yield so_far()


class _Round:
    """Narrows the doubt about one round. `positions` and `steps` are the whole game's."""

    def __init__(
        self,
        report: RoundReport,
        positions: Sequence[Position],
        steps: Sequence[Step],
        wins: Mapping[int, tuple[Move, ...]],
        is_over: Callable[[], bool],
    ) -> None:
        self.report, self._positions, self._steps, self._is_over = report, positions, steps, is_over
        self._unsolved: set[int] = set()  # places that were searched in vain
        if advice := obvious_advice(positions[report.last]):
            self._note(report.last, advice.verdict)
        if known := [place for place in wins if place in self.report.doubt]:
            self._note(max(known), Verdict.WINNABLE, wins[max(known)])

    def reported(self, next_round: _Round | None) -> RoundReport:
        """Return the report, blaming no step while the round may be won or what follows is unsearched."""
        report, mistake = self.report, self.report.mistake
        if mistake and next_round and mistake.place == report.last:
            return replace(report, mistake=replace(mistake, proved=next_round.report.lost_at_deal))
        is_ended = report.first_lost is not None or next_round
        is_blamed = mistake and is_ended and (mistake.proved or mistake.place + 1 in self._unsolved)
        return report if is_blamed else replace(report, mistake=None)

    def halve(self, seconds: float, proof_share: float) -> None:
        """Halve the doubt again and again, up to the first place that gives no verdict."""
        stop = self.report.last + 1
        while (
            places := range(self.report.doubt.start, min(stop, self.report.doubt.stop))
        ) and not self._is_over():
            if not self.examine(middle := places[len(places) // 2], seconds, proof_share):
                stop, proof_share = middle, 0  # a place before one that is too big to prove is too big itself

    def examine(self, place: int, seconds: float, proof_share: float) -> bool:
        """Search one position. Returns whether that gave a verdict."""
        *_, plan = plans(self._positions[place], seconds, self._is_over, proof_share=proof_share)
        self._note(place, plan.advice.verdict, plan.advice.line)
        return plan.advice.is_settled

    def retrace(self, seconds: float) -> None:
        """Prove position after position lost, from the end of the doubt back."""
        if places := self.report.doubt[-_LONGEST_LINE:]:
            played = [step for step in self._steps[places[0] : places[-1]] if isinstance(step, Move)]
            lost, win = retrace(self._positions[places[0]], played, self._timer(seconds))
            self._note(places.stop - lost, Verdict.UNWINNABLE)
            if win:
                self._note(places[-1] - lost, Verdict.WINNABLE, win)

    def _timer(self, seconds: float) -> Callable[[], bool]:
        """Return a test for whether this long has passed, or the work is over."""
        deadline = perf_counter() + seconds
        return lambda: perf_counter() >= deadline or self._is_over()

    def _note(self, place: int, verdict: Verdict, line: tuple[Move, ...] = ()) -> None:
        """Narrow the doubt by a verdict on one place, and explain the mistake once none is left."""
        if place not in self.report.doubt or verdict is Verdict.UNKNOWN:
            self._unsolved.add(place)
            return
        if verdict is Verdict.UNWINNABLE:
            self.report = replace(self.report, first_lost=place)
        else:
            while place + 1 in self.report.doubt and (onward := self._carried(place, line)) is not None:
                place, line = place + 1, onward
            played = self._steps[place : place + 1]
            mistake = (
                Mistake(place, self._positions[place], played[0], line, proved=False) if played else None
            )
            self.report = replace(self.report, last_winnable=place, mistake=mistake)
        if (mistake := self.report.mistake) and isinstance(mistake.move, Move) and not self.report.doubt:
            line = to_the_point(mistake.position, mistake.line, mistake.move)
            why = obstacle(mistake.position, mistake.move, line, self._timer(_EXPLAINING_SECONDS))
            self.report = replace(self.report, mistake=replace(mistake, line=line, proved=True, why=why))

    def _carried(self, place: int, win: tuple[Move, ...]) -> tuple[Move, ...] | None:
        """Return a win as it stands one move on, if that move belongs to it or can be taken back."""
        before, after, move = self._positions[place], self._positions[place + 1], self._steps[place]
        if isinstance(move, Move) and (rest := rest_of_line(before, win, move)) is not None:
            return rest
        back = move_between(after, before)
        return (back, *win) if back and len(win) < _LONGEST_LINE else None
