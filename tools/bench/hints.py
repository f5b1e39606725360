"""Measure how often the hints win. Run it on a quiet machine: the budgets are in seconds.

python -m tools.bench.hints [--deals A B] [--seconds S ...] [--boards FILE ...]
"""

from __future__ import annotations

import argparse
import sys
from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from time import perf_counter

from tqdm import tqdm

from gaps.core.board import Board
from gaps.core.game import Game
from gaps.core.moves import ROWS
from gaps.core.rules import PRESETS
from gaps.solver.advice import Verdict
from gaps.solver.search.adviser import solve
from gaps.solver.search.autoplay import autoplay
from tools.bench.rates import rate


def _print_row(*cells: str) -> None:
    print("|", " | ".join(cells), "|", flush=True)


def _played(preset: str, deals: range, seconds: float) -> list[Game]:
    games = [Game(deal, PRESETS[preset]) for deal in deals]
    for game in tqdm(games, desc=f"{preset}, {seconds:g} s", disable=None, leave=False):
        autoplay(game, seconds)
    return games


def report_deals(presets: Sequence[str], deals: range, budgets: Sequence[float]) -> None:
    _print_row(f"Deals {deals[0]}–{deals[-1]}", *(f"{seconds:g} s a round" for seconds in budgets))
    _print_row(*["---"] * (len(budgets) + 1))
    for preset in presets:
        wins = [
            [game for game in _played(preset, deals, seconds) if game.board.is_won] for seconds in budgets
        ]
        outright = [sum(game.round == 1 for game in games) for games in wins]
        _print_row(f"{preset.capitalize()}, first round", *(rate(count, len(deals)) for count in outright))
        _print_row(f"{preset.capitalize()}, whole game", *(rate(len(games), len(deals)) for games in wins))


def report_boards(path: Path, budgets: Sequence[float]) -> None:
    """Solve one classic round of each table in a file. Lines that start with # are skipped."""
    rows = [line for line in path.read_text("utf-8").splitlines() if line.strip() and line[0] != "#"]
    boards = [Board.parse("\n".join(rows[start : start + ROWS])) for start in range(0, len(rows), ROWS)]
    for seconds in budgets:
        verdicts: Counter[Verdict] = Counter()
        longest = 0.0
        for board in tqdm(boards, desc=f"{path.name}, {seconds:g} s", disable=None, leave=False):
            game, started = Game(board), perf_counter()
            advice = solve(game.position, seconds)
            longest = max(longest, perf_counter() - started)
            verdicts[advice.verdict] += 1
            for move in advice.line:
                game.play(move)
            assert game.board.is_won == (advice.verdict is Verdict.WINNABLE)
        counts = ", ".join(f"{verdicts[verdict]} {verdict}" for verdict in Verdict)
        print(f"{path.name}, {seconds:g} s: {counts}; the slowest took {longest:.2f} s", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, nargs=2, default=[1, 200], metavar=("FIRST", "LAST"))
    parser.add_argument("--seconds", type=float, nargs="+", default=[1, 5])
    parser.add_argument("--rules", choices=PRESETS, nargs="*", default=["classic", "two-way"])
    parser.add_argument("--boards", type=Path, nargs="+", default=[], help="files of tables to solve too")
    arguments = parser.parse_args()
    if arguments.rules:
        report_deals(arguments.rules, range(arguments.deals[0], arguments.deals[1] + 1), arguments.seconds)
    for path in arguments.boards:
        report_boards(path, arguments.seconds)
    if sys.platform == "linux":
        import resource

        print(f"Peak memory: {resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024:.0f} MB")


if __name__ == "__main__":
    main()
