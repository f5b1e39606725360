"""How wide, how long and how forgiving each puzzle of each chapter is."""

from typing import NamedTuple

from gaps.core.puzzles.puzzle import Idea


class Level(NamedTuple):
    columns: int
    moves: int  # of the shortest win; 0 for a whole round, from a deal
    luck: float | None = None  # about what share of random play wins


def _levels(text: str, luck: float | None = 0.3, fall: float = 0.8) -> tuple[Level, ...]:
    """From words of the form `columns x moves`. Luck falls from each puzzle to the next."""
    sizes = (word.partition("x") for word in text.split())
    return tuple(
        Level(int(columns), int(moves), luck and min(1, luck * fall**n))
        for n, (columns, _, moves) in enumerate(sizes)
    )


SYLLABUS = {
    Idea.MAKE_ROOM: _levels("4x5 4x5 5x5 5x5 5x6 5x6 5x7 6x7 6x7 6x8 6x8 7x9 7x9 7x10", 1.4, 0.9),
    Idea.ORDER: _levels("5x8 5x8 5x8 5x9 5x9 5x10 6x10 6x10 6x11 6x11 7x12 7x12 8x13 8x14"),
    Idea.DEAD_GAP: _levels("5x7 5x7 5x8 5x8 6x9 6x9 6x10 7x10 7x11 8x12 8x13 10x14 13x15 13x16"),
    Idea.WHICH_TWO: _levels("4x8 4x8 4x9 4x9 4x10 5x10 5x11 5x11 5x12 5x13 5x14 6x14 6x15 6x16"),
    Idea.REVIVE: _levels("5x7 5x8 5x9 6x9 6x10 6x11 7x11 7x12 8x13 8x14 9x15 10x16 13x17 13x18"),
    Idea.PARK_KING: _levels("5x8 5x9 5x10 6x10 6x11 6x12 7x12 7x13 8x14 8x15 9x16 10x17 13x18 13x19"),
    Idea.HOME_CAN_WAIT: _levels("5x7 5x8 5x9 6x10 6x11 7x12 7x13 8x14 8x15 9x16 10x17 11x18 13x19 13x20"),
    # The simulated players never move a 2 that is home, so luck says nothing here.
    Idea.MOVE_A_TWO: _levels("4x7 4x8 4x9 4x10 4x11 5x11 5x12 5x13 5x14 5x15 5x16 6x16 6x17 6x18", None),
    Idea.TWO_WAY: _levels("5x5 5x6 5x7 6x7 6x8 6x9 7x9 7x10 8x10 8x11 9x12 10x12 13x13 13x14"),
    Idea.LOOK_AHEAD: _levels("5x0 5x0 6x0 6x0 7x0 7x0 8x0 9x0 10x0 11x0 12x0 13x0 13x0", None),
}
