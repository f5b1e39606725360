"""What is said aloud of a table, for a player who cannot see it."""

from gaps.core.board import Board
from gaps.core.cards import TWOS, Card
from gaps.core.chains import GapChain
from gaps.core.moves import ROW_NAMES, Move, cell_at, cell_name
from gaps.core.position import Position
from gaps.language import tr, trn
from gaps.play.events import Moved
from gaps.play.wording.names import card_name, card_title, either


def place(cell: int) -> str:
    """Name a cell, in capitals, or a voice would read the "a" as a word."""
    return cell_name(cell).upper()


def cell(position: Position, at: int) -> str:
    """Say what is in a cell, and what can be done with it."""
    card = position.board[at]
    if not card:
        if not position.fits(at):
            return tr("{cell}, dead gap.", cell=place(at))
        return tr("{cell}, gap, takes {cards}.", cell=place(at), cards=_wanted(position, at))
    values = {"cell": place(at), "card": card_title(card)}
    if position.board.is_home(at):
        return tr("{cell}, {card}, home.", **values)
    if moves := position.moves_of(card):
        return tr(
            "{cell}, {card}, can move to {gaps}.", gaps=either([place(m.cell) for m in moves]), **values
        )
    return tr("{cell}, {card}.", **values)


def chain(traced: GapChain | None) -> str:
    """List the cards that a gap would take in turn, if there are several."""
    if not traced or len(traced.moves) < 2:
        return ""
    return tr("In turn: {cards}.", cards=", ".join(card_title(move.card) for move in traced.moves))


def row(board: Board, number: int) -> str:
    """Read a row: its home run in one breath, then each cell."""
    cells = [cell_at(number, column) for column in range(board.shape.columns)]
    home = [card for at in cells if (card := board[at]) and board.is_home(at)]
    sentences = [tr("Row {row}.", row=ROW_NAMES[number].upper())]
    if home:
        sentences.append(tr("Home up to the {card}.", card=card_name(home[-1])))
    if rest := cells[len(home) :]:
        contents = (card_title(card) if (card := board[at]) else tr("gap") for at in rest)
        sentences.append(tr("From {cell}: {cards}.", cell=place(rest[0]), cards=", ".join(contents)))
    return " ".join(sentences)


def gaps(position: Position) -> str:
    return " ".join(cell(position, gap) for gap in position.board.gaps)


def moves(position: Position, movable: list[Card]) -> str:
    """List the moves of the cards that Tab visits, in the same order."""
    offered = [move for card in movable for move in position.moves_of(card)]
    if not offered:
        return tr("Only a home card can move.") if position.legal_moves else tr("No move is left.")
    count = trn("{n} move.", "{n} moves.", len(offered))
    return " ".join([count, *(route(position.board, move) for move in offered)])


def route(board: Board, move: Move) -> str:
    """Say where a move would go from and to."""
    values = {
        "card": card_title(move.card),
        "start": place(board.cell_of(move.card)),
        "end": place(move.cell),
    }
    if board.brings_home(move):
        return tr("{card}, {start} to {end}, home.", **values)
    return tr("{card}, {start} to {end}.", **values)


def moved(event: Moved) -> str:
    """Say what a move has done."""
    values = {"card": card_title(event.move.card), "cell": place(event.move.cell)}
    if event.cards_home <= 0:
        return tr("{card} to {cell}.", **values)
    if event.finishes_row:
        return tr("{card} to {cell}. The row is complete.", **values)
    return trn("{card} to {cell}, home.", "{card} to {cell}, {n} cards home.", event.cards_home, **values)


def rewound(before: Board, after: Board) -> str:
    """Say what an undo or a redo has changed: the places of a card or two, if that is all."""
    changed = set(after.placed()) - set(before.placed())
    if len(changed) in (1, 2):
        return " ".join(
            tr("The {card} is now at {cell}.", card=card_name(card), cell=place(at))
            for at, card in sorted(changed)
        )
    return " ".join([tr("The table has changed."), progress(after)]) if changed else progress(after)


def progress(board: Board) -> str:
    return trn(
        "{n} of {cards} is home.", "{n} of {cards} are home.", board.home, cards=len(board.shape.cards)
    )


def duration(seconds: float) -> str:
    """Put a time in words, since a voice would read 4:05 as a time of day."""
    minutes, rest = divmod(int(seconds), 60)
    said = trn("{n} second", "{n} seconds", rest)
    return ", ".join([trn("{n} minute", "{n} minutes", minutes), said]) if minutes else said


def _wanted(position: Position, gap: int) -> str:
    """Name the cards that a gap takes, and where they lie."""

    def located(card: Card) -> str:
        return tr("the {card} from {cell}", card=card_name(card), cell=place(position.board.cell_of(card)))

    cards = position.fits(gap)
    if not set(TWOS) <= set(cards):
        return either(list(map(located, cards)))
    # A 2 that heads a row already would only be a distraction.
    loose = [card for card in cards if card not in TWOS or card not in position.board.home_cards]
    return either(list(map(located, loose))) if loose else tr("any 2")
