"""Which cards stand in a card's way, and the moves that clear it."""

from dataclasses import dataclass
from enum import Enum, auto
from functools import lru_cache
from itertools import pairwise

from gaps.core.board import Board
from gaps.core.cards import Card
from gaps.core.circling import ByteTables
from gaps.core.errors import GapsError
from gaps.core.moves import Move
from gaps.core.position import Position

FARTHEST = 8  # cards in a chain
_MOST_TABLES = 1500  # a frame's worth of search


class End(Enum):
    """What is true of a chain's last card, or of the card asked about if nothing blocks it."""

    CAN_MOVE = auto()
    LOOP = auto()  # it waits for the card asked about, or for one earlier in the chain
    FURTHER = auto()  # it waits for yet another
    HOME = auto()  # only ever the card asked about


@dataclass(frozen=True)
class Chain:
    """The cards that block one card, and how that line of them ends."""

    cards: tuple[Card, ...]  # the card that it waits for, the card that one waits for, ...
    end: End
    way: tuple[Move, ...] = ()  # if one was found: the fewest moves that end with its own


@lru_cache(maxsize=1)  # it is asked for on every frame
def blockers(position: Position, card: Card) -> Chain:
    """Return the cards whose moves would let it move, the last to go first; else those that hold it now."""
    board = position.board
    if card not in board.cells:
        raise GapsError(f"{card} is not on this table")
    if board.is_home(board.cell_of(card)):
        return Chain((), End.HOME)
    if way := _shortest_way(position, card):
        return Chain(tuple(dict.fromkeys(move.card for move in way[:-1]))[::-1], End.CAN_MOVE, way)
    chain = holders(position, card)
    return chain if len(chain.cards) <= FARTHEST else Chain(chain.cards[:FARTHEST], End.FURTHER)


def holders(position: Position, card: Card) -> Chain:
    """Follow a card to the first that it waits for, and on to one that can move or is met again."""
    cards = [card]
    while not position.moves_of(cards[-1]):
        if (holder := waited_for(position, cards[-1])[0]) in cards:
            return Chain(tuple(cards[1:]), End.LOOP)
        cards.append(holder)
    return Chain(tuple(cards[1:]), End.CAN_MOVE)


def waited_for(position: Position, card: Card) -> list[Card]:
    """Return, for each place that would take a card, the loose card in it or the neighbour that asks.

    That neighbour must move first, as it ends a row or has this card beside it already.
    """
    board, found = position.board, []
    for cell, beside in position.waits_for(card):
        holder = None if cell is None else board[cell]
        found.append(beside if holder in (None, card) else holder)
    return [other for other in found if other and not board.is_home(board.cell_of(other))]


def _shortest_way(position: Position, card: Card) -> tuple[Move, ...]:
    """Return the fewest moves that end with this card's own, or none if a short search finds none."""
    tables, start = ByteTables(position.board, position.rules.two_way), position.board.cells.index(card)
    paths: list[tuple[bytes, ...]] = [(tables.start,)]
    seen = {tables.start}
    for path in paths:
        if len(path) > FARTHEST + 1 or len(seen) > _MOST_TABLES:
            break
        for after in tables.after(path[-1]):
            if after[start] != tables.start[start]:
                return tuple(_move(*pair) for pair in pairwise(map(tables.board, (*path, after))))
            if after not in seen:
                seen.add(after)
                paths.append((*path, after))
    return ()


def _move(before: Board, after: Board) -> Move:
    """Return the move that leads from one table to the next."""
    return next(Move(card, gap) for gap in before.gaps if (card := after[gap]))
