"""Time the review of the casual player's games through the real worker. Use a quiet machine.

python -m tools.bench.review [--deals A B] [--rules PRESET] [--processor-time]
"""

from __future__ import annotations

import argparse
import random
import sys
from collections import Counter
from collections.abc import Callable
from statistics import median
from time import perf_counter, process_time, sleep
from types import NoneType
from typing import NamedTuple

from tqdm import tqdm

from gaps.core.game import Game
from gaps.core.obstacles import Barred, Frozen
from gaps.core.rules import PRESETS
from gaps.solver.client.hints import Hints
from gaps.solver.client.review import Review
from gaps.solver.client.worker import BlockingWorker, Reply
from gaps.solver.rounds import RoundReport
from gaps.ui.style.timing import FRAME
from tools.bench.clock import budget_by_processor_time
from tools.training.players import CASUAL, play_game


class Reviewed(NamedTuple):
    """One game's rounds that were not won, and the seconds that each part of its review took to come."""

    lost_rounds: list[RoundReport]
    graph: float
    settled: float
    proved: float


class _TimedWorker(BlockingWorker):
    """Hands over one result at each poll, as a process would, so that each can be timed."""

    _is_turn = False

    def receive(self) -> Reply | None:
        self._is_turn = not self._is_turn
        return super().receive() if self._is_turn else None


def _is_answered(report: RoundReport) -> bool:
    return bool(report.mistake or report.lost_at_deal)


def reviewed(game: Game, hints: Hints, clock: Callable[[], float]) -> Reviewed:
    started, review, times = clock(), Review(game, hints), []
    for has_come in lambda: review.analysis, lambda: review.is_settled, lambda: review.is_proved:
        while not has_come():
            review.update()
            sleep(FRAME)
            hints.poll()
            if review.failed:
                raise SystemExit("The worker could not be started.")
        times.append(clock() - started)
    return Reviewed([report for report in review.rounds if not report.won], *times)


def _print_times(name: str, times: list[float], limit: float) -> None:
    within = sum(seconds <= limit for seconds in times)
    spread = f"median {median(times):.1f} s, longest {max(times):.1f} s" if times else "never"
    print(f"{name}: {spread}; {within} games within {limit:g} s")


def report(games: list[Reviewed]) -> None:
    rounds = [report for game in games for report in game.lost_rounds]
    mistakes = [[report.mistake for report in game.lost_rounds if report.mistake] for game in games]
    proved = [[mistake for mistake in named if mistake.proved] for named in mistakes]
    print(f"{len(games)} games, with {len(rounds)} rounds that were not won")
    for name, found in ("named", mistakes), ("proved", proved):
        print(f"Losing move {name}: {sum(map(len, found))} rounds, in {sum(map(bool, found))} games")
    reasons = Counter(type(mistake.why) for each in proved for mistake in each)
    print(f"Its reason: {reasons[Frozen]} frozen, {reasons[Barred]} barred, {reasons[NoneType]} none")
    print(f"Lost at the deal: {sum(report.lost_at_deal for report in rounds)} rounds")
    print(f"Neither: {sum(not _is_answered(report) for report in rounds)} rounds")
    _print_times("Graph", [game.graph for game in games], 1)
    _print_times("Settled", [game.settled for game in games], 5)
    _print_times("Proofs ended", [game.proved for game in games], 15)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, nargs=2, default=[1, 50], metavar=("FIRST", "LAST"))
    parser.add_argument("--rules", choices=PRESETS, default="classic")
    parser.add_argument("--processor-time", action="store_true", help="for a busy machine: use no worker")
    arguments = parser.parse_args()
    hints, clock, games = Hints(), perf_counter, []
    if arguments.processor_time:
        budget_by_processor_time()
        hints, clock = Hints(start_worker=_TimedWorker), process_time
    for deal in tqdm(range(arguments.deals[0], arguments.deals[1] + 1), disable=None, leave=False):
        game = Game(deal, PRESETS[arguments.rules])
        play_game(game, CASUAL, random.Random(deal))
        games.append(reviewed(game, hints, clock))
    hints.close()
    report(games)
    if sys.platform == "linux":
        import resource

        who = resource.RUSAGE_SELF if arguments.processor_time else resource.RUSAGE_CHILDREN
        print(f"Peak memory: {resource.getrusage(who).ru_maxrss / 1024:.0f} MB")


if __name__ == "__main__":
    main()
