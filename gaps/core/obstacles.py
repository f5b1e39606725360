"""What a losing move made impossible for the rest of its round."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

from gaps.core.blockers import FARTHEST, waited_for
from gaps.core.board import Board
from gaps.core.cards import TWO, Card
from gaps.core.moves import Move, row_and_column
from gaps.core.position import Position


@dataclass(frozen=True)
class Frozen:
    """A card that is not in its final column, and can never move again."""

    card: Card
    holders: tuple[Card, ...] = ()  # the card that it waits for, the one that waits for, ...; none ever moves
    is_ring: bool = False  # the last of them waits for `card`


@dataclass(frozen=True)
class Barred:
    """A move of the win that was missed, which can never be played now."""

    move: Move


Obstacle = Frozen | Barred


def must_move(board: Board, win: Sequence[Move]) -> list[Card]:
    """Return the cards outside their final columns, of those that a win moves."""
    first = board.shape.first_column
    return [
        card
        for card in dict.fromkeys(move.card for move in win)
        if row_and_column(board.cell_of(card))[1] != first + card.rank - TWO
    ]


def most_telling(
    position: Position, cards: Sequence[Card], possible: Collection[Move], played: Card
) -> Frozen:
    """Pick a frozen card in a short ring, and best in one that the card just `played` has closed."""
    board, holders = position.board, _holders(position, possible)

    def merit(found: Frozen) -> tuple[bool, int, bool, int]:
        members = found.card, *found.holders
        is_new = any(played in (card, board.shape.below(card)) for card in members)
        # That a card waits for the one below it says little: then that one is the card to name.
        follows = found.holders[:1] == (board.shape.below(found.card),)
        return found.is_ring, -1 if follows else bool(found.holders), is_new, -len(members)

    return max((_held(card, holders) for card in cards), key=merit)


def _holders(position: Position, possible: Collection[Move]) -> dict[Card, list[Card]]:
    """Map each card that never moves to those that it waits for, now or once its neighbour has moved."""
    board, shape = position.board, position.board.shape
    moving = board.home_cards | {move.card for move in possible}
    found = {card: waited_for(position, card) for card in shape.cards if card not in moving}
    for neighbour, cell in possible:
        sides = [(shape.above(neighbour), board.right_of(cell))]
        if position.rules.two_way:
            sides.append((shape.below(neighbour), board.left_of(cell)))
        for card, holder in sides:
            if card in found and holder and holder != card:
                found[card].append(holder)
    return {card: [holder for holder in holders if holder in found] for card, holders in found.items()}


def _held(card: Card, holders: dict[Card, list[Card]]) -> Frozen:
    """Return the shortest ring through a card, or else as far as its holders lead."""
    chains: list[tuple[Card, ...]] = [(card,)]
    met = {card}
    for chain in chains:
        for holder in holders[chain[-1]]:
            if holder == card:
                return Frozen(card, chain[1:], is_ring=True)
            if holder not in met and len(chain) <= FARTHEST:
                met.add(holder)
                chains.append((*chain, holder))
    return Frozen(card, chains[-1][1:])
