"""What the line under the table says of cards and gaps."""

from enum import Enum, auto
from typing import NamedTuple

from gaps.core.cards import ACE, JACK, KING, QUEEN, Card
from gaps.core.chains import GapChain
from gaps.core.moves import row_and_column
from gaps.core.position import Position
from gaps.language import tr, translatable, trn
from gaps.play.wording.names import any_of, card_name

_AFTER_A_NUMBER = translatable("This gap is dead: nothing follows the {number} on this table.")
_AFTER_THE_TOP = {
    KING: translatable("This gap is dead: nothing follows a King."),
    QUEEN: translatable("This gap is dead: nothing follows a Queen on this table."),
    JACK: translatable("This gap is dead: nothing follows a Jack on this table."),
}


class Tone(Enum):
    """What kind of thing a message is, which sets its colour."""

    QUIET = auto()
    PLAIN = auto()
    HELP = auto()
    NEWS = auto()
    WARNING = auto()


class Message(NamedTuple):
    """The line under the table."""

    text: str
    tone: Tone = Tone.PLAIN


def why_dead(position: Position, gap: int) -> str:
    """Say why a gap takes nothing."""
    board = position.board
    if board.left_of(gap):
        left = tr(_AFTER_THE_TOP.get(board.shape.top, _AFTER_A_NUMBER), number=board.shape.top)
    else:
        left = tr("This gap is dead: it has another gap on its left.")
    if not position.rules.two_way:
        return left
    if row_and_column(gap)[1] == board.shape.columns - 1:
        right = tr("The row ends here.")
    else:
        right = tr("Nothing comes before a 2.") if board.right_of(gap) else tr("There is a gap on its right.")
    return f"{left} {right}"


def waiting(position: Position, card: Card) -> str:
    """Say where a card that cannot move needs a gap."""
    name, places = card_name(card), position.waits_for(card)
    left = places[0].beside
    above = next((place.beside for place in places[1:] if place.beside), None)
    if not left:
        if not above:
            return tr("The {card} needs a gap at the start of a row.", card=name)
        return tr(
            "The {card} needs a gap at the start of a row, or left of the {above}.",
            card=name,
            above=card_name(above),
        )
    below = card_name(left)
    if not above:
        return tr("The {card} needs a gap right of the {below}.", card=name, below=below)
    return tr(
        "The {card} needs a gap right of the {below}, or left of the {above}.",
        card=name,
        below=below,
        above=card_name(above),
    )


def already_home(position: Position, card: Card) -> str:
    """Say why a click does not move a card that is home."""
    if card.rank == ACE:
        return tr("The {card} heads its row, and never moves.", card=card_name(card))
    if position.moves_of(card):
        return tr(
            "The {card} is home. To move it anyway, drag it or choose the gap first.", card=card_name(card)
        )
    return tr("The {card} is home.", card=card_name(card))


def selected(position: Position, cell: int) -> Message:
    """Say what to do with the selected card or gap."""
    card = position.board[cell]
    if not card:
        return Message(tr("This gap takes {cards}.", cards=any_of(position.fits(cell))), Tone.HELP)
    return Message(tr("Choose a lit gap for the {card}.", card=card_name(card)), Tone.HELP)


def leaves(card: Card, takes: tuple[Card, ...]) -> Message:
    """Say what the gap that a card leaves would take."""
    if takes:
        return Message(
            tr("Moving the {card} leaves a gap for {cards}.", card=card_name(card), cards=any_of(takes))
        )
    return Message(tr("Moving the {card} leaves a dead gap.", card=card_name(card)), Tone.WARNING)


def lasts(chain: GapChain) -> Message:
    """Say how many moves a gap is good for."""
    moves = len(chain.moves)
    if chain.dies:
        return Message(
            trn(
                "This gap lasts {n} move, and then is dead.",
                "This gap lasts {n} moves, and then is dead.",
                moves,
            )
        )
    return Message(tr("This gap stays alive."))


def standstill(position: Position) -> Message | None:
    """Say what to do when moves are no use."""
    if position.board.is_won:
        return None
    if position.legal_moves:
        if not position.goes_round:
            return None
        if position.redeals_left == 0:
            return Message(tr("The moves left only go round in a circle. Undo, or end the game."), Tone.NEWS)
        return Message(tr("The moves left only go round in a circle, so you may redeal."), Tone.NEWS)
    if position.redeals_left == 0:
        return Message(tr("No move is left."), Tone.NEWS)
    return Message(tr("No move is left. Redeal to shuffle the cards that are not home."), Tone.NEWS)


def at_rest(position: Position, movable: int) -> Message:
    """Say how many cards can move, and how to play one."""
    if position.board.is_won:
        return Message(tr("Every card is home."), Tone.NEWS)
    if not movable:
        return Message(tr("Only a home card can move. Click a gap to see which."), Tone.QUIET)
    text = trn(
        "{n} card can move. Click one to play it, or a gap to see what fits.",
        "{n} cards can move. Click one to play it, or a gap to see what fits.",
        movable,
    )
    return Message(text, Tone.QUIET)
