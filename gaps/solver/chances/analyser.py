"""Analyses a game, or one move. Effort is counted in moves played out, so the answers repeat exactly."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import islice

from gaps.core.moves import Move, Redeal, Step
from gaps.core.position import Position
from gaps.solver.analysis import GOOD_SHARE, Analysis, Judgement, Luck, Summary
from gaps.solver.chances.explainer import explained
from gaps.solver.chances.playouts import near_prospects
from gaps.solver.chances.sampler import Sampler, options, redeal_chance
from gaps.solver.tidy import is_choice

# How many moves are played out for each part of an analysis.
_FIRST_GRAPH, _GRAPH, _EVERY_MOVE, _SUSPECTS = 300_000, 1_500_000, 2_600_000, 600_000
_SHORTLISTS = 24, 10  # how many of the moves that look costly get a longer look, and then a longer one still
_FEWEST_PLAYOUTS, _FIRST_LOOK, _LAST_LOOK = 4, 256, 1024  # playouts of one table
_MOST_NAMED = 3
_FARTHEST_SPOILER = 6  # steps
_SAME_CHANCE_WITHIN, _SAME_MOVE_WITHIN = 3, 20  # steps; the second is for suspects with one better move
_CHANCE_WEIGHT = 4  # in the quality of play: the cards home that the whole of the present chance is worth
_SMALL_CHANCE = 0.03  # is added to that chance, or a hopeless round would weigh as much as any
_LEAST_AT_STAKE = 5  # cards, for a figure of quality
_GOOD_QUALITY = 75
_MUCH_COST, _BAD_LUCK, _GOOD_LUCK = 0.08, 0.03, 0.15


def judgements(position: Position, step: Step, cancelled: Callable[[], bool]) -> Iterator[Judgement]:
    """A first look at a step, at once. If that is in doubt, a longer one follows, with its reasons."""
    sampler = Sampler(cancelled)
    sampler.sample(options(position).values(), _FIRST_LOOK // _weight(position))
    yield (first := sampler.judge(position, step))
    if replace(first, error=0).is_costly:
        yield _with_reasons(_confirmed(first, _LAST_LOOK // _weight(position), cancelled))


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

    def judged(places: Sequence[int], moves: int) -> dict[int, Judgement]:
        sample([after for place in places for after in options(positions[place]).values()], moves)
        return {place: sampler.judge(positions[place], steps[place], place) for place in places}

    yield graph(sample(positions, _FIRST_GRAPH))
    yield (found := graph(sample(positions, _FIRST_GRAPH + _GRAPH)))
    choices = judged([n for n, step in enumerate(steps) if is_choice(positions[n], step)], _EVERY_MOVE)
    for stage, most in enumerate(_SHORTLISTS, 2):
        shortlist = sorted(choices, key=lambda place: -choices[place].cost - choices[place].error)[:most]
        choices |= judged(shortlist, stage * _SUSPECTS)
    suspects = [each for each in choices.values() if not _was_made_good(each, steps, found.chances)]
    count = max(_FIRST_LOOK, int(effort * _LAST_LOOK))
    named: dict[int, Judgement] = {}
    for suspect in islice(_distinct(suspects), _MOST_NAMED + 1):
        onward = (each for each in suspects if 0 <= each.place - suspect.place <= _FARTHEST_SPOILER)
        if spoiler := _spoiler(_confirmed(each, count, cancelled) for each in onward):
            named[spoiler.place] = spoiler
    costly = tuple(map(_with_reasons, sorted(named.values(), key=lambda each: -each.cost)[:_MOST_NAMED]))
    found = replace(found, costly=costly, quality=_quality(list(choices.values()), sampler))
    yield replace(found, summary=_summary(found, positions[-1].board.is_won))


def _weight(position: Position) -> int:
    """A two-way move takes twice as long to play out."""
    return 1 + position.rules.two_way


def _confirmed(suspect: Judgement, count: int, cancelled: Callable[[], bool]) -> Judgement:
    """Judge a step again with fresh playouts: it may have been picked out for the luck of the first ones."""
    sampler = Sampler(cancelled, fresh=True)
    sampler.sample(options(suspect.position).values(), count)
    found = sampler.judge(suspect.position, suspect.move, suspect.place)
    if not (found.is_costly and isinstance(found.move, Move)):
        return found
    if not (late := options(found.position.after(found.move)).get(found.better)):
        return found
    sampler.sample([late], _FIRST_LOOK)
    return replace(found, can_wait=sampler.results[late].mean().item() >= _mended(found))


def _with_reasons(found: Judgement) -> Judgement:
    return replace(found, explanation=explained(found)) if found.is_costly else found


def _mended(found: Judgement) -> float:
    """The chance that wins most of a step's cost back."""
    return found.chance + GOOD_SHARE * found.cost


