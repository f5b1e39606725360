"""Review the casual player's games through the real worker, as the window does. Use a quiet machine.

python -m tools.bench.review [--deals A B] [--rules PRESET] [--processor-time]
"""

from __future__ import annotations

import argparse
import random
from collections import Counter
from collections.abc import Callable
from math import inf
from statistics import median
from time import perf_counter, process_time, sleep
from types import NoneType
from typing import NamedTuple

from tqdm import tqdm

from gaps.core.game import Game
from gaps.core.obstacles import Barred, Frozen
from gaps.core.rules import PRESETS
from gaps.solver.client.hints import Hints
from gaps.solver.client.review import Review, RoundReport
from gaps.solver.client.worker import BlockingWorker
from gaps.ui.style.timing import FRAME
from tools.bench.clock import budget_by_processor_time
from tools.training.players import CASUAL, play_game


class Trial(NamedTuple):
    lost_rounds: list[RoundReport]
    first_answer: (
        float | None
    )  # seconds until a losing move is named, or a round is known to be lost as dealt
    settled: float


def _is_answered(report: RoundReport) -> bool:
    return bool(report.mistake or report.lost_at_deal)


def reviewed(game: Game, hints: Hints, clock: Callable[[], float]) -> Trial:
    started, first_answer = clock(), None
    review = Review(game, hints)
    while not review.is_settled:
        sleep(FRAME)
        review.update()
        if review.failed:
            raise SystemExit("The worker could not be started.")
        if first_answer is None and any(map(_is_answered, review.rounds)):
            first_answer = clock() - started
    lost_rounds = [report for report in review.rounds if not report.won]
    return Trial(lost_rounds, first_answer, clock() - started)


def _print_times(name: str, times: list[float], limit: float) -> None:
    within = sum(seconds <= limit for seconds in times)
    spread = f"median {median(times):.1f} s, longest {max(times):.1f} s" if times else "never"
    print(f"{name}: {spread}; {within} games within {limit:g} s")


def report(trials: list[Trial]) -> None:
    rounds = [report for trial in trials for report in trial.lost_rounds]
    mistakes = [[report.mistake for report in trial.lost_rounds if report.mistake] for trial in trials]
    proved = [[mistake for mistake in named if mistake.proved] for named in mistakes]
    print(f"{len(trials)} games, with {len(rounds)} rounds that were not won")
    for name, found in ("named", mistakes), ("proved", proved):
        print(f"Losing move {name}: {sum(map(len, found))} rounds, in {sum(map(bool, found))} games")
    reasons = Counter(type(mistake.why) for each in proved for mistake in each)
    print(f"Its reason: {reasons[Frozen]} frozen, {reasons[Barred]} barred, {reasons[NoneType]} none")
    print(f"Lost at the deal: {sum(report.lost_at_deal for report in rounds)} rounds")
    print(f"Neither: {sum(not _is_answered(report) for report in rounds)} rounds")
    _print_times("First answer", [trial.first_answer for trial in trials if trial.first_answer], 3)
    _print_times("Settled", [trial.settled for trial in trials], 10)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, nargs=2, default=[1, 50], metavar=("FIRST", "LAST"))
    parser.add_argument("--rules", choices=PRESETS, default="classic")
    parser.add_argument("--processor-time", action="store_true", help="for a busy machine: use no worker")
    arguments = parser.parse_args()
    hints, clock, trials = Hints(), perf_counter, []
    if arguments.processor_time:
        budget_by_processor_time()
        hints, clock = Hints(start_worker=lambda: BlockingWorker(inf)), process_time
    for deal in tqdm(range(arguments.deals[0], arguments.deals[1] + 1), disable=None, leave=False):
        game = Game(deal, PRESETS[arguments.rules])
        play_game(game, CASUAL, random.Random(deal))
        trials.append(reviewed(game, hints, clock))
    hints.close()
    report(trials)


if __name__ == "__main__":
    main()
