"""A table that the player handles: it turns pointing, clicks and drags into steps of a playthrough."""

from collections.abc import Callable

from gaps.core.cards import Card
from gaps.core.chains import GapChain, chain_of
from gaps.core.moves import Move
from gaps.play.events import Event, Updated
from gaps.play.hand import Hand
from gaps.play.playthrough import Playthrough
from gaps.play.selection import Refusal, dropped_move, movable_cards, refusal_of
from gaps.play.wording import table as words
from gaps.play.wording.table import Message, Tone
from gaps.store.settings import Settings
from gaps.ui.render.canvas import Canvas
from gaps.ui.style.layout import Grid, Point, place_of
from gaps.ui.style.theme import LIT
from gaps.ui.table import aids
from gaps.ui.table.view import TableView

_MOVABLE_LIFT, _LIT_LIFT = 0.028, 0.055


class Table:
    def __init__(self, playthrough: Playthrough, settings: Settings, sound: Callable[[str], None]) -> None:
        self.playthrough = playthrough
        self.view = TableView(playthrough, settings)
        self.hand = Hand(playthrough)
        self.held: Card | None = None
        self.pointed: int | None = None  # the cell under the pointer or the cursor
        self.suggestion: Move | None = None
        self._settings = settings
        self._sound = sound
        self._selected_before: int | None = None  # the drag in progress
        self._has_strayed = False
        playthrough.listen(self._hear)

    @property
    def chain(self) -> GapChain | None:
        """Of the gap that is pointed at."""
        position, cell = self.playthrough.position, self.pointed
        if cell not in position.board.gaps or cell is None or not self._shows(self._settings.preview_gap):
            return None
        chain = chain_of(position, cell)
        return chain if chain.moves else None

    def refuse(self, refusal: Refusal) -> None:
        self.hand.refusal = refusal
        self._sound("refuse")
        if refusal.card:
            self.view.cards.shake(refusal.card)

    def let_go(self) -> None:
        self.put_down()
        self.hand.clear()

    def put_down(self) -> None:
        if self.held:
            self.held = self.hand.selection.cell = None
            self.view.cards.follow(self.playthrough.game.board)

    def drag(self, grid: Grid, start: Point, at: Point) -> None:
        cell = grid.cell_at(start)
        if cell is not None and (card := self.playthrough.game.board[cell]):
            if not self.held:
                self._selected_before, self._has_strayed = self.hand.selection.cell, False
            self._has_strayed |= grid.cell_at(at) != cell
            self.held, self.hand.selection.cell = card, cell
            (x, y), (from_x, from_y), (to_x, to_y) = place_of(cell), grid.place(start), grid.place(at)
            self.view.cards.hold(card, (x + to_x - from_x, y + to_y - from_y))

    def take_slip(self, grid: Grid, start: Point, at: Point) -> bool:
        """Whether this drag never left its cell. That was meant as a click, so all goes back as it was."""
        if grid.cell_at(start) != grid.cell_at(at) or (self.held and self._has_strayed):
            return False
        if self.held:
            self.put_down()
            self.hand.selection.cell = self._selected_before
        return True

    def drop(self, grid: Grid, start: Point, at: Point) -> Move | Refusal | None:
        self.drag(grid, start, at)
        card, position = self.held, self.playthrough.position
        if not card:
            return None
        move = dropped_move(position, card, self.view.cards.poses[card][:2])
        self.put_down()
        return move if position.moves_of(card) else refusal_of(position, card)

    def update(self, seconds: float) -> None:
        marked = movable_cards(self.playthrough.position) if self.view.marks_movable else []
        lit = [move.card for move in self._lit_moves()]
        self.view.cards.lift(dict.fromkeys(marked, _MOVABLE_LIFT) | dict.fromkeys(lit, _LIT_LIFT))
        self.view.update(seconds)

    def answer(self) -> Message | None:
        """To what the player has just done."""
        position, selected = self.playthrough.position, self.hand.selection.cell
        if self.hand.refusal:
            return Message(self.hand.refusal.reason, Tone.WARNING)
        if self.held and not position.moves_of(self.held):
            return Message(refusal_of(position, self.held).reason, Tone.WARNING)
        return None if selected is None else words.selected(position, selected)

    def remark(self) -> Message:
        """For when nothing else is to be said."""
        position = self.playthrough.position
        if standstill := words.standstill(position):
            return standstill
        if preview := self._preview():
            return words.leaves(*preview)
        if chain := self.chain:
            return words.lasts(chain)
        if not self.view.shows_aids:
            return Message("")
        return words.at_rest(position, len(movable_cards(position)))

    def draw(self, canvas: Canvas, grid: Grid) -> None:
        lit = self._lit_moves()
        self.view.draw(canvas, grid, {move.cell for move in lit}, {move.card: LIT for move in lit})
        if not self.held:
            self._draw_aids(canvas, grid)

    def draw_tags(self, canvas: Canvas, grid: Grid, cell: int) -> None:
        """As if the movable card in this cell were pointed at."""
        if preview := self.hand.preview(cell):
            card, takes = preview
            self._draw_neighbours(canvas, grid, self.view.shape.neighbours(card))
            aids.draw_preview(canvas, grid.cell_rect(cell), takes)

    def _hear(self, event: Event) -> None:
        if not isinstance(event, Updated):
            self.held = self.suggestion = self.pointed = None

    def _lit_moves(self) -> list[Move]:
        return self.hand.offered_moves or ([self.suggestion] if self.suggestion else [])

    def _shows(self, aid: bool) -> bool:
        return aid and self.view.shows_aids

    def _preview(self) -> tuple[Card, tuple[Card, ...]] | None:
        return (
            None
            if self.pointed is None or not self._shows(self._settings.preview_gap)
            else self.hand.preview(self.pointed)
        )

    def _draw_aids(self, canvas: Canvas, grid: Grid) -> None:
        board, refusal = self.playthrough.game.board, self.hand.refusal
        if self._settings.mark_last_move:
            aids.draw_last_move(canvas, grid, self.playthrough.game)
        if self.hand.shows_cursor:
            aids.draw_cursor(canvas, grid.cell_rect(self.hand.cursor))
        if refusal and refusal.waits_for:
            self._draw_neighbours(canvas, grid, refusal.waits_for)
        elif (
            self.pointed is not None
            and self._shows(self._settings.mark_neighbours)
            and (card := board[self.pointed])
        ):
            self._draw_neighbours(canvas, grid, board.shape.neighbours(card))
        if self.pointed is not None and (preview := self._preview()):
            aids.draw_preview(canvas, grid.cell_rect(self.pointed), preview[1])
        # A move leaves a gap under the pointer. Fast play would flicker with chains if they did not wait.
        if not (self.view.cards.moving or self.suggestion) and (chain := self.chain):
            aids.draw_gap_chain(canvas, grid, chain)

    def _draw_neighbours(self, canvas: Canvas, grid: Grid, others: tuple[Card, ...]) -> None:
        cards = self.view.cards
        for other in others:
            rect = grid.card_rect(cards.shown_pose(other)[:2])
            aids.draw_neighbour(canvas, rect, has_edge=other in cards.lifts)
