"""Mines the puzzles and proves them: `python -m tools.training.puzzles`."""
