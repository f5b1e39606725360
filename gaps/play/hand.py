"""The player's hand: the selection and the keyboard cursor. It only proposes moves."""

from collections.abc import Collection

from gaps.core.cards import Card
from gaps.core.moves import ROWS, Move, cell_at, row_and_column
from gaps.play.events import Dealt, Event, Updated
from gaps.play.playthrough import Playthrough
from gaps.play.selection import Refusal, Selection, best_move, movable_cards


class Hand:
    def __init__(self, playthrough: Playthrough) -> None:
        self.selection = Selection()
        self.refusal: Refusal | None = None
        self.cursor = 0
        self.shows_cursor = False
        self._playthrough = playthrough
        self._clicked: int | None = None
        self._click_moved = False
        playthrough.listen(self._hear)

    @property
    def offered_moves(self) -> list[Move]:
        return self.selection.moves(self._playthrough.position)

    def clear(self) -> None:
        self.selection.cell = self.refusal = None

    def is_spent(self, cell: int, repeat: bool) -> bool:
        """Whether this is the rest of a double-click that has moved a card."""
        return repeat and cell == self._clicked and self._click_moved

    def click(self, cell: int, repeat: bool) -> Move | Refusal | None:
        click = self.selection.second_click if repeat and cell == self._clicked else self.selection.click
        outcome = click(self._playthrough.position, cell)
        self.cursor = self._clicked = cell
        self._click_moved, self.shows_cursor = isinstance(outcome, Move), False
        return outcome

    def steer(self, across: int, down: int) -> None:
        """A cursor that is hidden first shows where it is."""
        if self.shows_cursor:
            row, column = row_and_column(self.cursor)
            columns = self._playthrough.game.board.shape.columns
            self.cursor = cell_at((row + down) % ROWS, (column + across) % columns)
        self.go_to(self.cursor)

    def jump(self, direction: int, among: Collection[int] = ()) -> None:
        """To the next of those cells, else the next lit cell, movable card or gap."""
        position = self._playthrough.position
        board, order = position.board, position.board.shape.order
        stops = among or self._lit_cells() or list(map(board.cell_of, movable_cards(position))) or board.gaps
        here = order[self.cursor]
        self.go_to(min(stops, key=lambda cell: ((order[cell] - here) * direction - 1) % len(order)))

    def go_to(self, cell: int) -> None:
        self.cursor, self.shows_cursor, self.refusal = cell, True, None

    def choose(self) -> Move | Refusal | None:
        """Enter: a click on the cursor's cell, after which the cursor goes to what has lit up."""
        if not self.shows_cursor:
            self.jump(1)
            return None
        outcome = self.selection.click(self._playthrough.position, self.cursor)
        if self.selection.cell is not None:
            self.jump(1)
        return outcome

    def can_use(self, cell: int) -> bool:
        position = self._playthrough.position
        card = position.board[cell]
        if card is None:
            return bool(position.fits(cell))
        return card in movable_cards(position) or cell in self._lit_cells()

    def preview(self, cell: int) -> tuple[Card, tuple[Card, ...]] | None:
        """The movable card in this cell, and what the gap it leaves would take."""
        position = self._playthrough.position
        card = position.board[cell]
        if card is None or not self.can_use(cell):
            return None
        chosen = [move for move in self.offered_moves if move == (card, self.selection.cell)]
        move = chosen[0] if chosen else best_move(position, card)
        if not move or (after := position.after(move)).board.is_won:
            return None
        return card, after.fits(cell)

    def _hear(self, event: Event) -> None:
        if isinstance(event, Dealt):
            self.cursor = 0
        if not isinstance(event, Updated):
            self.clear()

    def _lit_cells(self) -> list[int]:
        board = self._playthrough.game.board
        ends = ((move.cell, board.cell_of(move.card)) for move in self.offered_moves)
        return [cell for pair in ends for cell in pair if cell != self.selection.cell]
