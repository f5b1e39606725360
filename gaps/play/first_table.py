"""The guide through a newcomer's first table of the arcade. It fits any run, so it follows no fixed moves."""

from gaps.core.cards import TWO
from gaps.core.moves import Move, Step
from gaps.core.position import Position
from gaps.language import translatable
from gaps.play.playthrough import Playthrough
from gaps.play.tutorial import Mark, Topic, Tutorial, dead_gaps, tidy_moves


def _any_step(position: Position, step: Step) -> bool:
    return True


def _brings_home(position: Position, step: Step) -> bool:
    return isinstance(step, Move) and position.board.brings_home(step)


FILL = Topic(
    translatable("Fill a gap"),
    translatable(
        "An empty place is a gap. It takes the next card up, in the same suit, from the card on its left."
    ),
    lambda position, step: isinstance(step, Move) and step.card.rank != TWO,
)
START = Topic(
    translatable("Start a row with a 2"),
    translatable("A gap at the start of a row takes any 2. Every row must run from 2 to {top} in one suit."),
    lambda position, step: isinstance(step, Move) and step.card.rank == TWO,
)
HOME = Topic(
    translatable("Bring cards home"),
    translatable("Cards in order from the start of a row are home, and turn cream. Each one earns points."),
    _brings_home,
)
DEAD = Topic(
    translatable("Dead gaps"),
    translatable("A crossed gap takes no card, since nothing follows a {top} or another gap."),
    lambda position, step: bool(dead_gaps(position)),
    mark=Mark.DEAD_GAPS,
)
COMBO = Topic(
    translatable("Keep a combo going"),
    translatable("Cards brought home one after another make a combo, which multiplies their points."),
    _brings_home,
)
TARGET = Topic(
    translatable("Meet the target"),
    translatable(
        "Every table has a target. Score that many points on it for more time and all your redeals back."
    ),
    _any_step,
)
REDEALS = Topic(
    translatable("Redeals run out"),
    translatable("If no card can move, a redeal shuffles the cards that are not home. You have only a few."),
    _any_step,
)
ALONE = Topic(
    translatable("Now you"),
    translatable(
        "Play the lifted cards until all are home. On later tables a clock runs, and cards home add time."
    ),
    _any_step,
)


def tutorial(playthrough: Playthrough) -> Tutorial:
    """Return a tutorial that allows only the moves after which the table can still be cleared."""
    lost: set[Position] = set()

    def is_safe(position: Position, step: Step) -> bool:
        return isinstance(step, Move) and _can_clear(position.after(step), lost)

    return Tutorial(playthrough, (FILL, START, HOME, DEAD, COMBO, TARGET, REDEALS, ALONE), is_safe)


def _can_clear(start: Position, lost: set[Position]) -> bool:
    """Search for a win. The positions of a search that fails are added to `lost`."""
    seen, waiting = {start}, [start]
    while waiting:
        position = waiting.pop()
        if position.board.is_won:
            return True
        fresh = [position.after(move) for move in reversed(tidy_moves(position))]
        waiting += [each for each in fresh if each not in seen and each not in lost]
        seen.update(fresh)
    lost |= seen
    return False
