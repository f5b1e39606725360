"""The public home of the readers, which live in `gaps.notation`."""

from gaps.notation.reading import read_file, read_games

__all__ = ["read_file", "read_games"]
