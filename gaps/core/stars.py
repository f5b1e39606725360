"""What a puzzle earns."""

from enum import Flag


class Stars(Flag):
    """The numbers are stored. `len` counts the stars."""

    NONE = 0
    SOLVED = 1
    NO_HINT = 2
    NO_UNDO = 4
