"""What the worker can be asked. Each job yields ever better results, until it is done or `cancelled`.

The imports are inside the jobs, because the window names them too and has no use for numpy.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING, NamedTuple

from gaps.core.board import Board
from gaps.core.game import Game
from gaps.core.moves import Move, Step
from gaps.core.position import Position
from gaps.core.rules import Rules
from gaps.solver.advice import Hint, Plan

if TYPE_CHECKING:  # the review stays out of the launch
    from gaps.solver.analysis import Analysis, Judgement
    from gaps.solver.rounds import RoundReport

Cancelled = Callable[[], bool]


class PlayedGame(NamedTuple):
    """A game in few enough bytes that sending it never makes the window wait."""

    start: int | Board
    rules: Rules
    steps: tuple[Step, ...]

    def positions(self) -> list[Position]:
        game = Game(self.start, self.rules)
        for step in self.steps:
            game.play(step)
        return [game.position_at(place) for place in range(game.place + 1)]


def hint(position: Position, seconds: float, known: Plan | None, cancelled: Cancelled) -> Iterator[Hint]:
    """Search for a win, or start from the `known` plan, and put the best move for a person first."""
    from gaps.solver.chances.hinter import hints

    return hints(position, seconds, known, cancelled)


def solve(position: Position, seconds: float, cancelled: Cancelled) -> Iterator[Plan]:
    """Find out whether the round can be won."""
    from gaps.solver.search.adviser import plans

    return plans(position, seconds, cancelled, proof_share=0.6)


def judge(position: Position, step: Step, cancelled: Cancelled) -> Iterator[Judgement]:
    """Compare a step with the legal moves."""
    from gaps.solver.chances.analyser import judgements

    return judgements(position, step, cancelled)


def analyse(game: PlayedGame, effort: float, cancelled: Cancelled) -> Iterator[Analysis]:
    """Estimate a person's chances all through a game, and find its costly moves."""
    from gaps.solver.chances.analyser import analyses

    return analyses(game.positions(), game.steps, effort, cancelled)


def prove(
    game: PlayedGame, wins: dict[int, tuple[Move, ...]], seconds: float, cancelled: Cancelled
) -> Iterator[tuple[RoundReport, ...]]:
    """Find up to where each round could be won, given the `wins` that are known, by place."""
    from gaps.solver.search.prover import reports

    return reports(game.positions(), game.steps, wins, seconds, cancelled)