def _spoiler(steps: Iterable[Judgement]) -> Judgement | None:
    """Of a costly step and those after it, the one that lets the chance go. The others only put it off."""
    latest = None
    for each in steps:
        if not each.is_costly or (latest and each.cost < latest.cost * 3 / 4):
            break
        latest = each
        if not each.can_wait:
            break
    return latest


def _was_made_good(suspect: Judgement, steps: Sequence[Step], chances: Sequence[float]) -> bool:
    """Whether the player only put the better move off a little, and lost little by that."""
    soon = range(suspect.place + 1, min(suspect.place + 1 + _SAME_CHANCE_WITHIN, len(steps)))
    return any(steps[place] == suspect.better and chances[place + 1] >= _mended(suspect) for place in soon)


def _distinct(suspects: list[Judgement]) -> Iterator[Judgement]:
    """The last suspect for each chance that was missed, the costliest first."""
    while suspects:
        worst = max(suspects, key=lambda each: each.cost)
        alike = {each.place: each for each in suspects if _is_same_chance(each, worst)}
        yield alike[max(n for n, each in alike.items() if each.cost >= worst.cost - abs(worst.cost) / 4)]
        suspects = [each for each in suspects if each.place not in alike]


def _is_same_chance(one: Judgement, other: Judgement) -> bool:
    reach = _SAME_MOVE_WITHIN if one.better == other.better else _SAME_CHANCE_WITHIN
    return abs(one.place - other.place) <= reach and one.position.redeals_left == other.position.redeals_left


def _quality(choices: list[Judgement], sampler: Sampler) -> int | None:
    """Of all that was at stake between the best move and the worst, the percentage that was kept.

    A game has too few choices that decide its chance to tell one player from another. So a move is also worth
    the cards that it brings home in its round, and the table that it leads to in the next few moves.
    """
    afters = [options(each.position) for each in choices]
    prospects = near_prospects([after for each in afters for after in each.values()]) if choices else {}
    at_stake = kept = 0.0
    for each, tables in zip(choices, afters, strict=True):
        # The chance is measured against the best at the time, so a kind deal counts no more than a hard one.
        weight = _CHANCE_WEIGHT / (each.better_chance + _SMALL_CHANCE)
        worths: dict[Step, float] = {
            move: weight * each.chances[move] + sampler.homes[after] / 2 + prospects[after]
            for move, after in tables.items()
        }
        worst = min(worths.values())
        at_stake += max(worths.values()) - worst
        kept += worths.get(each.move, worst) - worst  # a redeal with moves left keeps nothing
    return round(100 * kept / at_stake) if at_stake >= _LEAST_AT_STAKE else None


def _summary(analysis: Analysis, is_won: bool) -> Summary:
    luck, quality = sum(each.change for each in analysis.luck), analysis.quality
    cost = sum(each.cost for each in analysis.costly)
    if is_won and luck >= _GOOD_LUCK:
        return Summary.LUCKY
    if cost and ((quality or 0) < _GOOD_QUALITY or cost >= _MUCH_COST):
        return Summary.WON_ANYWAY if is_won else Summary.COSTLY
    if quality is None:
        return Summary.PLAIN
    return Summary.UNLUCKY if luck <= -max(_BAD_LUCK, cost) and not is_won else Summary.WELL_PLAYED
