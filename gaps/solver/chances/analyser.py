"""Analyses a game, or one move. Effort is counted in moves played out, so the answers repeat exactly."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace

from gaps.core.moves import Redeal, Step
from gaps.core.position import Position
from gaps.solver.analysis import Analysis, Judgement, Luck, Summary
from gaps.solver.chances.explainer import explained
from gaps.solver.chances.sampler import Sampler, options, redeal_chance
from gaps.solver.tidy import is_choice

# How many moves are played out for each part of an analysis.
_FIRST_GRAPH, _GRAPH, _EVERY_MOVE, _SUSPECTS = 300_000, 1_500_000, 2_600_000, 600_000
_SHORTLISTS = 24, 10  # how many of the moves that look costly get a longer look, and then a longer one still
_FEWEST_PLAYOUTS, _FIRST_LOOK, _LAST_LOOK = 4, 256, 1024  # playouts of one table
_MOST_NAMED = 3
_SAME_CHANCE_WITHIN, _SAME_MOVE_WITHIN = 4, 20  # steps; the second is for suspects with one better move
_LEAST_AT_STAKE = 0.5  # for a figure of quality, in units of the chance at the time
_SMALL_CHANCE = 0.03  # is added to that unit, or a hopeless round would weigh as much as any
_GOOD_QUALITY = 70
_MUCH_COST, _BAD_LUCK, _GOOD_LUCK = 0.1, 0.03, 0.15


def judgements(position: Position, step: Step, cancelled: Callable[[], bool]) -> Iterator[Judgement]:
    """A first look at a step, at once. If that is in doubt, a longer one follows, with its reasons."""
    sampler = Sampler(cancelled)
    sampler.sample(options(position).values(), _FIRST_LOOK // _weight(position))
    yield (first := sampler.judge(position, step))
    if replace(first, error=0).is_costly:
        yield _confirmed(first, _LAST_LOOK // _weight(position), cancelled)


def analyses(
    positions: Sequence[Position], steps: Sequence[Step], effort: float, cancelled: Callable[[], bool]
) -> Iterator[Analysis]:
    """Ever better graphs, and last the whole analysis. An `effort` of 1 takes about three seconds."""
    sampler, effort = Sampler(cancelled), effort / _weight(positions[0])
    sampler.sample(positions, _FEWEST_PLAYOUTS)
    length = 10 + sampler.moves_made / len(sampler.results) / _FEWEST_PLAYOUTS

    def sample(tables: Sequence[Position], moves: int) -> int:
        count = max(_FEWEST_PLAYOUTS, int(effort * moves / length / max(len(set(tables)), 1)))
        sampler.sample(tables, count)
        return count

    def graph(count: int) -> Analysis:
        chances = tuple(float(sampler.results[position][:count].mean()) for position in positions)
        redeals = (place for place, step in enumerate(steps) if isinstance(step, Redeal))
        return Analysis(
            chances, tuple(Luck(n + 1, redeal_chance(positions[n]), chances[n + 1]) for n in redeals)
        )

    def judged(places: Sequence[int], moves: int) -> list[Judgement]:
        sample([after for place in places for after in options(positions[place]).values()], moves)
        return [sampler.judge(positions[place], steps[place], place) for place in places]

    yield graph(sample(positions, _FIRST_GRAPH))
    yield (found := graph(sample(positions, _FIRST_GRAPH + _GRAPH)))
    places = [place for place, step in enumerate(steps) if is_choice(positions[place], step)]
    choices = suspects = judged(places, _EVERY_MOVE)
    for stage, most in enumerate(_SHORTLISTS, 1):
        suspects = sorted(suspects, key=lambda each: -each.cost - each.error)[:most]
        suspects = judged([each.place for each in suspects], (stage + 1) * _SUSPECTS)
    count = max(_FIRST_LOOK, int(effort * _LAST_LOOK))
    confirmed = (_confirmed(each, count, cancelled) for each in _distinct(suspects)[:_MOST_NAMED])
    costly = tuple(sorted((each for each in confirmed if each.is_costly), key=lambda each: -each.cost))
    found = replace(found, costly=costly, quality=_quality(choices))
    yield replace(found, summary=_summary(found, positions[-1].board.is_won))


def _weight(position: Position) -> int:
    """A two-way move takes twice as long to play out."""
    return 1 + position.rules.two_way


def _confirmed(suspect: Judgement, count: int, cancelled: Callable[[], bool]) -> Judgement:
    """Judge a step again with fresh playouts: it may have been picked out for the luck of the first ones."""
    sampler = Sampler(cancelled, fresh=True)
    sampler.sample(options(suspect.position).values(), count)
    found = sampler.judge(suspect.position, suspect.move, suspect.place)
    return replace(found, explanation=explained(found)) if found.is_costly else found


def _distinct(suspects: list[Judgement]) -> list[Judgement]:
    """One move for each chance that was missed, the costliest first.

    A good move that is put off looks costly at each turn. The one to learn from is the last, which spoils it.
    """
    if not suspects:
        return []
    worst = max(suspects, key=lambda each: each.cost)
    alike = [
        each
        for each in suspects
        if each.position.redeals_left == worst.position.redeals_left
        and abs(each.place - worst.place)
        <= (_SAME_MOVE_WITHIN if each.better == worst.better else _SAME_CHANCE_WITHIN)
    ]
    last = max(
        (each for each in alike if each.cost >= worst.cost - abs(worst.cost) / 5), key=lambda each: each.place
    )
    return [last, *_distinct([each for each in suspects if each not in alike])]


def _quality(choices: list[Judgement]) -> int | None:
    """Of all that was at stake between the best move and the worst, the percentage that was kept.

    A stake is measured against the chance at the time, so a kind deal counts no more than a hard one.
    """
    at_stake = kept = 0.0
    for each in choices:
        best, worst = max(each.chances.values()), min(each.chances.values())
        at_stake += (best - worst) / (best + _SMALL_CHANCE)
        kept += (each.chance - worst) / (best + _SMALL_CHANCE)
    return round(100 * kept / at_stake) if at_stake >= _LEAST_AT_STAKE else None


def _summary(analysis: Analysis, is_won: bool) -> Summary:
    luck, quality = sum(each.change for each in analysis.luck), analysis.quality
    cost = max((each.cost for each in analysis.costly), default=0)
    if is_won and luck >= _GOOD_LUCK:
        return Summary.LUCKY
    if quality is None or quality < _GOOD_QUALITY or cost >= _MUCH_COST:
        return (Summary.WON_ANYWAY if is_won else Summary.COSTLY) if cost else Summary.PLAIN
    return Summary.UNLUCKY if luck <= -max(_BAD_LUCK, cost) and not is_won else Summary.WELL_PLAYED
