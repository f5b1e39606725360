"""Which cards stand in a card's way, read off the table as it lies."""

from __future__ import annotations

from collections import deque
from dataclasses import dataclass
from enum import Enum, auto

from gaps.core.cards import TWO, Card
from gaps.core.errors import GapsError
from gaps.core.moves import ROWS, cell_at
from gaps.core.position import Position


class End(Enum):
    """What is true of a chain's last card, or of the card asked about if nothing blocks it."""

    CAN_MOVE = auto()
    LOOP = auto()  # it wants the cell of `waits_for`, which is the card asked about or earlier in the chain
    NOWHERE = auto()  # `waits_for`, the card below it, must move first: it ends a row, or is followed already
    HOME = auto()  # only ever the card asked about


@dataclass(frozen=True)
class Chain:
    cards: tuple[Card, ...]  # the card in the cell that it wants, the card in the cell that one wants, ...
    end: End
    waits_for: Card | None = None


def blockers(position: Position, card: Card) -> Chain:
    """Where a card could use several cells, the shortest chain to a card that can move, if there is one."""
    board = position.board
    if card not in board.cells:
        raise GapsError(f"{card} is not on this table")
    if board.is_home(board.cell_of(card)):
        return Chain((), End.HOME)
    return _shortest_open_chain(position, card) or _closed_chain(position, card)


def _shortest_open_chain(position: Position, card: Card) -> Chain | None:
    chains: dict[Card, tuple[Card, ...]] = {card: ()}
    waiting = deque([card])
    while waiting:
        last = waiting.popleft()
        if position.moves_of(last):
            return Chain(chains[last], End.CAN_MOVE)
        for blocker in _in_the_way(position, last):
            if blocker not in chains:
                chains[blocker] = (*chains[last], blocker)
                waiting.append(blocker)
    return None


def _closed_chain(position: Position, card: Card) -> Chain:
    cards = [card]
    while found := _in_the_way(position, cards[-1]):
        if found[0] in cards:
            return Chain(tuple(cards[1:]), End.LOOP, found[0])
        cards.append(found[0])
    return Chain(tuple(cards[1:]), End.NOWHERE, position.board.shape.below(cards[-1]))


def _in_the_way(position: Position, card: Card) -> list[Card]:
    """The loose cards in the cells that would take this one."""
    board = position.board
    if card.rank == TWO and not board.shape.fixed_heads:
        found = [board[cell_at(row, 0)] for row in range(ROWS)]
    else:
        found = [board.right_of(board.cell_of(Card(card.rank - 1, card.suit)))]
    if position.rules.two_way and (above := board.shape.above(card)):
        found.append(board.left_of(board.cell_of(above)))
    return [other for other in found if other and other != card and not board.is_home(board.cell_of(other))]
