"""Teaches topics at a real table, one after another. The lesson and the arcade's guide are two scripts."""

from collections.abc import Callable, Iterator, Sequence
from enum import Enum, auto
from typing import NamedTuple

from gaps.core.moves import REDEAL, Move, Step
from gaps.core.position import Position
from gaps.language import tr
from gaps.play.events import Event, Moved, Redealt, Rewound
from gaps.play.playthrough import Playthrough
from gaps.play.wording.names import rank_name

StepTest = Callable[[Position, Step], bool]


class Mark(Enum):
    """What a topic points out on the table."""

    DEAD_GAPS = auto()
    CHAIN = auto()


class Topic(NamedTuple):
    """One thing to learn."""

    title: str
    text: str
    shows: StepTest | None = None  # whether a step shows it; with none it is only read
    insists: bool = False  # no other step will do
    length: int = 1  # in steps
    mark: Mark | None = None


class Tutorial:
    """Goes through the topics, each waiting for a step that shows it. The last is on when no other is."""

    def __init__(self, playthrough: Playthrough, topics: Sequence[Topic], is_safe: StepTest) -> None:
        """`is_safe` says which steps the player may take unasked."""
        self.topics, self._playthrough, self._is_safe = topics, playthrough, is_safe
        self.topic = topics[-1]
        self.step: Step | None = None  # the one to point out
        self._begun: dict[Topic, int] = {}  # at which place in the game
        self.go_on()
        playthrough.listen(self._hear)

    def text(self) -> str:
        """Return the words of the present topic."""
        return tr(self.topic.text, top=rank_name(self._playthrough.game.board.shape.top))

    def allows(self, step: Step) -> bool:
        """Return whether the player may take this step now."""
        position, topic = self._playthrough.position, self.topic
        return bool(topic.shows and (topic.shows if topic.insists else self._is_safe)(position, step))

    def go_on(self) -> None:
        """Begin the first topic that has not been told, and can be."""
        untold = (topic for topic in self.topics[:-1] if topic not in self._begun)
        self._begin(next((topic for topic in untold if not topic.shows or any(self._steps(topic))), None))

    def point_one_out(self) -> None:
        """Choose a step to point out, if there is none yet."""
        self.step = self.step or next(self._steps(self.topic), None)

    def _begin(self, topic: Topic | None) -> None:
        self.topic, self.step = topic or self.topics[-1], None
        if topic:
            self._begun.setdefault(topic, self._playthrough.game.place)
            self.point_one_out()

    def _steps(self, topic: Topic) -> Iterator[Step]:
        """Return the allowed steps that would show a topic."""
        position = self._playthrough.position
        steps: list[Step] = [*tidy_moves(position), REDEAL]
        shown = (step for step in steps if topic.shows and topic.shows(position, step))
        return (step for step in shown if topic.insists or self._is_safe(position, step))

    def _hear(self, event: Event) -> None:
        if not isinstance(event, Moved | Redealt | Rewound) or (
            isinstance(event, Moved) and event.after.board.is_won
        ):
            return
        place = self._playthrough.game.place
        self._begun = {topic: begun for topic, begun in self._begun.items() if begun <= place}
        latest = next(reversed(self._begun), None)
        if latest and place - self._begun[latest] < latest.length:
            self._begin(latest)
        else:
            self.go_on()


def dead_gaps(position: Position) -> list[int]:
    return [gap for gap in position.board.gaps if not position.fits(gap)]


def tidy_moves(position: Position) -> list[Move]:
    """Return the moves that leave home runs alone, and first those that add to one."""
    board = position.board
    loose = (move for move in position.legal_moves if not board.is_home(board.cell_of(move.card)))
    return sorted(loose, key=board.brings_home, reverse=True)
