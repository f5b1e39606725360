"""Why a hinted move is good, the same as a goal to aim for, and what stands in a card's way."""

from gaps.core.blockers import Chain, End
from gaps.core.cards import Card
from gaps.core.moves import ROW_NAMES, row_and_column
from gaps.core.reasons import Aim, Reason
from gaps.language import tr, trn
from gaps.play.wording.names import card_name, card_title

_MOST_NAMED = 3  # cards in a list; the rest are numbered on the table


def row_letter(cell: int) -> str:
    return ROW_NAMES[row_and_column(cell)[0]].upper()


def because(reason: Reason) -> str:
    """Follows "Move the 7 of spades." """
    if not reason.card or reason.cell is None or reason.kind is Aim.WIN:
        return ""
    card, n, row = card_name(reason.card), reason.moves, row_letter(reason.cell)
    if n == 1:
        return {
            Aim.HOME: tr("It goes home."),
            Aim.START_ROW: tr("It starts a row."),
            Aim.FREE_CELL: tr("It frees the cell after the {card}.", card=card),
            Aim.FREE_HEAD: tr("It frees the start of row {row}.", row=row),
            Aim.REVIVE_GAP: tr("It revives a dead gap."),
            Aim.PARK_KING: tr("At a row’s end, it is out of the way."),
        }[reason.kind]
    return {
        Aim.HOME: tr("It brings the {card} home in {n} moves.", card=card, n=n),
        Aim.START_ROW: tr("It lets the {card} start a row in {n} moves.", card=card, n=n),
        Aim.FREE_CELL: tr("It frees the cell after the {card} in {n} moves.", card=card, n=n),
        Aim.FREE_HEAD: tr("It frees the start of row {row} in {n} moves.", row=row, n=n),
        Aim.REVIVE_GAP: tr("It revives a dead gap in {n} moves.", n=n),
        Aim.PARK_KING: tr("It parks the {card} at a row’s end in {n} moves.", card=card, n=n),
        Aim.LET_MOVE: tr("It clears the way for the {card}.", card=card),
    }[reason.kind]


def goal(reason: Reason) -> str:
    """For a nudge. Nothing if no goal is near. One that is a move off must not name the card that moves."""
    if not reason.card or reason.cell is None:
        return ""
    card, row = card_name(reason.card), row_letter(reason.cell)
    aims = {
        Aim.WIN: tr("Aim to bring the last card home."),
        Aim.HOME: tr("Aim to bring another card home in row {row}.", row=row),
        Aim.START_ROW: tr("Aim to start row {row} with a 2.", row=row),
        Aim.FREE_CELL: tr("Aim to free the cell after the {card}.", card=card),
        Aim.FREE_HEAD: tr("Aim to free the start of row {row}.", row=row),
        Aim.REVIVE_GAP: tr("Aim to revive a dead gap in row {row}.", row=row),
        Aim.PARK_KING: tr("Aim to park a top card at the end of row {row}.", row=row),
        Aim.LET_MOVE: tr("Aim to let the {card} move.", card=card),
    }
    return " ".join([aims[reason.kind], trn("It takes {n} move.", "It takes {n} moves.", reason.moves)])


def blocked(card: Card, chain: Chain) -> str:
    last = card_name((card, *chain.cards)[-1])
    if chain.end is End.HOME:
        end = tr("The {card} is home.", card=last)
    elif chain.cards and chain.way:
        end = trn(
            "Start with the {card}: it takes {n} move in all.",
            "Start with the {card}: it takes {n} moves in all.",
            len(chain.way),
            card=last,
        )
    elif chain.end is End.CAN_MOVE:
        end = tr("The {card} can move.", card=last)
    elif chain.end is End.LOOP:
        end = tr("They block one another.")
    else:
        end = tr("It is a long way from moving.")
    if not chain.cards:
        return end
    titles = [card_title(card) for card in chain.cards]
    listed = ", ".join(titles if len(titles) <= _MOST_NAMED else [*titles[:_MOST_NAMED], "…"])
    return " ".join([tr("In its way: {cards}.", cards=listed), end])
