"""The tools to think with, which answer the eye with a mark and no words."""

from gaps.core.blockers import blockers
from gaps.core.position import Position
from gaps.language import tr
from gaps.play.notes import Marks
from gaps.play.wording import reasons, spoken
from gaps.play.wording.names import card_title


def changes(before: Marks, after: Marks, position: Position) -> list[str]:
    told = []
    if after.pinned and after.pinned != before.pinned:
        told.append(tr("Pinned: {card}.", card=card_title(after.pinned)))
        told.append(reasons.blocked(after.pinned, blockers(position, after.pinned)))
    elif after.pinned != before.pinned:
        told.append(tr("The pin is out."))
    if after.suit != before.suit:
        told.append(spoken.suit(position.board, after.suit) if after.suit else tr("No suit is lit."))
    if after.coach != before.coach:
        told.append(tr("The coach is on.") if after.coach else tr("The coach is off."))
    return told
