"""How wide and how long each puzzle of each chapter is."""

from typing import NamedTuple

from gaps.core.puzzles import Idea


class Size(NamedTuple):
    columns: int
    moves: int  # of the shortest win; 0 for a whole round, from a deal


def _sizes(text: str) -> tuple[Size, ...]:
    return tuple(Size(*map(int, word.split("x"))) for word in text.split())


SYLLABUS = {
    Idea.MAKE_ROOM: _sizes("4x5 4x5 5x5 5x5 5x6 5x6 5x7 6x7 6x7 6x8 6x8 7x9 7x9 7x10"),
    Idea.ORDER: _sizes("5x8 5x8 5x8 5x9 5x9 5x10 6x10 6x10 6x11 6x11 7x12 7x12 8x13 8x14"),
    Idea.DEAD_GAP: _sizes("5x7 5x7 5x8 5x8 6x9 6x9 6x10 7x10 7x11 8x12 8x13 10x14 13x15 13x16"),
    Idea.WHICH_TWO: _sizes("4x8 4x8 4x9 4x9 4x10 5x10 5x11 5x11 5x12 5x13 5x14 6x14 6x15 6x16"),
    Idea.REVIVE: _sizes("5x7 5x8 5x9 6x9 6x10 6x11 7x11 7x12 8x13 8x14 9x15 10x16 13x17 13x18"),
    Idea.PARK_KING: _sizes("5x8 5x9 5x10 6x10 6x11 6x12 7x12 7x13 8x14 8x15 9x16 10x17 13x18 13x19"),
    Idea.HOME_CAN_WAIT: _sizes("5x7 5x8 5x9 6x10 6x11 7x12 7x13 8x14 8x15 9x16 10x17 11x18 13x19 13x20"),
    Idea.MOVE_A_TWO: _sizes("4x7 4x8 4x9 4x10 4x11 5x11 5x12 5x13 5x14 5x15 5x16 6x16 6x17 6x18"),
    Idea.TWO_WAY: _sizes("5x5 5x6 5x7 6x7 6x8 6x9 7x9 7x10 8x10 8x11 9x12 10x12 13x13 13x14"),
    Idea.LOOK_AHEAD: _sizes("5x0 5x0 6x0 6x0 7x0 7x0 8x0 9x0 10x0 11x0 12x0 13x0 13x0 13x0"),
}
