"""What the perks, twists and levels are called, and the one sentence that says what each does."""

from gaps.core.arcade.perks import Family, Perk
from gaps.core.arcade.tuning import Modifier
from gaps.language import tr, translatable

_FAMILIES = {
    Family.POWER: translatable("Power"),
    Family.SCORING: translatable("Scoring"),
    Family.WAGER: translatable("Wager"),
}
_WORDS = {
    "swap": (translatable("Swap"), translatable("Swap two cards. {n} uses a table.")),
    "wild": (translatable("Wild gap"), translatable("Put any card into any gap. {n} uses a table.")),
    "magnet": (
        translatable("Magnet"),
        translatable("Pull home the card that a row needs next. {n} uses a table."),
    ),
    "park": (
        translatable("Parking"),
        translatable("Park a suit’s highest card at the end of any row. {n} uses a table."),
    ),
    "slide": (
        translatable("Slide"),
        translatable("Send a card to the end of its row, which closes up. {n} uses a table."),
    ),
    "hop": (
        translatable("Hop"),
        translatable("Swap a card with any card or gap around it. {n} uses a table."),
    ),
    "second-wind": (
        translatable("Second wind"),
        translatable("Gain a redeal now, and you can hold one more."),
    ),
    "hourglass": (translatable("Hourglass"), translatable("The clock runs {n}% slower.")),
    "rewind": (translatable("Rewind"), translatable("Undo costs no time, and keeps the combo.")),
    "hearts": (translatable("Sweetheart"), translatable("Hearts pay ×{n}.")),
    "rows": (
        translatable("Full rows"),
        translatable("Each finished row makes that table’s cards pay {n}% more."),
    ),
    "avalanche": (
        translatable("Avalanche"),
        translatable("Cards that come home together pay ×4 for two, ×6 for three, and so on."),
    ),
    "rainbow": (
        translatable("Rainbow"),
        translatable("A card pays ×{n} if the last one home was of another suit."),
    ),
    "showman": (
        translatable("Showman"),
        translatable("Each power that you use makes that table’s cards pay 50% more."),
    ),
    "long-chain": (translatable("Long combo"), translatable("The combo climbs faster, and up to ×{n}.")),
    "follow": (
        translatable("Footsteps"),
        translatable("Filling the gap that you just made never shortens the combo."),
    ),
    "crown": (translatable("Crown"), translatable("The three highest cards of each suit pay ×{n}.")),
    "flush": (
        translatable("Flush"),
        translatable("A card pays ×{n} if the last one home was of the same suit."),
    ),
    "snowball": (
        translatable("Snowball"),
        translatable("Cards pay {n}% more for each table that you have cleared."),
    ),
    "ember": (
        translatable("Ember"),
        translatable("Adds {n} to the combo’s multiplier, even when the combo is broken."),
    ),
    "two-way": (
        translatable("Two-way"),
        translatable("Build from either side, and each card home gives 1 second more."),
    ),
    "haste": (translatable("Haste"), translatable("Cards pay ×{n}, but the clock runs a third faster.")),
    "unaided": (
        translatable("Lights out"),
        translatable("Cards pay ×{n}, but nothing shows which of them can move."),
    ),
    "tightrope": (
        translatable("Tightrope"),
        translatable("Cards pay ×{n}, but you can hold one redeal fewer."),
    ),
    "purist": (
        translatable("Purist"),
        translatable("Cards pay ×2.5 until you redeal a table, and nothing after that."),
    ),
    "phoenix": (
        translatable("Phoenix"),
        translatable("Redeals keep the combo, and each makes that table’s cards pay {n}% more."),
    ),
    "brink": (translatable("Last gasp"), translatable("Cards pay ×{n} while you have no redeal left.")),
    "glass": (
        translatable("House of cards"),
        translatable("Cards pay ×{n}, but a move that brings none home breaks the combo."),
    ),
    "fuse": (
        translatable("Short fuse"),
        translatable("Cards pay ×{n}, but the clock holds only 50 seconds."),
    ),
    "ambition": (translatable("Ambition"), translatable("Cards pay ×{n}, but targets are twice as high.")),
    # Twists
    "rush": (translatable("Rush hour"), translatable("The clock runs {n}% faster.")),
    "fog": (translatable("Fog"), translatable("Nothing shows which cards can move.")),
    "toll": (translatable("Toll"), translatable("A redeal costs {n} seconds.")),
    "meter": (translatable("Taximeter"), translatable("A move that brings no card home costs {n} s.")),
    "summit": (translatable("Summit"), translatable("The target is twice as high.")),
    "eclipse": (translatable("Eclipse"), translatable("Hearts and diamonds pay only a quarter.")),
    "ceiling": (
        translatable("Low ceiling"),
        translatable("The combo stops at ×{n}, unless a perk lifts it."),
    ),
    "brittle": (translatable("Weak link"), translatable("A move that brings no card home breaks the combo.")),
    "fatigue": (translatable("Low battery"), translatable("Powers have half their uses.")),
    "surge": (translatable("Full charge"), translatable("Powers have twice their uses.")),
    "scatter": (translatable("Whirlwind"), translatable("A redeal leaves the gaps anywhere.")),
    "mirror": (
        translatable("Mirror"),
        translatable("A gap also takes the next card down from the one on its right."),
    ),
    "ballast": (translatable("Ballast"), translatable("Each power that you hold speeds the clock by {n}%.")),
    "interest": (
        translatable("Interest"),
        translatable("Each wager that you hold speeds the clock by {n}%."),
    ),
    # Levels
    "warm-up": (translatable("Warm-up"), translatable("Clear four small tables against the clock.")),
    "twists": (translatable("Twists"), translatable("From the third table on, each breaks a rule.")),
    "long-haul": (translatable("Long haul"), translatable("Six tables, up to 9 columns wide.")),
    "drought": (translatable("Drought"), translatable("Each card home gives 1 second less.")),
    "short-clock": (
        translatable("Short clock"),
        translatable("The clock starts at {n} seconds, and holds only 60."),
    ),
    "marathon": (translatable("Marathon"), translatable("Eight tables, up to 10 columns wide.")),
    "padlock": (
        translatable("Padlock"),
        translatable("Powers are locked until you meet the table’s target."),
    ),
    "thin-ice": (translatable("Thin ice"), translatable("You can hold only {n} redeals.")),
    "full-pack": (translatable("Full pack"), translatable("The last two tables grow to 11 and 13 columns.")),
}


def family_name(family: Family) -> str:
    return tr(_FAMILIES[family])


def name(modifier: Modifier, rank: int = 1) -> str:
    """Return its name, with a Roman numeral if it is a perk that has been raised."""
    return tr(_WORDS[modifier.id][0]) + (f" {'I' * rank}" if rank > 1 else "")


def sentence(modifier: Modifier, rank: int = 1) -> str:
    """Say what it does at that rank."""
    n = modifier.amounts[rank - 1]
    return tr(_WORDS[modifier.id][1], n=n, times=tr("twice") if n == 2 else tr("{n} times", n=n))


def raise_note(perk: Perk, rank: int) -> str:
    """Say how its amount grows when it is raised to that rank."""
    return tr("Raise from {old} to {new}", old=perk.amounts[rank - 2], new=perk.amounts[rank - 1])


def prompt(perk: Perk, has_card: bool) -> str:
    """Say what to pick next, for a power: first its card, then the cell."""
    if has_card:
        return tr("{perk}: choose where the card goes.", perk=name(perk))
    return tr("{perk}: choose a card.", perk=name(perk))
