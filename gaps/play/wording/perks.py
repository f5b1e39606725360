"""What the perks are called, and the one sentence that says what each does."""

from gaps.core.arcade.perks import Family, Perk
from gaps.language import tr, translatable

_FAMILIES = {
    Family.POWER: translatable("Power"),
    Family.SCORING: translatable("Scoring"),
    Family.WAGER: translatable("Wager"),
}
_WORDS = {
    "swap": (translatable("Swap"), translatable("Swap two cards, twice a table.")),
    "wild": (translatable("Wild gap"), translatable("Put any card into any gap, twice a table.")),
    "magnet": (
        translatable("Magnet"),
        translatable("Pull home the card that a row needs next, twice a table."),
    ),
    "park": (
        translatable("Parking"),
        translatable("Park a suit’s highest card at the end of any row, three times a table."),
    ),
    "slide": (
        translatable("Slide"),
        translatable("Send a card to the end of its row, which closes up, three times a table."),
    ),
    "hop": (
        translatable("Hop"),
        translatable("Swap a card with any card or gap around it, three times a table."),
    ),
    "second-wind": (translatable("Second wind"), translatable("Gain a life now, and you can hold one more.")),
    "hearts": (translatable("Sweetheart"), translatable("Hearts pay ×4.")),
    "rows": (
        translatable("Full rows"),
        translatable("Cards pay ×2 once a row is finished, ×3 after two, ×4 after three."),
    ),
    "avalanche": (
        translatable("Avalanche"),
        translatable("Cards that come home together pay ×4 for two, ×6 for three, and so on."),
    ),
    "rainbow": (
        translatable("Rainbow"),
        translatable("A card pays ×2 if the last one home was of another suit."),
    ),
    "showman": (
        translatable("Showman"),
        translatable("Each power that you use makes that table’s cards pay 50% more."),
    ),
    "long-chain": (translatable("Long combo"), translatable("The combo climbs faster, and up to ×10.")),
    "follow": (
        translatable("Footsteps"),
        translatable("Filling the gap that you just made never shortens the combo."),
    ),
    "two-way": (
        translatable("Two-way"),
        translatable("Build from either side, and each card home gives 1 second more."),
    ),
    "haste": (translatable("Haste"), translatable("Cards pay ×3, but the clock runs a third faster.")),
    "unaided": (
        translatable("Lights out"),
        translatable("Cards pay ×3, but nothing shows which of them can move."),
    ),
    "tightrope": (translatable("Tightrope"), translatable("Cards pay ×3, but you can hold one life fewer.")),
    "purist": (
        translatable("Purist"),
        translatable("Cards pay ×2.5 until you redeal a table, and nothing after that."),
    ),
    "phoenix": (
        translatable("Phoenix"),
        translatable("Redeals keep the combo, and cards pay ×2 after one, ×3 after two."),
    ),
    "brink": (translatable("Last gasp"), translatable("Cards pay ×5 while you have no life left.")),
}


def family_name(family: Family) -> str:
    return tr(_FAMILIES[family])


def name(perk: Perk) -> str:
    return tr(_WORDS[perk.id][0])


def sentence(perk: Perk) -> str:
    return tr(_WORDS[perk.id][1])


def prompt(perk: Perk, has_card: bool) -> str:
    """What to pick next, for a power: first its card, then the cell."""
    if has_card:
        return tr("{perk}: choose where the card goes.", perk=name(perk))
    return tr("{perk}: choose a card.", perk=name(perk))
