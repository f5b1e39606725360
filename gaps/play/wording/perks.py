"""What the perks are called, and the one sentence that says what each does."""

from gaps.core.arcade.perks import BRINK_SECONDS, Family, Perk
from gaps.language import later, tr

_FAMILIES = {Family.POWER: later("Power"), Family.SCORING: later("Scoring"), Family.WAGER: later("Wager")}
_WORDS = {
    "swap": (later("Swap"), later("Swap two cards, {uses} times a table.")),
    "wild": (later("Wild gap"), later("Put any card into any gap, {uses} times a table.")),
    "magnet": (later("Magnet"), later("Pull home the card that a row needs next, {uses} times a table.")),
    "park": (
        later("Parking"),
        later("Park a suit’s highest card at the end of any row, {uses} times a table."),
    ),
    "slide": (
        later("Slide"),
        later("Send a card to the end of its row, which closes up, {uses} times a table."),
    ),
    "hop": (later("Hop"), later("Swap a card with the card or gap next to it, {uses} times a table.")),
    "second-wind": (later("Second wind"), later("Each table that you clear gives 2 lives.")),
    "hearts": (later("Sweetheart"), later("Hearts pay ×4.")),
    "rows": (later("Full rows"), later("Cards pay ×2 once a row is finished, ×3 after two, ×4 after three.")),
    "avalanche": (
        later("Avalanche"),
        later("Cards that come home together pay ×2 for two, ×3 for three, and so on."),
    ),
    "rainbow": (later("Rainbow"), later("A card pays ×3 if the last one home was of another suit.")),
    "showman": (later("Showman"), later("Each power that you use makes that table’s cards pay 50% more.")),
    "long-chain": (later("Long chain"), later("The chain climbs to ×10.")),
    "follow": (later("Footsteps"), later("Filling the gap that you just made never shortens the chain.")),
    "two-way": (later("Two-way"), later("A gap also takes the card one lower than the card on its right.")),
    "haste": (later("Haste"), later("Cards pay ×2, but the clock runs 50% faster.")),
    "unaided": (later("Lights out"), later("Cards pay ×2, but nothing shows which of them can move.")),
    "tightrope": (later("Tightrope"), later("Cards pay ×3, but you can hold only one life.")),
    "purist": (later("Purist"), later("Cards pay ×3 until you redeal a table, and half after that.")),
    "phoenix": (
        later("Phoenix"),
        later("A redeal keeps the chain, and each makes that table’s cards pay more."),
    ),
    "brink": (later("Last gasp"), later("Cards pay ×3 while the clock shows {seconds} seconds or less.")),
}


def family_name(family: Family) -> str:
    return tr(_FAMILIES[family])


def name(perk: Perk) -> str:
    return tr(_WORDS[perk.id][0])


def sentence(perk: Perk) -> str:
    return tr(_WORDS[perk.id][1], uses=perk.power and perk.power.uses, seconds=BRINK_SECONDS)


def prompt(perk: Perk, has_card: bool) -> str:
    """What to pick next, for a power: first its card, then the cell."""
    if has_card:
        return tr("{perk}: choose where the card goes.", perk=name(perk))
    return tr("{perk}: choose a card.", perk=name(perk))
