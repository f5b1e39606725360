"""What the puzzles' chapters are called, what they teach, and how a rating is told."""

from __future__ import annotations

from typing import TYPE_CHECKING

from gaps.core.puzzles import Idea
from gaps.core.stars import Stars
from gaps.language import number, tr, translatable

if TYPE_CHECKING:
    from gaps.core.puzzles.rating import Rating

_IDEAS = {
    Idea.MAKE_ROOM: (
        translatable("Make room"),
        translatable("Move the card that is in a run’s way. The run’s next card can then take its place."),
    ),
    Idea.ORDER: (
        translatable("The order of moves"),
        translatable("If a card has a gap on its right, try filling that gap before you move the card."),
    ),
    Idea.DEAD_GAP: (
        translatable("Dead gaps"),
        translatable("No card fits to the right of the highest card of a suit. Avoid leaving a gap there."),
    ),
    Idea.WHICH_TWO: (
        translatable("Which 2?"),
        translatable("Any 2 can start a row. Before you choose, see whether its suit can follow it there."),
    ),
    Idea.REVIVE: (
        translatable("Revive a gap"),
        translatable("Move the highest card of a suit away, and the gap on its right can be used again."),
    ),
    Idea.PARK_KING: (
        translatable("Park a King"),
        translatable("Put the highest card of a suit at the end of any row, where no gap can follow it."),
    ),
    Idea.HOME_CAN_WAIT: (
        translatable("Home can wait"),
        translatable("Do not rush a card home. Another card may first have to move in beside it."),
    ),
    Idea.MOVE_A_TWO: (
        translatable("Move a 2 again"),
        translatable("A 2 that is home can start another row instead. Drag it, or choose the gap first."),
    ),
    Idea.TWO_WAY: (
        translatable("Two-way"),
        translatable("Here a gap also takes the card one below its right-hand neighbour."),
    ),
    Idea.LOOK_AHEAD: (
        translatable("Whole rounds"),
        translatable("The move that looks best now is not always right. Look a few moves ahead."),
    ),
}
STARS = {
    Stars.SOLVED: translatable("Solved"),
    Stars.NO_HINT: translatable("No hint"),
    Stars.NO_UNDO: translatable("No undo"),
}
MISSED = {Stars.NO_HINT: translatable("Hint taken"), Stars.NO_UNDO: translatable("Undo used")}
NOT_FROM_PEOPLE = translatable("Puzzles are rated by simulated players, not by people.")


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
