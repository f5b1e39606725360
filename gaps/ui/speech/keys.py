"""The keys that read, declared once. They work only while speech is on."""

from enum import Enum

from gaps.language import tr, translatable
from gaps.ui.widgets import caps


class Reading(Enum):
    ROW = "1234", translatable("1 to 4: read a row"), True
    GAPS = "5", translatable("5: the gaps"), True
    MOVES = "6", translatable("6: the moves"), True
    STATE = "7", translatable("7: the state of the game, or the whole page"), False
    CONTROLS = "8", translatable("8: what you can do here"), False
    HELP = "9", translatable("9: this help"), False
    REPEAT = "0", translatable("0: say that again"), False
    FIND = "/", translatable("Slash, then a rank and a suit: find a card"), True

    def __init__(self, keys: str, meaning: str, needs_table: bool) -> None:
        self.keys = tuple(keys)
        self.meaning = meaning
        self.needs_table = needs_table


def moving_about() -> str:
    if caps.device() is caps.Device.GAMEPAD:
        return tr(
            "The pad moves the cursor, and A plays. LB and RB go to the cards that can move."
            " The right stick reads."
        )
    return tr("Arrows move the cursor, and Enter clicks. Tab goes to the next card that can move.")
