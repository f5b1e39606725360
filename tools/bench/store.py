"""Time the store with 10,000 games and 1,000 runs in it: reading, saving, and rescue from damage.

python -m tools.bench.store
"""

from __future__ import annotations

import random
import statistics
import tempfile
import time
from collections.abc import Callable
from contextlib import closing
from dataclasses import replace
from datetime import date
from pathlib import Path

from gaps.core.arcade.run import Run, RunAttempt
from gaps.core.arcade.steps import END, UNDO
from gaps.core.attempt import Attempt
from gaps.core.game import Game
from gaps.core.moves import REDEAL
from gaps.core.rules import Rules
from gaps.play.feats import Career
from gaps.store import transfer
from gaps.store.backups import Occasion, back_up
from gaps.store.files import FILE_NAME
from gaps.store.rows import read_progress
from gaps.store.store import Store

GAMES = 10_000
RUNS = 1_000
RUN_STEPS = 300
LONG_GAMES = (2_000, 20_000)  # moves
PAGE = 4096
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
        attempt.result = attempt.outcome(number)
        store.save(attempt)
    store.write(lambda db: db.execute("UPDATE results SET deal = rowid, won = rowid % 4 = 0"))


def save_a_win(store: Store) -> None:
    attempt = Attempt(Game(1))
    attempt.result = replace(attempt.outcome(time.time()), won=True)
    store.save(attempt)
    store.flush()


def step_on(run: Run, chance: random.Random) -> None:
    """Undo keeps a run going for as long as is wanted, if it has no clock."""
    moves = run.game.position.legal_moves
    run.take(run.time + 0.5, chance.choice(moves) if moves else UNDO)


def fill_runs(store: Store, chance: random.Random) -> None:
    run = Run(1)
    while not run.score:
        step_on(run, chance)
    run.take(run.time, END)
    for _ in range(RUNS):
        store.runs.save(RunAttempt(run))


def milliseconds(work: Callable[[], object]) -> float:
    began = time.perf_counter()
    work()
    return (time.perf_counter() - began) * 1000


def report(name: str, timings: list[float]) -> None:
    print(f"{name:<48} median {statistics.median(timings):7.2f} ms   worst {max(timings):7.2f} ms")


def time_saving(name: str, store: Store, step: Callable[[], None], save: Callable[[], None]) -> None:
    calls, writes = [], []
    for _ in range(100):
        step()
        calls.append(milliseconds(save))
        writes.append(milliseconds(store.flush))
    report(f"{name}: save, the call", calls)
    report(f"{name}: save, the background write", writes)


def time_long_game(store: Store, moves: int, chance: random.Random) -> None:
    attempt, name = Attempt(Game(1, ENDLESS)), f"{moves:,} moves"
    for _ in range(moves):
        play_a_step(attempt.game, chance)
    time_saving(name, store, lambda: play_a_step(attempt.game, chance), lambda: store.save(attempt))
    report(f"{name}: find it for the title", [milliseconds(store.unfinished) for _ in range(9)])
    report(f"{name}: load", [milliseconds(lambda: store.load(attempt.id)) for _ in range(5)])


def time_run(store: Store, chance: random.Random) -> None:
    attempt, name = RunAttempt(Run(1, timed=False)), f"run of {RUN_STEPS} steps"
    for _ in range(RUN_STEPS):
        step_on(attempt.run, chance)
    time_saving(name, store, lambda: step_on(attempt.run, chance), lambda: store.runs.save(attempt))
    report(f"{name}: load", [milliseconds(lambda: store.runs.load(attempt.id)) for _ in range(5)])


def time_transfer(store: Store, folder: Path) -> None:
    path = folder / "progress.json"
    report("export", [milliseconds(lambda: transfer.save(store.read(read_progress), path))])
    with closing(Store(folder / "elsewhere")) as other:
        report("import", [milliseconds(lambda: transfer.add_to(other, transfer.load(path)))])
    report("backup", [milliseconds(lambda: back_up(folder, Occasion.CLOSING, time.time())) for _ in range(3)])
    print(f"the progress file has {path.stat().st_size / 1e6:.0f} MB")


def time_rescue(folder: Path) -> None:
    with (folder / FILE_NAME).open("r+b") as file:
        for page in (200, 2400):
            file.seek(page * PAGE)
            file.write(bytes(4 * PAGE))
    began = time.perf_counter()
    with closing(Store(folder)) as store:
        print(
            f"rescue, 16 KB wiped in two places: {time.perf_counter() - began:.1f} s, {store.next_notice()}"
        )


def main() -> None:
    chance = random.Random(1)
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        store = Store(folder)
        fill(store, chance)
        fill_runs(store, chance)
        print(f"{store.count():,} games stored")
        reads: dict[str, Callable[[], object]] = {
            "open, with the check for damage": lambda: Store(folder).close(),
            "find that no game is left to continue": store.unfinished,
            "statistics": lambda: store.statistics("classic"),
            "the last page of the list of games": lambda: store.games(GAMES - 20, 20),
            "the top ten runs": store.runs.top_ten,
            "daily streak": lambda: store.daily_streak(date.today()),
            "saving a win": lambda: save_a_win(store),
            "every feat": lambda: Career(store).feats(),
        }
        for label, read in reads.items():
            report(label, [milliseconds(read) for _ in range(9)])
        time_transfer(store, folder)
        time_run(store, chance)
        for moves in LONG_GAMES:
            time_long_game(store, moves, chance)
        store.close()
        time_rescue(folder)


if __name__ == "__main__":
    main()
