"""Mines and rates the rated puzzles: `python -m tools.training.puzzles.rated`."""
