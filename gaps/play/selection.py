"""What a click on the table means."""

import math
from typing import NamedTuple

from gaps.core.cards import Card
from gaps.core.moves import Move, row_and_column
from gaps.core.position import Position
from gaps.play.wording import table as words

_DROP_REACH = 1.3  # in columns


class Refusal(NamedTuple):
    reason: str
    card: Card | None = None
    waits_for: tuple[Card, ...] = ()


class Selection:
    """The selected gap or card, by its cell."""

    def __init__(self) -> None:
        self.cell: int | None = None

    def moves(self, position: Position) -> list[Move]:
        """The moves that the selection offers."""
        if self.cell is None:
            return []
        card = position.board[self.cell]
        return [move for move in position.legal_moves if move.cell == self.cell or move.card == card]

    def click(self, position: Position, cell: int) -> Move | Refusal | None:
        card = position.board[cell]
        offered = [move for move in self.moves(position) if move.cell == cell or move.card == card]
        was_selected, self.cell = cell == self.cell, None
        if was_selected:
            return None
        if offered:
            return offered[0]
        if card is None and not position.fits(cell):
            return Refusal(words.why_dead(position, cell))
        if card:
            moves = position.moves_of(card)
            if not moves or position.board.is_home(cell):
                return refusal_of(position, card)
            if len(moves) == 1:
                return moves[0]
        self.cell = cell
        return None

    def second_click(self, position: Position, cell: int) -> Move | Refusal | None:
        """The rest of a double-click whose first half moved nothing."""
        board = position.board
        if card := board[cell]:
            move = None if board.is_home(cell) else best_move(position, card)
        else:
            cards = position.fits(cell)
            is_safe = len(cards) == 1 and not board.is_home(board.cell_of(cards[0]))
            move = Move(cards[0], cell) if is_safe else None
        self.cell = None
        return move or self.click(position, cell)


def movable_cards(position: Position) -> list[Card]:
    """In reading order. Cards in a home run are left out, so that a slip cannot wreck one."""
    board = position.board
    cards = {move.card for move in position.legal_moves} - board.home_cards
    return sorted(cards, key=board.cells.index)


def best_move(position: Position, card: Card) -> Move | None:
    moves = position.moves_of(card)
    return next(filter(position.board.brings_home, moves), moves[0] if moves else None)


def dropped_move(position: Position, card: Card, place: tuple[float, float]) -> Move | None:
    """The move meant by letting go here. A near miss counts, unless the card's own cell is nearer."""

    def distance(cell: int) -> float:
        y, x = row_and_column(cell)
        return math.hypot(x - place[0], (y - place[1]) * 1.4)

    reach = min(_DROP_REACH, distance(position.board.cell_of(card)))
    near = [move for move in position.moves_of(card) if distance(move.cell) < reach]
    return min(near, key=lambda move: distance(move.cell), default=None)


def refusal_of(position: Position, card: Card) -> Refusal:
    if position.board.is_home(position.board.cell_of(card)):
        return Refusal(words.already_home(position, card), card)
    neighbours = tuple(place.beside for place in position.waits_for(card) if place.beside)
    return Refusal(words.waiting(position, card), card, neighbours)
