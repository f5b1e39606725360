"""Win rates as the benchmarks print them."""

from math import sqrt

_Z = 1.96


def rate(wins: int, games: int) -> str:
    """A share with its 95% Wilson interval."""
    middle = (wins + _Z**2 / 2) / (games + _Z**2)
    spread = _Z * sqrt(wins * (games - wins) / games + _Z**2 / 4) / (games + _Z**2)
    return f"{wins / games:.1%} ({abs(middle - spread) * 100:.1f}–{(middle + spread) * 100:.1f})"
