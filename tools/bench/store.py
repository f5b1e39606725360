"""Time the store with 10,000 games in it, and the saving of a 2,000-move game.

python -m tools.bench.store
"""

from __future__ import annotations

import random
import statistics
import tempfile
import time
from collections.abc import Callable
from datetime import date
from pathlib import Path

from gaps.core.attempt import Attempt
from gaps.core.game import Game
from gaps.core.moves import REDEAL
from gaps.core.rules import Rules
from gaps.store.store import Store

GAMES = 10_000
LONG_GAME_MOVES = 2_000
ENDLESS = Rules(two_way=True, redeals=None, redeal_any_time=True)


def play_a_step(game: Game, chance: random.Random) -> None:
    moves = game.position.legal_moves
    game.play(chance.choice(moves) if moves else REDEAL)


def fill(store: Store, chance: random.Random) -> None:
    """All the games are of one rule set, which is the worst case for its statistics."""
    games = [Game(number) for number in range(1, 21)]
    for game in games:
        while game.position.status != "lost" and game.place < 200:
            play_a_step(game, chance)
    for number in range(GAMES):
        attempt = Attempt(games[number % len(games)])
        attempt.conclude()
        store.save(attempt)


def milliseconds(work: Callable[[], object]) -> float:
    began = time.perf_counter()
    work()
    return (time.perf_counter() - began) * 1000


def report(name: str, timings: list[float]) -> None:
    print(f"{name:<44} median {statistics.median(timings):7.2f} ms   worst {max(timings):7.2f} ms")


def time_long_game(store: Store, chance: random.Random) -> None:
    attempt = Attempt(Game(1, ENDLESS))
    for _ in range(LONG_GAME_MOVES):
        play_a_step(attempt.game, chance)
    calls, writes = [], []
    for _ in range(200):
        play_a_step(attempt.game, chance)
        calls.append(milliseconds(lambda: store.save(attempt)))
        writes.append(milliseconds(store.flush))
    report(f"save, {LONG_GAME_MOVES:,} moves: the call", calls)
    report(f"save, {LONG_GAME_MOVES:,} moves: the background write", writes)
    report(
        f"load, {LONG_GAME_MOVES:,} moves", [milliseconds(lambda: store.load(attempt.id)) for _ in range(5)]
    )


def main() -> None:
    chance = random.Random(1)
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        store = Store(folder)
        fill(store, chance)
        print(f"{store.count():,} games stored")
        reads: dict[str, Callable[[], object]] = {
            "open, with the check for damage": lambda: Store(folder).close(),
            "find that no game is left to continue": store.to_continue,
            "statistics": lambda: store.statistics("classic"),
            "the last page of the list of games": lambda: store.games(GAMES - 20, 20),
            "daily streak": lambda: store.daily_streak(date.today()),
        }
        for label, read in reads.items():
            report(label, [milliseconds(read) for _ in range(9)])
        time_long_game(store, chance)
        store.close()


if __name__ == "__main__":
    main()
