"""What the editor says of a sheet."""

from gaps.core.cards import Card
from gaps.core.errors import quoted
from gaps.core.moves import cell_name
from gaps.language import tr, trn
from gaps.play.editor.sheet import Fault, Sheet
from gaps.play.wording import names, spoken


def cell_text(sheet: Sheet, cell: int) -> str:
    """Say a cell's place and what is in it."""
    entry, place = sheet[cell], spoken.place(cell)
    if isinstance(entry, Card):
        return tr("{cell}, {card}.", cell=place, card=names.card_title(entry))
    return tr("{cell}, gap.", cell=place) if entry is None else tr("{cell}, empty.", cell=place)


def fault_text(sheet: Sheet, cell: int) -> str:
    """Say what is wrong with a cell, and how to mend it."""
    entry, place, fault = sheet[cell], cell_name(cell).upper(), sheet.faults[cell]
    if isinstance(entry, str):
        return tr(
            "{word} at {place} is not a card. Type the right one over it.", word=quoted(entry), place=place
        )
    if fault is Fault.NEEDS_ACE:
        return tr("In the Moons an Ace heads each row, and {place} has none.", place=place)
    if not isinstance(entry, Card):
        return tr("There are more than four gaps. Type a card over the wrong one.")
    if fault is Fault.STRAY_ACE:
        return tr("The Ace at {place} is out of place. Type a card or a gap over it.", place=place)
    card = names.card_name(entry)
    if fault is Fault.TOO_HIGH:
        return tr("A table of {columns} columns has no {card}.", columns=sheet.shape.columns, card=card)
    twin = next(other for other in sheet.shape.cells if other != cell and sheet[other] == entry)
    return tr(
        "The {card} is at both {place} and {other}. Type the right card over the wrong one.",
        card=card,
        place=place,
        other=cell_name(twin).upper(),
    )


def redeals_left(count: int | None) -> str:
    if count == 0:
        return tr("No redeals left")
    return tr("Unlimited redeals") if count is None else trn("{n} redeal left", "{n} redeals left", count)
