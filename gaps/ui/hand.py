"""The player's hand: the selection, the keyboard cursor and the card being dragged."""

from gaps.core.cards import Card
from gaps.core.moves import ROWS, Move
from gaps.core.shape import FULL
from gaps.ui.match import Match
from gaps.ui.selection import Refusal, Selection, best_move, dropped_move, refusal_of
from gaps.ui.style.layout import Grid, Point, place_of
from gaps.ui.system.keyboard import ARROWS


class Hand:
    """It only proposes moves; the scene plays them."""

    def __init__(self, match: Match) -> None:
        self.selection = Selection()
        self.cursor = 0
        self.shows_cursor = False
        self.held: Card | None = None
        self._match = match
        self._clicked: int | None = None
        self._click_moved = False

    def let_go(self) -> None:
        self.put_down()
        self.selection.cell = None

    def put_down(self) -> None:
        if self.held:
            self.held = self.selection.cell = None
            self._match.table.follow(self._match.game.board)

    def is_spent(self, cell: int, repeat: bool) -> bool:
        """Whether this is the rest of a double-click that has moved a card."""
        return repeat and cell == self._clicked and self._click_moved

    def click(self, cell: int, repeat: bool) -> Move | Refusal | None:
        position = self._match.position
        click = self.selection.second_click if repeat and cell == self._clicked else self.selection.click
        outcome = click(position, cell)
        self.cursor = self._clicked = cell
        self._click_moved, self.shows_cursor = isinstance(outcome, Move), False
        return outcome

    def drag(self, grid: Grid, start: Point, at: Point) -> None:
        cell = grid.cell_at(start)
        if cell is not None and (card := self._match.game.board[cell]):
            self.held, self.selection.cell = card, cell
            self._match.table.hold(card, _carried(grid, cell, start, at))

    def drop(self, grid: Grid, start: Point, at: Point) -> Move | Refusal | None:
        self.drag(grid, start, at)
        card, position = self.held, self._match.position
        if not card:
            return None
        pose = self._match.table.poses[card]
        move = dropped_move(position, card, (pose.x, pose.y))
        if not move:
            self.put_down()
        return move if position.moves_of(card) else refusal_of(position, card)

    def steer(self, key: str) -> bool:
        """Move the keyboard cursor, if this is one of its keys."""
        if key in ARROWS:
            row, column = divmod(self.cursor, FULL.columns)
            across, down = ARROWS[key] if self.shows_cursor else (0, 0)
            self.cursor = (row + down) % ROWS * FULL.columns + (column + across) % FULL.columns
        elif key in ("tab", "shift+tab"):
            self._jump(forwards=key == "tab")
        else:
            return False
        self.shows_cursor = True
        return True

    def choose(self) -> Move | Refusal | None:
        """Enter: a click on the cursor's cell, after which the cursor goes to what has lit up."""
        if not self.shows_cursor:
            self.steer("tab")
            return None
        outcome = self.selection.click(self._match.position, self.cursor)
        if self.selection.cell is not None:
            self._jump(forwards=True)
        return outcome

    def can_use(self, cell: int) -> bool:
        position = self._match.position
        card = position.board[cell]
        if card is None:
            return bool(position.fits(cell))
        return card in self._match.movable_cards() or cell in self._lit_cells()

    def preview(self, cell: int) -> tuple[Card, tuple[Card, ...]] | None:
        """The movable card in this cell, and what the gap it leaves would take."""
        position = self._match.position
        card = position.board[cell]
        if card is None or not self.can_use(cell):
            return None
        chosen = [move for move in self.selection.moves(position) if move == (card, self.selection.cell)]
        move = chosen[0] if chosen else best_move(position, card)
        if not move or (after := position.after(move)).board.is_won:
            return None
        return card, after.fits(cell)

    def _lit_cells(self) -> list[int]:
        position = self._match.position
        ends = ((move.cell, position.board.cell_of(move.card)) for move in self.selection.moves(position))
        return [cell for pair in ends for cell in pair if cell != self.selection.cell]

    def _jump(self, forwards: bool) -> None:
        board = self._match.game.board
        stops = (
            self._lit_cells() or [board.cell_of(card) for card in self._match.movable_cards()] or board.gaps
        )
        direction = 1 if forwards else -1
        self.cursor = min(
            stops, key=lambda cell: ((cell - self.cursor) * direction - 1) % (ROWS * FULL.columns)
        )


def _carried(grid: Grid, cell: int, start: Point, at: Point) -> Point:
    """Where a card's centre is when it has been taken up at `start` and the pointer is `at`."""
    (x, y), (from_x, from_y), (to_x, to_y) = place_of(cell), grid.place(start), grid.place(at)
    return x + to_x - from_x, y + to_y - from_y
