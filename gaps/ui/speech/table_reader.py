"""Reads a table in play: what happens on it, where the cursor is, and what its mode has to say."""

import re
from typing import NamedTuple

from gaps.core.moves import Move
from gaps.language import index_letter, tr
from gaps.play.editor.editor import after_key
from gaps.play.events import Dealt, Earned, Ended, Event, Moved, Redealt, Rewound
from gaps.play.hand import Refusal, movable_cards
from gaps.play.wording import arcade, names, spoken
from gaps.play.wording.table import at_rest
from gaps.ui.scenes.play import PlayScene
from gaps.ui.shell.scene import Scene
from gaps.ui.speech.page_reader import PageReader, as_speech, describe
from gaps.ui.widgets.buttons import button_for
from gaps.ui.widgets.commands import READING_A_TABLE, Action

_SENTENCE_END = re.compile(r"(?<=[.!?…])\s+")


def reader_for(scene: Scene) -> PageReader:
    """Return a new reader of the kind that the scene needs."""
    return TableReader(scene) if isinstance(scene, PlayScene) else PageReader(scene)


class _View(NamedTuple):
    """What a table shows at one moment. Whatever differs from the last is spoken."""

    cursor: int | None = None
    refusal: Refusal | None = None
    suggestion: Move | None = None
    sentences: tuple[str, ...] = ()  # the instruction's, then the message's
    primary: tuple[str, ...] = ()


class TableReader(PageReader):
    """Reads a table by its events, its cursor and its mode."""

    scene: PlayScene
    is_table = True

    def __init__(self, scene: PlayScene) -> None:
        super().__init__(scene)
        self._rank: str | None = None  # as much as is typed, during a search for a card
        self._mode, self._table = scene.mode, scene.mode.table
        self._playthrough = self._table.playthrough
        self._board = self._playthrough.game.board
        self._events: list[Event] = []
        self._said: _View | None = None
        self._said_aside: list[str] = []
        self._playthrough.listen(self._events.append)

    def close(self) -> None:
        self._playthrough.stop_listening(self._events.append)

    def has_moved(self) -> bool:
        return any(isinstance(event, Moved) for event in self._events)

    def events(self, has_acted: bool) -> list[str]:
        """Return each event once. The gap that a move leaves comes last, as the message goes on about it."""
        told = [sentence for event in self._events for sentence in self._tell(event) if sentence]
        moves = [event for event in self._events if isinstance(event, Moved)]
        if has_acted and moves and not (isinstance(self._events[-1], Ended) or moves[-1].after.board.is_won):
            told.append(spoken.cell(moves[-1].after, moves[-1].before.board.cell_of(moves[-1].move.card)))
        self._events.clear()
        self._board = self._playthrough.game.board
        return told

    def news(self, seconds: float, has_acted: bool) -> list[str]:
        said, view = self._said or _View(), self._view()
        news = [] if self._said else [self._mode.header.summary()]
        if is_steered := view.cursor is not None and view.cursor != said.cursor:
            news.append(self.focus())
        refused_again = view.refusal is not None and view.refusal is not said.refusal
        for sentence in view.sentences:
            is_refusal = refused_again and view.refusal and sentence in view.refusal.reason
            if (is_refusal or sentence not in said.sentences) and not any(sentence in part for part in news):
                news.append(sentence)
        if view.suggestion and view.suggestion != said.suggestion:
            news.append(spoken.route(self._board, view.suggestion))
        if aside := self.scene.aside():
            sentences = _SENTENCE_END.split(as_speech([aside]))
            news += [sentence for sentence in sentences if sentence not in (*self._said_aside, *news)]
            self._said_aside = sentences
        news += [offer for offer in view.primary if offer not in said.primary]
        # Last, since it is long. While a gap is being chosen for a card, it may be another card's.
        if is_steered and self._table.hand.selected in (None, view.cursor):
            news += filter(None, [spoken.chain(self._table.chain)])
        self._said = view
        return news

    def focus(self) -> str:
        hand = self._table.hand
        return spoken.cell(self._playthrough.position, hand.cursor) if hand.shows_cursor else ""

    def read(self, action: Action) -> list[str]:
        position = self._playthrough.position
        if action is Action.FIND_CARD:
            self._rank = ""
            letters = {"jack": index_letter("J"), "queen": index_letter("Q"), "king": index_letter("K")}
            return [tr("Which rank? A number, {jack}, {queen} or {king}.", **letters)]
        if action in (Action.READ_GAPS, Action.READ_MOVES):
            return [spoken.gaps(position) if action is Action.READ_GAPS else self._moves()]
        if action in READING_A_TABLE:
            return [spoken.row(position.board, READING_A_TABLE.index(action))]
        return super().read(action)

    def search(self, character: str) -> str:
        """Take a rank and then a suit, as the editor does, and put the cursor on that card."""
        if self._rank is None:
            return ""
        typed, board = after_key(self._rank, character) if character else None, self._playthrough.game.board
        self._rank = typed if isinstance(typed, str) else None
        if isinstance(typed, str):
            return tr("Which suit? C clubs, D diamonds, H hearts, S spades.")
        if not typed:
            return tr("Search cancelled.")
        if typed not in board:
            return tr("The {card} is not on this table.", card=names.card_name(typed))
        self._table.hand.go_to(board.cell_of(typed))
        return self.focus()

    def _moves(self) -> str:
        return spoken.moves(self._playthrough.position, movable_cards(self._playthrough.position))

    def state(self) -> list[str]:
        summary = self._mode.header.summary()
        told = " ".join([summary, self.scene.aside()])
        return [summary, *(part for part in self._view().sentences if part not in told), self.scene.aside()]

    def controls(self) -> list[str]:
        by_key = {each.action.keys: each for each in reversed(self.scene.commands()) if each.action}
        return [describe(button_for(command)) for command in reversed(by_key.values())]

    def _tell(self, event: Event) -> list[str]:
        """Return the words for an event."""
        board = self._playthrough.game.board
        if isinstance(event, Moved):
            return [spoken.moved(event)]
        if isinstance(event, Redealt):
            return [tr("Redealt."), self._moves()]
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
        """Return what the table shows now."""
        hand, position, message = self._table.hand, self._playthrough.position, self.scene.message()
        lines = [self._mode.header.instruction()]
        if message != at_rest(position, len(movable_cards(position))):
            lines.append(message.text)
        left, right = self._mode.toolbar()
        return _View(
            hand.cursor if hand.shows_cursor else None,
            hand.refusal,
            self.scene.suggestion(),
            tuple(sentence for line in lines if line for sentence in _SENTENCE_END.split(line)),
            tuple(describe(button_for(command)) for command in left + right if command.primary),
        )
