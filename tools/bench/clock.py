"""For measuring the solver on a busy machine."""

from time import process_time

from gaps.solver.client import requests
from gaps.solver.search import adviser, pruning


def budget_by_processor_time() -> None:
    """From now on, a search in this process counts only the time for which it had a core."""
    for module in adviser, pruning, requests:
        vars(module)["perf_counter"] = process_time
