"""The hint: of the moves that keep the adviser's ending, the one that leaves a person the best chance."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import chain

from gaps.core.position import Position
from gaps.solver.advice import Ending, Hint, Plan
from gaps.solver.chances.sampler import Sampler, options
from gaps.solver.search.adviser import plans
from gaps.solver.search.beam import search
from gaps.solver.search.pruning import at_most
from gaps.solver.tidy import move_between, rest_of_line, tidied

_PLAYOUTS = 192
_WIDTH = 100  # of the search for another way to the same ending
_WORTH_A_SEARCH = 0.005  # of chance, beyond the noise


def hints(
    position: Position, seconds: float, known: Plan | None, cancelled: Callable[[], bool]
) -> Iterator[Hint]:
    """A hint from the plan that is `known`, if any, and then one from each better plan that is found."""
    sampler, afters = Sampler(cancelled), options(position)
    found = () if known and known.advice.is_settled else plans(position, seconds, cancelled)
    best: Plan | None = None
    for plan in chain([known] if known else [], found):
        if best and plan.worth <= best.worth:
            best = best._replace(advice=replace(best.advice, verdict=plan.advice.verdict))
        elif plan.advice.line and len(afters) > 1:
            sampler.sample(afters.values(), _PLAYOUTS // (1 + 2 * position.rules.two_way))
            best = _for_a_person(position, plan, sampler, cancelled)
        else:
            best = plan
        yield Hint(
            best, {move: sampler.homes[after] for move, after in afters.items() if after in sampler.homes}
        )


def _for_a_person(position: Position, plan: Plan, sampler: Sampler, cancelled: Callable[[], bool]) -> Plan:
    """The plan with a better move first, if its own line allows that, or one quick search finds another."""
    advice, judgement = plan.advice, sampler.judge(position, plan.advice.line[0])
    may_search = advice.is_settled  # or else the time is better spent on looking for a win
    for move in sorted(position.legal_moves, key=lambda move: -judgement.chances[move]):
        gain, after = judgement.chances[move] - judgement.chance, position.after(move)
        if gain <= judgement.error / 2:
            break
        worth, rest = plan.worth, rest_of_line(position, advice.line, move)
        # A new line may be longer, so it must start with a move that cannot be undone, or hints could circle.
        is_final = not (move_between(after, position) or move.card in position.board.home_cards)
        if rest is None and may_search and is_final and gain > judgement.error + _WORTH_A_SEARCH:
            may_search = False
            found = search(after, at_most(_WIDTH), cancelled, settle=advice.ending is not Ending.WIN)
            rest = tidied(after, found.line) if found.worth >= worth else None
        if rest is not None:
            return Plan(replace(advice, line=(move, *rest)), worth, plan.revision + 1)
    return plan
