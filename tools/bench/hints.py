"""Measure how often the hints win. Run it on a quiet machine: the budgets are in seconds.

python -m tools.bench.hints [--deals A B] [--seconds S ...] [--rules PRESET ...] [--columns N ...]
                            [--boards FILE ...] [--processor-time]
"""

from __future__ import annotations

import argparse
import sys
from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import product
from pathlib import Path
from time import perf_counter

from tqdm import tqdm

from gaps.core.board import Board
from gaps.core.game import Game
from gaps.core.moves import ROWS
from gaps.core.rules import PRESETS, Rules
from gaps.solver.advice import Verdict
from gaps.solver.search.adviser import solve
from gaps.solver.search.autoplay import autoplay
from tools.bench.clock import budget_by_processor_time
from tools.bench.rates import rate


def _print_row(*cells: str) -> None:
    print("|", " | ".join(cells), "|", flush=True)


def _played(name: str, rules: Rules, deals: range, seconds: float) -> tuple[list[Game], int]:
    """The games that were won, and how many were lost with every round proved unwinnable."""
    won, hopeless = [], 0
    for deal in tqdm(deals, desc=f"{name}, {seconds:g} s", disable=None, leave=False):
        game = Game(deal, rules)
        verdicts = autoplay(game, seconds)
        won += [game] * game.board.is_won
        hopeless += set(verdicts) == {Verdict.UNWINNABLE}
    return won, hopeless


def report_deals(rule_sets: Mapping[str, Rules], deals: range, budgets: Sequence[float]) -> None:
    columns = (
        f"Deals {deals[0]}–{deals[-1]}",
        "A round",
        "First round",
        "Whole game",
        "Every round proved lost",
    )
    _print_row(*columns)
    _print_row(*["---"] * len(columns))
    for (name, rules), seconds in product(rule_sets.items(), budgets):
        won, hopeless = _played(name, rules, deals, seconds)
        outright = sum(game.round == 1 for game in won)
        _print_row(
            name, f"{seconds:g} s", rate(outright, len(deals)), rate(len(won), len(deals)), str(hopeless)
        )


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
    parser.add_argument("--columns", type=int, nargs="+", default=[], help="short classic tables to play too")
    parser.add_argument("--processor-time", action="store_true", help="for a busy machine")
    arguments = parser.parse_args()
    if arguments.processor_time:
        budget_by_processor_time()
    rule_sets = {preset.capitalize(): PRESETS[preset] for preset in arguments.rules}
    rule_sets |= {f"{columns} columns": Rules(columns=columns) for columns in arguments.columns}
    if rule_sets:
        report_deals(rule_sets, range(arguments.deals[0], arguments.deals[1] + 1), arguments.seconds)
    for path in arguments.boards:
        report_boards(path, arguments.seconds)
    if sys.platform == "linux":
        import resource

        print(f"Peak memory: {resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024:.0f} MB")


if __name__ == "__main__":
    main()
