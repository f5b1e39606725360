"""Check a person's chances against the simulated players in players.c, which share no code with them.

python -m tools.bench.chances calibration|costly|quality [--games N] [--rules PRESET]

The deals start at 900,001. None of them had a part in tuning.
"""

from __future__ import annotations

import argparse
import random
from collections import Counter
from collections.abc import Iterator
from itertools import count, islice, pairwise
from statistics import mean, median, stdev
from time import process_time

from gaps.core.game import Game
from gaps.core.moves import Move
from gaps.core.position import Position
from gaps.core.rules import PRESETS, Rules
from gaps.solver.analysis import Analysis
from gaps.solver.chances.sampler import Sampler, options
from gaps.solver.client import jobs
from tools.bench.rates import rate
from tools.training.players import CASUAL, PLAYERS, Player, play_game, wins

FIRST_DEAL = 900_001
_BANDS = 0, 0.01, 0.05, 0.1, 0.2, 0.4, 0.7, 1.001
_SIFTING_GAMES, _JUDGING_GAMES, _SIFTED = 400, 6000, 8


def games_of(player: Player, rules: Rules) -> Iterator[Game]:
    for deal in count(FIRST_DEAL):
        game = Game(deal, rules)
        play_game(game, player, random.Random(deal))
        yield game


def analysed(game: Game) -> Analysis:
    *_, analysis = jobs.analyse(jobs.PlayedGame(game.start, game.rules, game.history), 1, lambda: False)
    return analysis


def calibration(rules: Rules, games: int) -> None:
    """From one position of each round of whole games: the chance given, and how often the game was won."""
    rng = random.Random(0)
    for player in PLAYERS:
        sampler, results = Sampler(lambda: False), []
        for game in islice(games_of(player, rules), games):
            places = [n for n in range(game.place) if isinstance(game.steps[n], Move)]
            for number in range(1, game.round + 1):
                if in_round := [place for place in places if game.round_at(place) == number]:
                    # A place at random would give away how long the round lasts.
                    chosen = in_round[rng.randrange(30) :][:1] or [in_round[-1] + 1]
                    results.append((game.position_at(chosen[0]), game.board.is_won))
        sampler.sample((position for position, _ in results), 48)
        given = [(float(sampler.results[position].mean()), won) for position, won in results]
        print(f"{player.name}: {len(given)} positions of {games} games")
        for low, high in pairwise(_BANDS):
            if band := [(chance, won) for chance, won in given if low <= chance < high]:
                won_share = rate(sum(won for _, won in band), len(band))
                print(f"  {len(band):5} given {mean(chance for chance, _ in band):.1%}, won {won_share}")


def _true_chances(position: Position, games: int, rng: random.Random) -> dict[Move, float]:
    return {move: wins(after, CASUAL, games, rng) / games for move, after in options(position).items()}


def _true_costs(game: Game, named: list[int], rng: random.Random) -> dict[int, dict[Move, float]]:
    """For the places named and those that look costliest: what each move gains over the one played."""

    def gains(place: int, games: int) -> dict[Move, float]:
        chances, played = _true_chances(game.position_at(place), games, rng), game.steps[place]
        assert isinstance(played, Move)
        return {move: chance - chances[played] for move, chance in chances.items()}

    choices = [
        n
        for n in range(game.place)
        if isinstance(game.steps[n], Move) and game.position_at(n).legal_moves[1:]
    ]
    sifted = sorted(choices, key=lambda place: -max(gains(place, _SIFTING_GAMES).values()))[:_SIFTED]
    return {place: gains(place, _JUDGING_GAMES) for place in sorted({*named, *sifted})}


def costly(rules: Rules, games: int) -> None:
    """Judge the moves named in lost casual games, by whole games of the casual player itself."""
    rng, shares, gains, seconds = random.Random(0), [], [], []
    for game in islice((game for game in games_of(CASUAL, rules) if not game.board.is_won), games):
        started, named = process_time(), analysed(game).costly
        seconds.append(process_time() - started)
        truth = _true_costs(game, [each.place for each in named], rng)
        costs = {place: max(found.values()) for place, found in truth.items()}
        shares.append(costs[named[0].place] / max(*costs.values(), 1e-9) if named else 0)
        gains += [truth[each.place][each.better] for each in named]
    print(f"{games} lost games, {len(gains)} moves named")
    print(f"An analysis took {median(seconds):.1f} s, at most {max(seconds):.1f} s")
    print(f"The first move named has {median(shares):.0%} of the greatest cost in the median game")
    print(f"  and 70% or more in {sum(share >= 0.7 for share in shares)} games")
    print(f"Better move really worse: {rate(sum(gain < 0 for gain in gains), len(gains))}")
    print(f"  and in the median it gains {100 * median(gains):.1f} points")


def quality(rules: Rules, games: int) -> None:
    for player in PLAYERS:
        found = [analysed(game) for game in islice(games_of(player, rules), games)]
        figures = [each.quality for each in found if each.quality is not None]
        summaries = Counter(each.summary.name.lower() for each in found if each.summary)
        error = stdev(figures) / len(figures) ** 0.5
        print(
            f"{player.name}: {mean(figures):.1f} ± {error:.1f} over {len(figures)} games; {dict(summaries)}"
        )


def main() -> None:
    checks = {"calibration": (calibration, 1000), "costly": (costly, 30), "quality": (quality, 20)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("check", choices=checks)
    parser.add_argument("--games", type=int)
    parser.add_argument("--rules", choices=PRESETS, default="classic")
    arguments = parser.parse_args()
    check, games = checks[arguments.check]
    check(PRESETS[arguments.rules], arguments.games or games)


if __name__ == "__main__":
    main()
