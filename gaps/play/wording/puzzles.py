"""What the puzzles' chapters are called, and what they teach."""

from gaps.core.puzzles import Idea
from gaps.core.stars import Stars
from gaps.language import later, tr

_IDEAS = {
    Idea.MAKE_ROOM: (
        later("Make room"),
        later("Move the card that stands after a home run, and its cell takes the run’s next card."),
    ),
    Idea.ORDER: (
        later("The order of moves"),
        later("One move may lean on the card that another takes away. Play that one first."),
    ),
    Idea.DEAD_GAP: (
        later("Dead gaps"),
        later("Do not open a gap behind a King, or a short table’s top card: it takes nothing."),
    ),
    Idea.WHICH_TWO: (later("Which 2?"), later("The start of a row takes any 2, but not every 2 wins there.")),
    Idea.REVIVE: (
        later("Revive a gap"),
        later("Move a top card away, and the dead gap behind it can live again."),
    ),
    Idea.PARK_KING: (
        later("Park a King"),
        later("A top card in the last column spoils no gap, even if it is in the wrong row."),
    ),
    Idea.HOME_CAN_WAIT: (
        later("Home can wait"),
        later("A card that could go home may still have work to do where it is."),
    ),
    Idea.MOVE_A_TWO: (
        later("Move a 2 again"),
        later("A 2 that is home can start another row instead. Drag it, or choose the gap first."),
    ),
    Idea.TWO_WAY: (
        later("Two-way"),
        later("Here a gap also takes the card one below its right-hand neighbour."),
    ),
    Idea.LOOK_AHEAD: (
        later("Whole rounds"),
        later("The move that looks best now will not win these. Look further ahead."),
    ),
}
STARS = {Stars.SOLVED: later("Solved"), Stars.NO_HINT: later("No hint"), Stars.NO_UNDO: later("No undo")}
MISSED = {Stars.NO_HINT: later("Hint taken"), Stars.NO_UNDO: later("Undo used")}


def title(idea: Idea) -> str:
    return tr(_IDEAS[idea][0])


def teaching(idea: Idea) -> str:
    return tr(_IDEAS[idea][1])
