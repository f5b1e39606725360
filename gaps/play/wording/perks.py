"""What the perks are called, and the one sentence that says what each does."""

from gaps.core.arcade.perks import Family, Perk
from gaps.language import later, tr

_FAMILIES = {Family.POWER: later("Power"), Family.SCORING: later("Scoring"), Family.WAGER: later("Wager")}
_WORDS = {
    "swap": (later("Swap"), later("Swap two cards, twice a table.")),
    "wild": (later("Wild gap"), later("Put any card into any gap, twice a table.")),
    "magnet": (later("Magnet"), later("Pull home the card that a row needs next, twice a table.")),
    "park": (
        later("Parking"),
        later("Park a suit’s highest card at the end of any row, three times a table."),
    ),
    "slide": (
        later("Slide"),
        later("Send a card to the end of its row, which closes up, three times a table."),
    ),
    "hop": (later("Hop"), later("Swap a card with any card or gap around it, three times a table.")),
    "second-wind": (later("Second wind"), later("Gain a life now, and you can hold one more.")),
    "hearts": (later("Sweetheart"), later("Hearts pay ×4.")),
    "rows": (later("Full rows"), later("Cards pay ×2 once a row is finished, ×3 after two, ×4 after three.")),
    "avalanche": (
        later("Avalanche"),
        later("Cards that come home together pay ×4 for two, ×6 for three, and so on."),
    ),
    "rainbow": (later("Rainbow"), later("A card pays ×2 if the last one home was of another suit.")),
    "showman": (later("Showman"), later("Each power that you use makes that table’s cards pay 50% more.")),
    "long-chain": (later("Long chain"), later("The chain climbs faster, and up to ×10.")),
    "follow": (later("Footsteps"), later("Filling the gap that you just made never shortens the chain.")),
    "two-way": (
        later("Two-way"),
        later("Build from either side, and each card home gives 1 second more."),
    ),
    "haste": (later("Haste"), later("Cards pay ×3, but the clock runs a third faster.")),
    "unaided": (later("Lights out"), later("Cards pay ×3, but nothing shows which of them can move.")),
    "tightrope": (later("Tightrope"), later("Cards pay ×3, but you can hold one life fewer.")),
    "purist": (later("Purist"), later("Cards pay ×2.5 until you redeal a table, and nothing after that.")),
    "phoenix": (
        later("Phoenix"),
        later("Redeals keep the chain, and cards pay ×2 after one, ×3 after two."),
    ),
    "brink": (later("Last gasp"), later("Cards pay ×5 while you have no life left.")),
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
