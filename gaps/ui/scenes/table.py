"""A table that the player handles by mouse and keyboard: the ground of the play and lesson scenes."""

from __future__ import annotations

from typing import TYPE_CHECKING

from gaps.core.cards import Card
from gaps.core.moves import REDEAL, Move, Step
from gaps.core.position import Status
from gaps.core.shape import FULL
from gaps.ui import wording
from gaps.ui.hand import Hand
from gaps.ui.match import Match
from gaps.ui.render.canvas import Canvas
from gaps.ui.scenes.redeal import RedealScene
from gaps.ui.scenes.staged import StagedScene
from gaps.ui.selection import Refusal, refusal_of
from gaps.ui.style.layout import Point
from gaps.ui.style.theme import GOLD, LIT, WARNING, Colour
from gaps.ui.table import aids
from gaps.ui.widgets import hud

if TYPE_CHECKING:
    from gaps.ui.shell.app import App

_MOVABLE_LIFT, _LIT_LIFT = 0.028, 0.055


class TableScene(StagedScene):
    def __init__(self, app: App, match: Match) -> None:
        super().__init__(app, match)
        self.hand = Hand(match)
        self.refusal: Refusal | None = None

    def position_changed(self) -> None:
        self.hand.let_go()
        self.refusal = None

    def suggestion(self) -> Move | None:
        """A move to point out to the player."""
        return None

    def play(self, step: Step) -> None:
        self.match.play(step)
        self.position_changed()
        if step is REDEAL:
            self.app.show(RedealScene(self.app, self))

    def undo(self) -> None:
        if self.match.game.place:
            self.rewind(self.match.game.place - 1)
        else:
            self.refuse(Refusal("There is nothing to undo."))

    def rewind(self, place: int) -> None:
        self.match.rewind(place)
        self.position_changed()

    def refuse(self, refusal: Refusal) -> None:
        self.refusal = refusal
        self.app.audio.play("refuse")
        if refusal.card:
            self.match.table.shake(refusal.card)

    def act(self, outcome: Move | Refusal | None) -> None:
        """Carry out what the hand has made of a click, a drop or a key."""
        self.refusal = None
        if isinstance(outcome, Move):
            self.play(outcome)
        elif outcome:
            self.refuse(outcome)
        elif self.hand.selection.cell is not None:
            self.app.audio.play("select")

    def leave(self) -> None:
        self.hand.put_down()

    def point(self, at: Point) -> None:
        self.hand.shows_cursor = False

    def click(self, at: Point, repeat: bool) -> None:
        cell = self.app.layout.grid.cell_at(at)
        if cell is None:
            self.cancel()
            super().click(at, repeat)
        elif not self.hand.is_spent(cell, repeat):
            self.act(self.hand.click(cell, repeat))

    def drag(self, start: Point, at: Point) -> None:
        self.hand.drag(self.app.layout.grid, start, at)

    def drop(self, start: Point, at: Point) -> None:
        grid = self.app.layout.grid
        cell = grid.cell_at(start)
        if cell is None:
            super().drop(start, at)
        elif self.match.game.board[cell] is None and cell == grid.cell_at(at):
            self.click(at, repeat=False)
        else:
            self.act(self.hand.drop(grid, start, at))

    def cancel(self) -> None:
        self.hand.let_go()
        self.refusal = None

    def key(self, key: str) -> None:
        if self.hand.held:
            self.app.pointer.spend()
            self.hand.put_down()
        if key == "esc" and self.hand.selection.cell is not None:
            self.cancel()
        elif key == "enter" and not self.hand.shows_cursor and (move := self.suggestion()):
            self.play(move)
        elif key == "enter":
            self.act(self.hand.choose())
        elif self.hand.steer(key):
            self.refusal = None
        else:
            super().key(key)

    def is_clickable(self, at: Point) -> bool:
        cell = self.app.layout.grid.cell_at(at)
        return super().is_clickable(at) if cell is None else self.hand.can_use(cell)

    def update(self, seconds: float, motion: float) -> None:
        marked = self.match.movable_cards() if self.app.settings.mark_movable else []
        lit = [move.card for move in self._lit_moves()]
        self.match.table.lift(dict.fromkeys(marked, _MOVABLE_LIFT) | dict.fromkeys(lit, _LIT_LIFT))

    def message(self) -> tuple[str, Colour | None]:
        """The line that says what is going on."""
        position, selected = self.match.position, self.hand.selection.cell
        if self.refusal:
            return self.refusal.reason, WARNING
        if selected is not None and (card := position.board[selected]):
            if not position.moves_of(card):  # it is being dragged
                return refusal_of(position, card).reason, WARNING
            return f"Choose a lit gap for the {card.name}.", LIT
        if selected is not None:
            return f"This gap takes {wording.any_of(position.fits(selected))}.", LIT
        if position.status is Status.STUCK:
            return "No move is left. Redeal to shuffle the cards that are not home.", GOLD
        if preview := self._preview():
            card, takes = preview
            leaves = f"a gap for {wording.any_of(takes)}" if takes else "a dead gap"
            return f"Moving the {card.name} leaves {leaves}.", None if takes else WARNING
        return wording.at_rest(position, len(self.match.movable_cards())), self.app.theme.soft_text

    def draw_status(self, canvas: Canvas) -> None:
        hud.draw_status(canvas, *self.message())

    def draw(self, canvas: Canvas) -> None:
        grid, lit = canvas.layout.grid, self._lit_moves()
        self.draw_header(canvas)
        self.draw_status(canvas)
        self.match.draw(canvas, grid, {move.cell for move in lit}, {move.card: LIT for move in lit})
        if not self.hand.held:
            self._draw_aids(canvas)
        self.match.effects.draw(canvas, grid)

    def _lit_moves(self) -> list[Move]:
        suggestion = self.suggestion()
        return self.hand.selection.moves(self.match.position) or ([suggestion] if suggestion else [])

    def _pointed_cell(self) -> int | None:
        at = self.app.pointer.at
        if self.app.scene is not self or self.hand.held:
            return None
        if self.hand.shows_cursor:
            return self.hand.cursor
        return self.app.layout.grid.cell_at(at) if at else None

    def _preview(self) -> tuple[Card, tuple[Card, ...]] | None:
        cell = self._pointed_cell()
        return self.hand.preview(cell) if cell is not None and self.app.settings.preview_gap else None

    def _draw_aids(self, canvas: Canvas) -> None:
        settings, board = self.app.settings, self.match.game.board
        cell = self._pointed_cell()
        if settings.mark_last_move:
            aids.draw_last_move(canvas, self.match.game)
        if self.hand.shows_cursor:
            aids.draw_cursor(canvas, self.hand.cursor)
        if self.refusal and self.refusal.card and self.refusal.waits_for:
            aids.draw_neighbours(canvas, self.match, self.refusal.card, self.refusal.waits_for)
        elif cell is not None and settings.mark_neighbours and (card := board[cell]):
            aids.draw_neighbours(canvas, self.match, card, (FULL.below(card), FULL.above(card)))
        if cell is not None and (preview := self._preview()):
            aids.draw_preview(canvas, cell, preview[1])
