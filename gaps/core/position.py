"""All that a player can see, and what the rules allow there."""

from __future__ import annotations

from dataclasses import dataclass, replace
from enum import StrEnum
from functools import cached_property

from gaps.core.board import Board, Place
from gaps.core.cards import Card
from gaps.core.circling import only_circles
from gaps.core.errors import IllegalMoveError
from gaps.core.moves import Move, cell_name
from gaps.core.rules import Rules


class Status(StrEnum):
    """Whether a game can go on. A stuck one needs a redeal, and has one."""

    PLAYING = "playing"
    STUCK = "stuck"
    WON = "won"
    LOST = "lost"


@dataclass(frozen=True)
class Position:
    """A table, its rules and its redeals. With no deal number or shuffler, it cannot show a redeal coming."""

    board: Board
    rules: Rules
    redeals_left: int | None

    def fits(self, gap: int) -> tuple[Card, ...]:
        """Return the cards that this gap takes."""
        return self.board.fits(gap, self.rules.two_way)

    def waits_for(self, card: Card) -> tuple[Place, ...]:
        """Return the places where a gap would take this card."""
        return self.board.places_for(card, self.rules.two_way)

    @cached_property
    def legal_moves(self) -> tuple[Move, ...]:
        return tuple(Move(card, gap) for gap in self.board.gaps for card in self.fits(gap))

    def moves_of(self, card: Card) -> tuple[Move, ...]:
        return tuple(move for move in self.legal_moves if move.card == card)

    @property
    def status(self) -> Status:
        if self.board.is_won:
            return Status.WON
        if self.legal_moves:
            return Status.PLAYING
        return Status.LOST if self.redeals_left == 0 else Status.STUCK

    @property
    def redeal_refusal(self) -> str | None:
        """Why there can be no redeal now, or None if there can."""
        if self.board.is_won:
            return "the game is won"
        if self.redeals_left == 0:
            return "no redeal is left"
        if not (self.rules.redeal_any_time or self.is_at_a_standstill):
            return "these rules allow a redeal only when no move is left"
        return None

    @property
    def is_at_a_standstill(self) -> bool:
        """Whether no move is left, or only moves that go round."""
        return not self.legal_moves or self.goes_round

    @cached_property
    def goes_round(self) -> bool:
        """Whether the moves left only lead round a few positions and back, so that play would never stop."""
        # The quick way out: a card that leaves a cell which would not take it back has made progress.
        if not self.legal_moves or any(
            move.card not in self.fits(self.board.cell_of(move.card)) for move in self.legal_moves
        ):
            return False
        return only_circles(self.board, self.rules.two_way)

    def after(self, move: Move) -> Position:
        """Return the position after a move, or say why it is not legal."""
        if move.cell not in self.board.gaps or move.card not in self.fits(move.cell):
            raise IllegalMoveError(f"{move} is not legal: {self._move_refusal(move)}")
        return replace(self, board=self.board.moved(move))

    def obvious_finish(self) -> tuple[Move, ...]:
        """Return the moves that win if every one of them just takes a card home; otherwise none."""
        position, line = self, []
        while move := next(filter(position.board.brings_home, position.legal_moves), None):
            position = position.after(move)
            line.append(move)
        return tuple(line) if position.board.is_won else ()

    def _move_refusal(self, move: Move) -> str:
        """Say why a move is not legal."""
        place = cell_name(move.cell)
        if move.cell not in self.board.shape.order:
            return f"this table has {self.board.shape.columns} columns"
        if occupant := self.board[move.cell]:
            return f"{place} holds {occupant}"
        if cards := self.fits(move.cell):
            return f"{place} takes {' or '.join(map(str, cards))}"
        return f"the gap at {place} takes no card"
