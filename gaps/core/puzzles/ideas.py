"""What the chapters teach, in their order. A King here is the top rank of a short table too."""

from enum import StrEnum


class Idea(StrEnum):
    """The values begin the puzzles' ids, which are stored."""

    MAKE_ROOM = "room"  # move the card that follows a home run, and its cell takes the run's next card
    ORDER = "order"  # of two moves, one may lean on the card that the other takes away: play it first
    DEAD_GAP = "dead"  # do not open a gap behind a King: it takes no card
    WHICH_TWO = "twos"  # the head of a row takes any 2, but not every 2 wins there
    REVIVE = "revive"  # move a King away, and the dead gap behind it can live again
    PARK_KING = "park"  # a King in the last column has no cell behind it to spoil, even in the wrong row
    HOME_CAN_WAIT = "wait"  # a card that could go home may have work to do where it is
    MOVE_A_TWO = "switch"  # a 2 that is already home can move to the head of another row
    TWO_WAY = "left"  # under two-way rules a gap also takes the card one below its right-hand neighbour
    LOOK_AHEAD = "round"  # whole rounds, which always taking the move that looks best now does not win
