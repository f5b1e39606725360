"""The player's hand, and what a click, a drop or a key means. It only proposes moves."""

import math
from collections.abc import Collection
from typing import NamedTuple

from gaps.core.cards import Card
from gaps.core.moves import ROWS, Move, cell_at, row_and_column
from gaps.core.position import Position
from gaps.play.events import Dealt, Event, Updated
from gaps.play.playthrough import Playthrough
from gaps.play.wording import table as words

_DROP_REACH = 1.3  # in columns


class Refusal(NamedTuple):
    """Why something cannot be done, with the card to shake and the cards that it waits for."""

    reason: str
    card: Card | None = None
    waits_for: tuple[Card, ...] = ()


class Hand:
    """What the player has selected, and the keyboard's cursor."""

    def __init__(self, playthrough: Playthrough) -> None:
        self.selected: int | None = None  # the cell of a card or a gap
        self.refusal: Refusal | None = None
        self.cursor = 0
        self.shows_cursor = False
        self._playthrough = playthrough
        self._clicked: int | None = None
        self._click_moved = False
        playthrough.listen(self._hear)

    @property
    def offered_moves(self) -> list[Move]:
        """The moves that the selection offers."""
        return [] if self.selected is None else self._moves_at(self.selected)

    def clear(self) -> None:
        """Drop the selection, and any refusal."""
        self.selected = self.refusal = None

    def is_spare_click(self, cell: int, repeat: bool) -> bool:
        """Whether this is the rest of a double-click that has moved a card."""
        return repeat and cell == self._clicked and self._click_moved

    def click(self, cell: int, repeat: bool) -> Move | Refusal | None:
        """Return what a click on a cell comes to. `repeat` is true for the second of a double-click."""
        click = self._second_click if repeat and cell == self._clicked else self._select
        outcome = click(cell)
        self.cursor = self._clicked = cell
        self._click_moved, self.shows_cursor = isinstance(outcome, Move), False
        return outcome

    def steer(self, across: int, down: int) -> None:
        """Move the cursor. One that is hidden first shows where it is."""
        if self.shows_cursor:
            row, column = row_and_column(self.cursor)
            columns = self._playthrough.game.board.shape.columns
            self.cursor = cell_at((row + down) % ROWS, (column + across) % columns)
        self.go_to(self.cursor)

    def jump(self, direction: int, among: Collection[int] = ()) -> None:
        """Move the cursor to the next of those cells, else the next lit cell, movable card or gap."""
        position = self._playthrough.position
        board, order = position.board, position.board.shape.order
        stops = among or self._lit_cells() or list(map(board.cell_of, movable_cards(position))) or board.gaps
        here = order[self.cursor]
        self.go_to(min(stops, key=lambda cell: ((order[cell] - here) * direction - 1) % len(order)))

    def go_to(self, cell: int) -> None:
        """Show the cursor on a cell."""
        self.cursor, self.shows_cursor, self.refusal = cell, True, None

    def choose(self) -> Move | Refusal | None:
        """Click the cursor's cell, as Enter does, and move the cursor to what has lit up."""
        if not self.shows_cursor:
            self.jump(1)
            return None
        outcome = self._select(self.cursor)
        if self.selected is not None:
            self.jump(1)
        return outcome

    def can_use(self, cell: int) -> bool:
        """Return whether a click on this cell would select or move anything."""
        position = self._playthrough.position
        card = position.board[cell]
        if card is None:
            return bool(position.fits(cell))
        return card in movable_cards(position) or cell in self._lit_cells()

    def preview(self, cell: int) -> tuple[Card, tuple[Card, ...]] | None:
        """Return the movable card in this cell, and what the gap that it leaves would take."""
        position = self._playthrough.position
        card = position.board[cell]
        if card is None or not self.can_use(cell):
            return None
        chosen = [move for move in self.offered_moves if move == (card, self.selected)]
        move = chosen[0] if chosen else _best_move(position, card)
        if not move or (after := position.after(move)).board.is_won:
            return None
        return card, after.fits(cell)

    def _moves_at(self, cell: int) -> list[Move]:
        """Return the legal moves into this gap, or of the card in this cell."""
        position = self._playthrough.position
        return [
            move for move in position.legal_moves if move.cell == cell or move.card == position.board[cell]
        ]

    def _select(self, cell: int) -> Move | Refusal | None:
        """Return the move that choosing this cell makes, or why it makes none. Else select or deselect it."""
        position = self._playthrough.position
        card, moves = position.board[cell], self._moves_at(cell)
        offered = [move for move in self.offered_moves if move in moves]
        was_selected, self.selected = cell == self.selected, None
        if was_selected:
            return None
        if offered:
            return offered[0]
        if card is None and not moves:
            return Refusal(words.why_dead(position, cell))
        if card and (not moves or position.board.is_home(cell)):
            return refusal_of(position, card)
        if card and len(moves) == 1:
            return moves[0]
        self.selected = cell
        return None

    def _second_click(self, cell: int) -> Move | Refusal | None:
        """Return the likeliest move, for the rest of a double-click whose first half moved nothing."""
        position = self._playthrough.position
        board = position.board
        if card := board[cell]:
            move = None if board.is_home(cell) else _best_move(position, card)
        else:
            cards = position.fits(cell)
            is_safe = len(cards) == 1 and not board.is_home(board.cell_of(cards[0]))
            move = Move(cards[0], cell) if is_safe else None
        self.selected = None
        return move or self._select(cell)

    def _hear(self, event: Event) -> None:
        if isinstance(event, Dealt):
            self.cursor = 0
        if not isinstance(event, Updated):
            self.clear()

    def _lit_cells(self) -> list[int]:
        """Return the cells that would complete a move with the selection."""
        board = self._playthrough.game.board
        ends = ((move.cell, board.cell_of(move.card)) for move in self.offered_moves)
        return [cell for pair in ends for cell in pair if cell != self.selected]


def movable_cards(position: Position) -> list[Card]:
    """Return the cards that can move, in reading order. A slip must not wreck a home run, so not those."""
    board = position.board
    cards = {move.card for move in position.legal_moves} - board.home_cards
    return sorted(cards, key=board.cells.index)


def _best_move(position: Position, card: Card) -> Move | None:
    """Return a move of the card, and one that brings it home if there is one."""
    moves = position.moves_of(card)
    return next(filter(position.board.brings_home, moves), moves[0] if moves else None)


def dropped_move(position: Position, card: Card, place: tuple[float, float]) -> Move | None:
    """Return the move meant by a drop here. A near miss counts, unless the card's own cell is nearer."""

    def distance(cell: int) -> float:
        y, x = row_and_column(cell)
        return math.hypot(x - place[0], (y - place[1]) * 1.4)

    reach = min(_DROP_REACH, distance(position.board.cell_of(card)))
    near = [move for move in position.moves_of(card) if distance(move.cell) < reach]
    return min(near, key=lambda move: distance(move.cell), default=None)


def refusal_of(position: Position, card: Card) -> Refusal:
    """Return why a click does not move this card."""
    if position.board.is_home(position.board.cell_of(card)):
        return Refusal(words.already_home(position, card), card)
    neighbours = tuple(place.beside for place in position.waits_for(card) if place.beside)
    return Refusal(words.waiting(position, card), card, neighbours)
