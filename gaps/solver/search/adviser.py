"""Spends a time budget on ever wider searches. It is given a position, so it cannot see a shuffle coming."""

import random
from bisect import bisect_left
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import reduce
from math import inf
from time import perf_counter

import gaps.solver.search.one_core  # noqa: F401
from gaps.core.moves import ROWS, Move
from gaps.core.position import Position
from gaps.solver.advice import FIRST_ANSWER_SECONDS, WIN_WORTH, Advice, Ending, Plan, Verdict, obvious_advice
from gaps.solver.search.beam import Finding, search
from gaps.solver.search.frame import Frame
from gaps.solver.search.goal import Goal, ending_of
from gaps.solver.search.proofs import retrace
from gaps.solver.search.pruning import WIDEST, Pace, at_most
from gaps.solver.tidy import tidied

_QUICK_WIDTH = 100
_SMALL_PROOF_WIDTH = 5000
_GROWTH = 8
_WANDERING_MOVES = 200
_SHORTEST_SEARCH_SECONDS = 0.02


def advise(position: Position, seconds: float) -> Advice:
    """Return the best advice found in that time. It comes sooner if the verdict is settled."""
    *_, plan = plans(position, seconds)
    return plan.advice


def solve(position: Position, seconds: float) -> Advice:
    """Return advice for its verdict alone. This keeps to any budget, even if that cuts a line short."""
    deadline = perf_counter() + seconds
    *_, plan = plans(position, seconds, cancelled=lambda: perf_counter() >= deadline)
    return plan.advice


def plans(
    position: Position,
    seconds: float,
    cancelled: Callable[[], bool] = lambda: False,
    *,
    proof_share: float | None = None,
) -> Iterator[Plan]:
    """Yield at least one plan, and each better than the one before.

    With a `proof_share`, only the verdict is wanted, and that share of the time goes to proving a loss.
    """
    if advice := obvious_advice(position):
        yield Plan(advice, Goal(position).worth_when_over(position.board))
        return
    best = Finding((), -inf, is_exact=False)
    is_hint = proof_share is None
    wants_redeal = is_hint and position.redeals_left != 0
    for finding in _findings(position, seconds, cancelled, proof_share):
        if wants_redeal and finding.worth > best.worth and ending_of(finding.worth) is Ending.STOP:
            finding = _led_to_redeal(position, finding)
        verdict = _verdict(finding)
        if finding.worth > best.worth or verdict is not Verdict.UNKNOWN:
            best = finding if finding.worth >= best.worth else best
            line = tidied(position, best.line) if is_hint or verdict is Verdict.WINNABLE else best.line
            yield Plan(Advice(verdict, line, ending_of(best.worth)), best.worth)
        if verdict is not Verdict.UNKNOWN:
            return


def _findings(
    position: Position, seconds: float, cancelled: Callable[[], bool], proof_share: float | None
) -> Iterator[Finding]:
    """Run ever wider searches until the time is up, and yield what each finds."""
    started = perf_counter()
    deadline = started + seconds

    def should_stop() -> bool:
        return perf_counter() >= deadline or cancelled()

    quick_width = at_most(_QUICK_WIDTH)
    # The quick searches ignore the clock: they are brief, and half a line would be bad advice.
    quick = search(position, quick_width, cancelled)
    yield quick
    if quick.is_complete:
        yield search(position, lambda *_: WIDEST, cancelled, exact=True)
    elif proof_share is not None:
        proof_deadline = perf_counter() + proof_share * seconds
        lost, win = retrace(position, (), lambda: perf_counter() >= proof_deadline or cancelled())
        yield Finding(win or (), WIN_WORTH if win else -inf, is_exact=True, is_complete=bool(lost))
    else:
        yield search(position, lambda *_: _SMALL_PROOF_WIDTH, should_stop, exact=True)
        if ending_of(quick.worth) is Ending.STOP:
            yield search(position, quick_width, cancelled, settle=True)

    # One wide search wins more than several narrow ones, so there are few: the first ends when a player
    # who asked must be answered, and each of the others takes many times as long as the one before.
    padded_home = position.board.home + ROWS * Frame.of(position.board).padding
    elapsed, variety, rng = FIRST_ANSWER_SECONDS, 1.0, random.Random(seconds)
    while perf_counter() < deadline - _SHORTEST_SEARCH_SECONDS and not cancelled():
        is_last = proof_share is not None or 2 * elapsed >= seconds
        pace = Pace(deadline if is_last else started + 0.9 * elapsed, padded_home)
        finding = search(position, pace, should_stop, variety=variety)
        yield finding
        if finding.is_complete or (elapsed > FIRST_ANSWER_SECONDS and not is_last):
            yield search(position, lambda *_: WIDEST, should_stop, exact=True)
        if is_last:  # any time left over cannot buy a wider search, so let it buy a different one
            variety = rng.uniform(0.5, 2)
        else:
            elapsed *= _GROWTH


def _led_to_redeal(start: Position, finding: Finding) -> Finding:
    """Lead a line on to where a redeal is allowed.

    The search knows only dead ends as places for one. Moves that go round allow one too.
    """
    walk, rng = [reduce(Position.after, finding.line, start)], random.Random(0)
    moves: list[Move] = []
    while walk[-1].legal_moves and len(moves) < _WANDERING_MOVES and not walk[-1].board.is_won:
        moves.append(rng.choice(walk[-1].legal_moves))
        walk.append(walk[-1].after(moves[-1]))
    if not obvious_advice(walk[-1]):
        return finding
    over = bisect_left(walk, True, key=lambda position: obvious_advice(position) is not None)
    worth = Goal(start).worth_when_over(walk[over].board)
    return replace(finding, line=(*finding.line, *moves[:over]), worth=worth)


def _verdict(finding: Finding) -> Verdict:
    if finding.worth == WIN_WORTH:
        return Verdict.WINNABLE
    return Verdict.UNWINNABLE if finding.is_complete and finding.is_exact else Verdict.UNKNOWN
