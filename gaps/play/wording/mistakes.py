"""What is said of a losing move: what it made impossible, and what would have been better."""

from functools import lru_cache

from gaps.core.moves import Move
from gaps.core.obstacles import Frozen, Obstacle
from gaps.core.position import Position
from gaps.core.reasons import reason_for
from gaps.language import tr
from gaps.play.wording import reasons, spoken
from gaps.play.wording.names import card_name, card_title
from gaps.solver.client.reports import Mistake

_reason_for = lru_cache(maxsize=1)(reason_for)  # it is asked for on every frame


def before(mistake: Mistake) -> str:
    """Said at the position that it was played from."""
    if not isinstance(mistake.move, Move):
        return tr("This round could still be won when it was redealt.")
    card = card_name(mistake.move.card)
    if mistake.proved:
        blame = tr("Moving the {card} from here lost the round.", card=card)
    else:
        blame = tr("A win is known from here, but none after moving the {card}.", card=card)
    return _joined(blame, tr("Find a better one."))


def after(mistake: Mistake) -> str:
    """Said once it has been played."""
    if not isinstance(mistake.move, Move):
        return tr("The round before could still be won when it was redealt.")
    card = card_name(mistake.move.card)
    if not mistake.proved:
        return tr("A win is known before moving the {card}, but none after it.", card=card)
    return _joined(tr("Moving the {card} lost the round.", card=card), _impossible(mistake.why))


def looking_back(mistake: Mistake, move_number: int) -> str:
    """Said some moves later, when "now" would mislead."""
    if not (isinstance(mistake.move, Move) and mistake.proved):
        return after(mistake)
    why, card = mistake.why, card_name(mistake.move.card)
    blame = tr("Move {n} lost the round: the {card}.", n=move_number, card=card)
    if isinstance(why, Frozen):
        return _joined(blame, tr("After it, the {card} could never move.", card=card_name(why.card)))
    if not why:
        return blame
    card, cell = card_name(why.move.card), spoken.place(why.move.cell)
    return _joined(blame, tr("After it, the {card} could never reach {cell}.", card=card, cell=cell))


def ring(why: Obstacle | None) -> str:
    """To be spoken: on screen, the cards are marked."""
    if not (isinstance(why, Frozen) and why.holders):
        return ""
    listed = tr("In its way: {cards}.", cards=", ".join(map(card_title, why.holders)))
    return _joined(listed, tr("They block one another.") if why.is_ring else "")


def better(position: Position, win: tuple[Move, ...]) -> str:
    move = tr("Better: move the {card}.", card=card_name(win[0].card))
    return _joined(move, reasons.because(_reason_for(position, win)))


def onward(position: Position, win: tuple[Move, ...]) -> str:
    move = tr("Move the {card}.", card=card_name(win[0].card))
    return _joined(move, reasons.because(_reason_for(position, win)))


def _impossible(why: Obstacle | None) -> str:
    if isinstance(why, Frozen):
        return tr("The {card} can now never move.", card=card_name(why.card))
    if not why:
        return ""
    card, cell = card_name(why.move.card), spoken.place(why.move.cell)
    return tr("The {card} can now never reach {cell}, where the win takes it.", card=card, cell=cell)


def _joined(*sentences: str) -> str:
    return " ".join(filter(None, sentences))
