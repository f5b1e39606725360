"""The guide through a newcomer's first table of the arcade. It fits any run, so it follows no fixed moves."""

from collections.abc import Callable
from typing import NamedTuple

from gaps.core.cards import TWO
from gaps.core.moves import Move
from gaps.core.position import Position
from gaps.language import tr, translatable
from gaps.play.wording.names import card_name, rank_name


class Topic(NamedTuple):
    title: str
    text: str
    shows_in: Callable[[Position, Move], bool] = lambda position, move: True


FILL = Topic(
    translatable("Fill a gap"),
    translatable(
        "An empty place is a gap. It takes the next card up, in the same suit, from the card on its left."
    ),
    lambda position, move: move.card.rank != TWO,
)
START = Topic(
    translatable("Start a row with a 2"),
    translatable("A gap at the start of a row takes any 2. Every row must run from 2 to {top} in one suit."),
    lambda position, move: move.card.rank == TWO,
)
HOME = Topic(
    translatable("Bring cards home"),
    translatable("Cards in order from the start of a row are home, and turn cream. Each one earns points."),
    lambda position, move: position.board.brings_home(move),
)
DEAD = Topic(
    translatable("Dead gaps"),
    translatable("A crossed gap takes no card, since nothing follows a {top} or another gap."),
    lambda position, move: bool(dead_gaps(position)),
)
COMBO = Topic(
    translatable("Keep a combo going"),
    translatable("Cards brought home one after another make a combo, which multiplies their points."),
    lambda position, move: position.board.brings_home(move),
)
LIVES = Topic(
    translatable("Redeals run out"),
    translatable("If no card can move, a redeal shuffles the cards that are not home. You have only a few."),
)
ALONE = Topic(
    translatable("Now you"),
    translatable(
        "Play the lifted cards until all are home. On later tables a clock runs, and cards home add time."
    ),
)
_TOPICS = (FILL, START, HOME, DEAD, COMBO, LIVES)


class FirstTable:
    """Each topic lasts for one move, and waits for a move that shows it."""

    def __init__(self, position: Position) -> None:
        self._untold = list(_TOPICS)
        self._lost: set[Position] = set()
        self.topic = ALONE
        self.move: Move | None = None  # the one to point out
        self.look_at(position)

    def look_at(self, position: Position) -> None:
        self._position = position
        safe = [move for move in _tidy_moves(position) if self.allows(move)]
        # Nothing else makes sense before the first two, so the rest wait for one of them.
        due = self._untold if len(self._untold) < len(_TOPICS) else [FILL, START]
        shown = ((topic, move) for topic in due for move in safe if topic.shows_in(position, move))
        self.topic, self.move = next(shown, (ALONE, None))
        if self.move:
            self._untold.remove(self.topic)

    def point_one_out(self) -> None:
        self.move = self.move or next(filter(self.allows, _tidy_moves(self._position)), None)

    def allows(self, move: Move) -> bool:
        """Whether the table can still be cleared after it."""
        return self._can_clear(self._position.after(move))

    def lesson(self) -> str:
        return tr(self.topic.text, top=rank_name(self._position.board.shape.top))

    def task(self) -> str:
        return tr("Move the {card}.", card=card_name(self.move.card)) if self.move else ""

    def _can_clear(self, start: Position) -> bool:
        seen, waiting = {start}, [start]
        while waiting:
            position = waiting.pop()
            if position.board.is_won:
                return True
            fresh = [position.after(move) for move in reversed(_tidy_moves(position))]
            waiting += [each for each in fresh if each not in seen and each not in self._lost]
            seen.update(fresh)
        self._lost |= seen
        return False


def dead_gaps(position: Position) -> list[int]:
    return [gap for gap in position.board.gaps if not position.fits(gap)]


def _tidy_moves(position: Position) -> list[Move]:
    """Those that leave home runs alone, and first those that add to one."""
    board = position.board
    loose = (move for move in position.legal_moves if not board.is_home(board.cell_of(move.card)))
    return sorted(loose, key=board.brings_home, reverse=True)
