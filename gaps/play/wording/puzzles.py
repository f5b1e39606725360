"""What the puzzles' chapters are called, what they teach, and how a rating is told."""

from __future__ import annotations

from typing import TYPE_CHECKING

from gaps.core.puzzles import Idea
from gaps.core.stars import Stars
from gaps.language import later, number, tr

if TYPE_CHECKING:
    from gaps.core.puzzles.rating import Rating

_IDEAS = {
    Idea.MAKE_ROOM: (
        later("Make room"),
        later("Move the card that is in a run’s way. The run’s next card can then take its place."),
    ),
    Idea.ORDER: (
        later("The order of moves"),
        later("If a card has a gap on its right, try filling that gap before you move the card."),
    ),
    Idea.DEAD_GAP: (
        later("Dead gaps"),
        later("No card fits to the right of the highest card of a suit. Avoid leaving a gap there."),
    ),
    Idea.WHICH_TWO: (
        later("Which 2?"),
        later("Any 2 can start a row. Before you choose, see whether its suit can follow it there."),
    ),
    Idea.REVIVE: (
        later("Revive a gap"),
        later("Move the highest card of a suit away, and the gap on its right can be used again."),
    ),
    Idea.PARK_KING: (
        later("Park a King"),
        later("Put the highest card of a suit at the end of any row, where no gap can follow it."),
    ),
    Idea.HOME_CAN_WAIT: (
        later("Home can wait"),
        later("Do not rush a card home. Another card may first have to move in beside it."),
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
        later("The move that looks best now is not always right. Look a few moves ahead."),
    ),
}
STARS = {Stars.SOLVED: later("Solved"), Stars.NO_HINT: later("No hint"), Stars.NO_UNDO: later("No undo")}
MISSED = {Stars.NO_HINT: later("Hint taken"), Stars.NO_UNDO: later("Undo used")}
NOT_FROM_PEOPLE = later("Puzzles are rated by simulated players, not by people.")


def title(idea: Idea) -> str:
    return tr(_IDEAS[idea][0])


def teaching(idea: Idea) -> str:
    return tr(_IDEAS[idea][1])


def rating_text(rating: Rating) -> str:
    """With a question mark until it has settled."""
    return number(rating.points) if rating.is_settled else f"{number(rating.points)}?"


def rating_aloud(rating: Rating) -> str:
    """A voice would not say the question mark."""
    if rating.is_settled:
        return tr("Your rating: {rating}", rating=number(rating.points))
    return tr("Your rating: about {rating}", rating=number(rating.points))


def change_text(before: Rating, after: Rating) -> str:
    change = after.points - before.points
    return f"{'−' if change < 0 else '+'}{number(abs(change))}"
