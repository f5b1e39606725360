"""What hints are worth to a casual player who takes only some. It counts processor time.

python -m tools.bench.some_hints [--games N] [--every N] [--first DEAL]

A few dozen games cannot show a win rate of one in ten. So each hint is priced instead, by whole games of the
casual player with it and without. The sum over a game is an unbiased estimate of the chance that they add.
"""

from __future__ import annotations

import argparse
import random
from math import inf
from statistics import mean, median, quantiles, stdev
from time import process_time

from gaps.core.game import Game
from gaps.core.moves import REDEAL, Move
from gaps.core.rules import CLASSIC
from gaps.solver.advice import FIRST_ANSWER_SECONDS
from gaps.solver.client.hints import Hints
from gaps.solver.client.worker import BlockingWorker
from tools.bench.clock import budget_by_processor_time
from tools.bench.rates import rate
from tools.training.players import CASUAL, deal_wins, play_round, wins

_PRICING_GAMES = 1500


def hinted_move(game: Game, hints: Hints, waits: list[float]) -> Move | None:
    """The first answer, as a player who takes it at once would get it."""
    started = process_time()
    hints.look_at(game.position)
    hints.think()
    hints.poll()
    waits.append(process_time() - started)
    step = hints.advice and hints.advice.step
    return step if isinstance(step, Move) else None


def play(game: Game, every: int, waits: list[float]) -> float:
    """Play a game with a hint at every so many choices. Returns the chance that the hints added."""
    hints, rng = Hints(FIRST_ANSWER_SECONDS, lambda: BlockingWorker(inf)), random.Random(str(game.start))
    choices, gain = 0, 0.0
    while True:
        position = game.position
        if not (own := play_round(position, CASUAL, rng)):
            if position.redeal_refusal:
                return gain
            game.play(REDEAL)
            continue
        choices += len(position.legal_moves) > 1
        is_due = len(position.legal_moves) > 1 and choices % every == 0
        hint = hinted_move(game, hints, waits) if is_due else None
        game.play(hint or own[0])
        if hint and hint != own[0] and every > 1:
            without = wins(position.after(own[0]), CASUAL, _PRICING_GAMES, rng)
            gain += (wins(game.position, CASUAL, _PRICING_GAMES, rng) - without) / _PRICING_GAMES


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=30)
    parser.add_argument("--every", type=int, default=5, help="with 1, every hint is followed")
    parser.add_argument("--first", type=int, default=900_001, metavar="DEAL")
    arguments = parser.parse_args()
    budget_by_processor_time()
    games = [Game(deal) for deal in range(arguments.first, arguments.first + arguments.games)]
    waits: list[float] = []
    gains = [play(game, arguments.every, waits) for game in games]
    alone = mean(deal_wins(range(100_000, 120_000), CLASSIC, CASUAL, 1, random.Random(0)))
    if arguments.every > 1:
        error = stdev(gains) / len(gains) ** 0.5
        print(f"With no hint: {alone:.1%}. With them: {alone + mean(gains):.1%} ± {error:.1%}")
    print(f"Of these games themselves: {rate(sum(game.board.is_won for game in games), len(games))}")
    print(
        f"{len(waits)} hints: median {median(waits):.2f} s, mean {mean(waits):.2f} s, "
        f"nine in ten within {quantiles(waits, n=10)[-1]:.2f} s"
    )


if __name__ == "__main__":
    main()
