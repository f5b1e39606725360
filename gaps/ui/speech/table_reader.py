"""Reads a table in play: what happens on it, where the cursor is, and what its mode has to say."""

import re
from typing import NamedTuple

from gaps.core.moves import Move
from gaps.language import tr, trn
from gaps.play.events import Dealt, Earned, Ended, Event, Moved, Redealt, Rewound
from gaps.play.selection import Refusal, movable_cards
from gaps.play.wording import arcade, spoken
from gaps.play.wording.table import at_rest
from gaps.ui.scenes.game.play import PlayScene
from gaps.ui.scenes.review.reviewing import ReviewMode
from gaps.ui.speech import marks
from gaps.ui.speech.phrases import STOPS, control, words_drawn
from gaps.ui.widgets.buttons import button_for
from gaps.ui.widgets.commands import Command

_SENTENCE_END = re.compile(r"(?<=[.!?…])\s+")


class _View(NamedTuple):
    cursor: int | None = None
    refusal: Refusal | None = None
    suggestion: Move | None = None
    sentences: tuple[str, ...] = ()  # the header's, then the message's
    urged: tuple[str, ...] = ()


class TableReader:
    def __init__(self, scene: PlayScene) -> None:
        self.scene = scene
        self._mode, self._table = scene.mode, scene.mode.table
        self._playthrough = self._table.playthrough
        self._board = self._playthrough.game.board
        self._events: list[Event] = []
        self._said: _View | None = None
        self._said_asides: list[str] = []
        self._marks = marks.Marks(coach=marks.marks_of(self._mode).coach)
        self._playthrough.listen(self._events.append)

    def close(self) -> None:
        self._playthrough.stop_listening(self._events.append)

    @property
    def has_moved(self) -> bool:
        return any(isinstance(event, Moved) for event in self._events)

    def happenings(self, prompted: bool) -> list[str]:
        """Each is told once."""
        told = [sentence for event in self._events for sentence in self._tell(event, prompted)]
        self._events.clear()
        self._board = self._playthrough.game.board
        return told

    def news(self, seconds: float, prompted: bool) -> list[str]:
        if self._table.view.interlude:
            self._table.view.skip()  # or the next key would be spent on skipping it
            return []
        said, view = self._said or _View(), self._view()
        news = [] if self._said else [self._mode.summary()]
        before, self._marks = self._marks, marks.marks_of(self._mode)
        news += marks.changes(before, self._marks, self._playthrough.position)
        if view.cursor is not None and view.cursor != said.cursor:
            news.append(self.focus())
        refused_again = view.refusal is not None and view.refusal is not said.refusal
        for sentence in view.sentences:
            is_refusal = refused_again and view.refusal and sentence in view.refusal.reason
            if (is_refusal or sentence not in said.sentences) and not any(sentence in part for part in news):
                news.append(sentence)
        if view.suggestion and view.suggestion != said.suggestion:
            news.append(spoken.route(self._board, view.suggestion))
        news += [offer for offer in view.urged if offer not in said.urged]
        if (asides := self._asides()) and asides != self._said_asides:
            news += asides
            self._said_asides = asides
        self._said = view
        return news

    def focus(self) -> str:
        hand = self._table.hand
        return spoken.cell(self._playthrough.position, hand.cursor) if hand.shows_cursor else ""

    def moves(self) -> str:
        return spoken.moves(self._playthrough.position, movable_cards(self._playthrough.position))

    def state(self) -> list[str]:
        summary = self._mode.summary()
        marked = marks.changes(marks.Marks(coach=self._marks.coach), self._marks, self._playthrough.position)
        told = " ".join([summary, *marked])
        return [
            summary,
            *marked,
            *(part for part in self._view().sentences if part not in told),
            *self._asides(),
        ]

    def controls(self) -> list[str]:
        by_key = {
            command.keys: command
            for command in reversed(self._mode.commands())
            if command.keys and command.label
        }
        return [_offer(command) for command in reversed(by_key.values())]

    def _tell(self, event: Event, prompted: bool) -> list[str]:
        board = self._playthrough.game.board
        if isinstance(event, Moved):
            if not prompted or event.after.board.is_won:
                return [spoken.moved(event)]
            return [
                spoken.moved(event),
                spoken.cell(event.after, event.before.board.cell_of(event.move.card)),
            ]
        if isinstance(event, Redealt):
            return [tr("Redealt."), self.moves()]
        if isinstance(event, Rewound):
            return [spoken.rewound(self._board, board)]
        if isinstance(event, Dealt):
            self._said = None
        if isinstance(event, Earned):
            if tally := event.earnings.tally:
                return [arcade.cleared(tally)]
            points = sum(paid.points for paid in event.earnings.cards)
            return [trn("{n} point", "{n} points", points)] * bool(points)
        if isinstance(event, Ended) and not isinstance(self._mode, ReviewMode):
            return [tr("Every card is home.") if event.won else tr("The game is over.")]
        return []

    def _view(self) -> _View:
        hand, position, message = self._table.hand, self._playthrough.position, self._mode.message()
        # A header's sentences are instructions. The rest of it is figures, which the summary has.
        lines = [
            line for line in words_drawn(self.scene.layout, self._mode.draw_header) if line.endswith(STOPS)
        ]
        if isinstance(self._mode, ReviewMode):  # there, the figures are what the player came for
            lines = [self._mode.summary()]
        if message != at_rest(position, len(movable_cards(position))):
            lines.append(message.text)
        left, right = self._mode.toolbar()
        return _View(
            hand.cursor if hand.shows_cursor else None,
            hand.refusal,
            self._mode.suggestion(),
            tuple(sentence for line in lines for sentence in _SENTENCE_END.split(line)),
            tuple(_offer(command) for command in left + right if command.urged),
        )

    def _asides(self) -> list[str]:
        """What shares the line with the message, such as the coach's verdict once it has one."""
        message = self._mode.message().text
        lines = words_drawn(self.scene.layout, self._mode.draw_status)
        return [line for line in lines if line != message and not line.endswith("…")]


def _offer(command: Command) -> str:
    return control(command.label, button_for(command))
