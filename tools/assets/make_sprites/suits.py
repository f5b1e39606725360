"""The four suit signs, each filling a square of 100."""

from tools.assets.make_sprites.svg import shape, symmetric, transformed

SUIT_OUTLINES = {
    "C": symmetric(
        "M50 1 C37 1 28 11 28 23 C28 30 31 36 36 41.5 C32 39 27.5 37.5 23 37.5 C10.5 37.5 1 47.5 1 60 "
        "C1 72.5 10.5 82 23 82 C33 82 41 77 46.5 68 C46 81 42 91 33 97 Q31.5 99 34 99 L50 99"
    ),
    "D": symmetric("M50 0 Q49 0 48.2 1.3 Q32 28 10.5 48.6 Q9.2 50 10.5 51.4 Q32 72 48.2 98.7 Q49 100 50 100"),
    "H": symmetric("M50 24 C46 11 38 3 26.5 3 C12 3 2 14 2 30 C2 56 31 69 48.4 97 Q49.2 98.2 50 98.2"),
    "S": symmetric(
        "M50 0 Q49.3 0 48.6 1 C33 24 4 36 4 60 C4 73 13 82 25 82 C34 82 42 77 46.5 69 "
        "C46 81 42 91 33 97 Q31.5 99 34 99 L50 99"
    ),
}


def pip(suit: str, x: float, y: float, size: float, fill: str) -> str:
    """A suit sign as an ornament, centred on a point."""
    return transformed(
        f"translate({x - size / 2:g} {y - size / 2:g}) scale({size / 100:g})",
        shape(SUIT_OUTLINES[suit], fill),
    )
