"""A person's chances of winning, found by letting a model player play a position out many times."""

import gaps.solver.search.one_core  # noqa: F401
