"""Reads a table in play: what happens on it, where the cursor is, and what its mode has to say."""

import re
from typing import NamedTuple

from gaps.core.moves import Move
from gaps.language import tr
from gaps.play.events import Dealt, Earned, Ended, Event, Moved, Redealt, Rewound
from gaps.play.notes import Marks
from gaps.play.selection import Refusal, movable_cards
from gaps.play.wording import arcade, spoken
from gaps.play.wording.table import at_rest
from gaps.ui.scenes.play import PlayScene
from gaps.ui.speech import marks
from gaps.ui.speech.phrases import as_speech, control
from gaps.ui.widgets.buttons import button_for
from gaps.ui.widgets.commands import Command

_SENTENCE_END = re.compile(r"(?<=[.!?…])\s+")


class _View(NamedTuple):
    cursor: int | None = None
    refusal: Refusal | None = None
    suggestion: Move | None = None
    sentences: tuple[str, ...] = ()  # the instruction's, then the message's
    primary: tuple[str, ...] = ()


class TableReader:
    def __init__(self, scene: PlayScene) -> None:
        self.scene = scene
        self._mode, self._table = scene.mode, scene.mode.table
        self._playthrough = self._table.playthrough
        self._board = self._playthrough.game.board
        self._events: list[Event] = []
        self._said: _View | None = None
        self._said_aside: list[str] = []
        self._marks = Marks(coach=self._mode.marks().coach)
        self._playthrough.listen(self._events.append)

    def close(self) -> None:
        self._playthrough.stop_listening(self._events.append)

    @property
    def has_moved(self) -> bool:
        return any(isinstance(event, Moved) for event in self._events)

    def happenings(self, prompted: bool) -> list[str]:
        """Each is told once. The gap that a move leaves comes last, since the message goes on about it."""
        told = [sentence for event in self._events for sentence in self._tell(event) if sentence]
        moves = [event for event in self._events if isinstance(event, Moved)]
        if prompted and moves and not isinstance(self._events[-1], Ended):
            told += _vacated(moves[-1])
        self._events.clear()
        self._board = self._playthrough.game.board
        return told

    def news(self, seconds: float, prompted: bool) -> list[str]:
        said, view = self._said or _View(), self._view()
        news = [] if self._said else [self._mode.summary()]
        before, self._marks = self._marks, self._mode.marks()
        news += marks.changes(before, self._marks, self._playthrough.position)
        if is_steered := view.cursor is not None and view.cursor != said.cursor:
            news.append(self.focus())
        refused_again = view.refusal is not None and view.refusal is not said.refusal
        for sentence in view.sentences:
            is_refusal = refused_again and view.refusal and sentence in view.refusal.reason
            if (is_refusal or sentence not in said.sentences) and not any(sentence in part for part in news):
                news.append(sentence)
        if view.suggestion and view.suggestion != said.suggestion:
            news.append(spoken.route(self._board, view.suggestion))
        if aside := self._mode.aside():
            sentences = _SENTENCE_END.split(as_speech([aside]))
            news += [sentence for sentence in sentences if sentence not in self._said_aside]
            self._said_aside = sentences
        news += [offer for offer in view.primary if offer not in said.primary]
        # Last, since it is long. While a gap is being chosen for a card, it may be another card's.
        if is_steered and self._table.hand.selection.cell in (None, view.cursor):
            news += filter(None, [spoken.chain(self._table.chain)])
        self._said = view
        return news

    def focus(self) -> str:
        hand = self._table.hand
        return spoken.cell(self._playthrough.position, hand.cursor) if hand.shows_cursor else ""

    def moves(self) -> str:
        return spoken.moves(self._playthrough.position, movable_cards(self._playthrough.position))

    def state(self) -> list[str]:
        summary = self._mode.summary()
        marked = marks.changes(Marks(coach=self._marks.coach), self._marks, self._playthrough.position)
        told = " ".join([summary, *marked])
        return [
            summary,
            *marked,
            *(part for part in self._view().sentences if part not in told),
            self._mode.aside(),
        ]

    def controls(self) -> list[str]:
        by_key = {each.action.keys: each for each in reversed(self._mode.commands()) if each.action}
        return [_offer(command) for command in reversed(by_key.values())]

    def _tell(self, event: Event) -> list[str]:
        board = self._playthrough.game.board
        if isinstance(event, Moved):
            return [spoken.moved(event)]
        if isinstance(event, Redealt):
            return [tr("Redealt."), self.moves()]
        if isinstance(event, Rewound):
            return [spoken.rewound(self._board, board)]
        if isinstance(event, Dealt):
            self._said = None
        if isinstance(event, Earned):
            return arcade.earned(event.earnings)
        if isinstance(event, Ended):
            return [self._mode.last_words(event.won)]
        return []

    def _view(self) -> _View:
        hand, position, message = self._table.hand, self._playthrough.position, self._mode.message()
        lines = [self._mode.instruction()]
        if message != at_rest(position, len(movable_cards(position))):
            lines.append(message.text)
        left, right = self._mode.toolbar()
        return _View(
            hand.cursor if hand.shows_cursor else None,
            hand.refusal,
            self._mode.suggestion(),
            tuple(sentence for line in lines if line for sentence in _SENTENCE_END.split(line)),
            tuple(_offer(command) for command in left + right if command.primary),
        )


def _vacated(event: Moved) -> list[str]:
    if event.after.board.is_won:
        return []
    return [spoken.cell(event.after, event.before.board.cell_of(event.move.card))]


def _offer(command: Command) -> str:
    return control(button_for(command))
