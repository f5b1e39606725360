"""What a puzzle earns."""

from enum import Flag


class Stars(Flag):
    """The stars that a try earns. The numbers are stored, and `len` counts them."""

    NONE = 0
    SOLVED = 1
    NO_HINT = 2
    NO_UNDO = 4
