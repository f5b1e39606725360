"""For measuring the solver on a busy machine."""

from time import process_time

from gaps.solver.search import adviser, prover, pruning


def budget_by_processor_time() -> None:
    """From now on, a search in this process counts only the time for which it had a core."""
    for module in adviser, prover, pruning:
        vars(module)["perf_counter"] = process_time
