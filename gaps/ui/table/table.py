"""A table that the player handles: it turns pointing, clicks and drags into steps of a playthrough."""

import math
from collections.abc import Callable

from gaps.core.cards import Card
from gaps.core.chains import GapChain, chain_of
from gaps.core.moves import Move
from gaps.play.events import Event, Updated
from gaps.play.hand import Hand, Refusal, dropped_move, movable_cards, refusal_of
from gaps.play.playthrough import Playthrough
from gaps.play.wording import table as words
from gaps.play.wording.table import Message, Tone
from gaps.store.settings import Settings
from gaps.ui.render.canvas import Canvas
from gaps.ui.style import timing
from gaps.ui.style.layout import Grid, Point, place_of
from gaps.ui.style.theme import LIT
from gaps.ui.table import aids
from gaps.ui.table.view import TableView

_MOVABLE_LIFT, _LIT_LIFT = 0.036, 0.06
_LOOK_AHEAD = 3  # moves


class Table:
    """The cards in play, with the player's hand and the aids that follow it."""

    def __init__(self, playthrough: Playthrough, settings: Settings, sound: Callable[[str], None]) -> None:
        self.playthrough = playthrough
        self.view = TableView(playthrough, settings)
        self.hand = Hand(playthrough)
        self.held: Card | None = None
        self.pointed: int | None = None  # the cell under the pointer or the cursor
        self.suggestion: Move | None = None
        self._settings = settings
        self._sound = sound
        self._selected_before: int | None = None  # the drag in progress began
        self._has_strayed = False  # from the cell where the drag began
        self._timed_cell: int | None = None
        self._rested = 0.0  # how long the pointer has been on that cell
        self._has_changed = False  # since the last update
        playthrough.listen(self._forget_pointing)

    @property
    def moving(self) -> bool:
        """Whether the picture will change with no more input."""
        return self.view.moving or (self.pointed is not None and 0 <= self._rested < timing.POINTER_REST)

    @property
    def chain(self) -> GapChain | None:
        """The look-ahead of the gap that the player is looking at, as far as it is shown."""
        return self._shown_chain(self._looked_at())

    def refuse(self, refusal: Refusal) -> None:
        """Show why something cannot be done, and shake its card."""
        self.hand.refusal = refusal
        self._sound("refuse")
        if refusal.card:
            self.view.cards.shake(refusal.card)

    def let_go(self) -> None:
        """Put down any held card, and clear the selection."""
        self.put_down()
        self.hand.clear()

    def put_down(self) -> None:
        """Send a held card back to its cell."""
        if self.held:
            self.held = self.hand.selected = None
            self.view.cards.follow(self.playthrough.game.board)

    def drag(self, grid: Grid, start: Point, at: Point) -> None:
        """Carry the card that lay at `start` to the pointer."""
        cell = grid.cell_at(start)
        if cell is not None and (card := self.playthrough.game.board[cell]):
            if not self.held:
                self._selected_before, self._has_strayed = self.hand.selected, False
            self._has_strayed |= grid.cell_at(at) != cell
            self.held, self.hand.selected = card, cell
            (x, y), (from_x, from_y), (to_x, to_y) = place_of(cell), grid.place(start), grid.place(at)
            self.view.cards.hold(card, (x + to_x - from_x, y + to_y - from_y))

    def take_slip(self, grid: Grid, start: Point, at: Point) -> bool:
        """Undo a drag that never left its cell, which was meant as a click. Return whether it was one."""
        if grid.cell_at(start) != grid.cell_at(at) or (self.held and self._has_strayed):
            return False
        if self.held:
            self.put_down()
            self.hand.selected = self._selected_before
        return True

    def drop(self, grid: Grid, start: Point, at: Point) -> Move | Refusal | None:
        """End a drag, and return the move that it makes or why it makes none."""
        self.drag(grid, start, at)
        card, position = self.held, self.playthrough.position
        if not card:
            return None
        move = dropped_move(position, card, self.view.cards.poses[card][:2])
        self.put_down()
        return move if position.moves_of(card) else refusal_of(position, card)

    def update(self, seconds: float) -> None:
        """Time the pointer's rest, lift the cards that are marked, and advance the animations."""
        if self.pointed != self._timed_cell:
            self._timed_cell, self._rested = self.pointed, 0.0
        # A move leaves a gap under the pointer, which the player has not asked to look at.
        self._rested, self._has_changed = -math.inf if self._has_changed else self._rested + seconds, False
        marked = movable_cards(self.playthrough.position) if self.view.marks_movable else []
        lit = [move.card for move in self._lit_moves()]
        self.view.cards.lift(dict.fromkeys(marked, _MOVABLE_LIFT) | dict.fromkeys(lit, _LIT_LIFT))
        self.view.update(seconds)

    def answer(self) -> Message | None:
        """Return the reply to what the player has just done, if it needs one."""
        position, selected = self.playthrough.position, self.hand.selected
        if self.hand.refusal:
            return Message(self.hand.refusal.reason, Tone.WARNING)
        if self.held and not position.moves_of(self.held):
            return Message(refusal_of(position, self.held).reason, Tone.WARNING)
        return None if selected is None else words.selected(position, selected)

    def remark(self) -> Message:
        """Return the line under the table for when nothing else is to be said."""
        position = self.playthrough.position
        if standstill := words.standstill(position):
            return standstill
        if (cell := self._looked_at()) is not None and (preview := self.hand.preview(cell)):
            return words.leaves(*preview)
        if chain := self._chain_from(cell):
            return words.lasts(chain)
        if not self.view.shows_aids:
            return Message("")
        return words.at_rest(position, len(movable_cards(position)))

    def draw(self, canvas: Canvas, grid: Grid) -> None:
        """Draw the table and, unless a card is held, the aids over it."""
        lit = self._lit_moves()
        self.view.draw(canvas, grid, {move.cell for move in lit}, {move.card: LIT for move in lit})
        if not self.held:
            self._draw_aids(canvas, grid)

    def draw_look_ahead(self, canvas: Canvas, grid: Grid, cell: int) -> None:
        """Show what would follow from the gap in this cell, or warn that its card would leave a dead one."""
        if (preview := self.hand.preview(cell)) and not preview[1]:
            aids.draw_dead_end(canvas, self.view.cards.rect(grid, preview[0]))
        elif chain := self._shown_chain(cell):
            aids.draw_look_ahead(canvas, grid, self.view.cards, chain)

    def _forget_pointing(self, event: Event) -> None:
        """Forget what was held, pointed at or suggested, once the table has changed."""
        if not isinstance(event, Updated):
            self.held = self.suggestion = self.pointed = None
            self._has_changed = True

    def _lit_moves(self) -> list[Move]:
        """Return the moves that a selection offers, or else the suggested one."""
        return self.hand.offered_moves or ([self.suggestion] if self.suggestion else [])

    def _looked_at(self) -> int | None:
        """Return the cell to look ahead from: the cursor's, or the one where the pointer has come to rest."""
        is_wanted = self._settings.preview_gap and self.view.shows_aids
        return self.pointed if is_wanted and (self.hand.shows_cursor or self._is_resting()) else None

    def _is_resting(self) -> bool:
        """Whether the pointer has stayed on its cell for long enough to look ahead."""
        return self.pointed == self._timed_cell and self._rested >= timing.POINTER_REST

    def _chain_from(self, cell: int | None) -> GapChain | None:
        """Return the moves that would follow one another into this cell, if there are any."""
        position = self.playthrough.position
        chain = chain_of(position, cell) if cell is not None and cell in position.board.gaps else None
        return chain if chain and chain.moves else None

    def _shown_chain(self, cell: int | None) -> GapChain | None:
        """Return as many of those moves as the player has asked to see."""
        chain = self._chain_from(cell)
        if not chain or self._settings.preview_whole or len(chain.moves) <= _LOOK_AHEAD:
            return chain
        return GapChain(chain.moves[:_LOOK_AHEAD], chain.cells[:_LOOK_AHEAD], dies=False)

    def _draw_aids(self, canvas: Canvas, grid: Grid) -> None:
        board, cards, refusal = self.playthrough.game.board, self.view.cards, self.hand.refusal
        card = None if self.pointed is None else board[self.pointed]
        if self._settings.mark_last_move:
            aids.draw_last_move(canvas, grid, cards, self.playthrough.game)
        if self.hand.shows_cursor:
            aids.draw_cursor(canvas, cards.rect(grid, card) if card else grid.cell_rect(self.hand.cursor))
        if refusal and refusal.waits_for:
            aids.draw_neighbours(canvas, grid, cards, refusal.waits_for)
        elif card and self._settings.mark_neighbours and self.view.shows_aids:
            aids.draw_neighbours(canvas, grid, cards, board.shape.neighbours(card))
        # Numbers would compete with the cards that a selection or a hint has lit.
        if (cell := self._looked_at()) is not None and self._is_resting() and (card or not self._lit_moves()):
            self.draw_look_ahead(canvas, grid, cell)
