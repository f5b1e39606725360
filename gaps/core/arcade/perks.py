"""Every perk of every edition. What a released edition uses must never change: a rework takes a new id."""

from dataclasses import dataclass, replace
from enum import StrEnum

from gaps.core.arcade import powers
from gaps.core.arcade.powers import Power
from gaps.core.arcade.tuning import ALL_LINKS, Modifier, Tuning


class Family(StrEnum):
    """The kind of a perk. An offer has one of each."""

    POWER = "power"
    SCORING = "scoring"
    WAGER = "wager"


@dataclass(frozen=True, eq=False, repr=False, kw_only=True)
class Perk(Modifier):
    """A modifier that the player chooses, and keeps for the run. A power's amount is its uses a table."""

    family: Family
    power: Power | None = None

    def applied_to(self, tuning: Tuning, rank: int = 1) -> Tuning:
        return super().applied_to(tuning.with_clock_at(100 + dict(tuning.loads).get(self.family, 0)), rank)


POWER, SCORING, WAGER = Family
_ALL = (
    Perk("swap", (2, 4, 6), family=POWER, power=Power(powers.any_card, "it swaps two loose cards")),
    Perk("wild", (2, 4, 6), family=POWER, power=Power(powers.any_gap, "it moves a loose card into a gap")),
    Perk(
        "magnet",
        (2, 4, 6),
        family=POWER,
        power=Power(powers.its_home, "it brings home the card that a row needs next"),
    ),
    Perk(
        "park",
        (3, 6, 9),
        family=POWER,
        power=Power(powers.any_end_for_a_top_card, "it takes a suit's highest card to a row's end"),
    ),
    Perk(
        "slide",
        (3, 6, 9),
        family=POWER,
        power=Power(powers.its_rows_end, "it takes a loose card to its row's end", powers.closed_up),
    ),
    Perk(
        "hop",
        (3, 6, 9),
        family=POWER,
        power=Power(powers.next_door, "it swaps a loose card with a loose card or gap next to it"),
    ),
    Perk(
        "second-wind",
        family=POWER,
        effect=lambda tuning, _: replace(tuning, most_redeals=tuning.most_redeals + 1),
    ),
    Perk(
        "hearts", (4, 8, 12), family=SCORING, boost=lambda home, times: times if home.card.suit == "H" else 1
    ),
    Perk(
        "rows", (100, 250, 400), family=SCORING, boost=lambda home, more: 1 + home.finished_rows * more / 100
    ),
    Perk("avalanche", family=SCORING, boost=lambda home, _: 2 * home.together if home.together > 1 else 1),
    Perk(
        "rainbow",
        (2, 4, 6),
        family=SCORING,
        boost=lambda home, times: times if home.previous and home.previous.suit != home.card.suit else 1,
    ),
    Perk("showman", family=SCORING, boost=lambda home, _: 1 + home.powers_used / 2),
    Perk(
        "long-chain",
        (10,),
        family=SCORING,
        effect=lambda tuning, most: replace(tuning, most_multiplier=most, links_per_step=2),
    ),
    Perk("follow", family=SCORING, effect=lambda tuning, _: replace(tuning, follow_links=0)),
    Perk(
        "two-way",
        family=WAGER,
        effect=lambda tuning, more: replace(
            tuning, two_way=True, card_seconds=tuple(seconds + more for seconds in tuning.card_seconds)
        ),
    ),
    Perk(
        "haste",
        (3, 6, 9),
        family=WAGER,
        boost=lambda _, times: times,
        effect=lambda tuning, _: tuning.with_clock_at(133),
    ),
    Perk(
        "unaided",
        (3, 6, 9),
        family=WAGER,
        boost=lambda _, times: times,
        effect=lambda tuning, _: replace(tuning, aids=False),
    ),
    Perk(
        "tightrope",
        (3, 6, 9),
        family=WAGER,
        boost=lambda _, times: times,
        effect=lambda tuning, _: replace(tuning, most_redeals=tuning.most_redeals - 1),
    ),
    Perk("purist", family=WAGER, boost=lambda home, _: 0 if home.redeals else 2.5),
    Perk(
        "phoenix",
        (100, 250, 400),
        family=WAGER,
        boost=lambda home, more: 1 + home.redeals * more / 100,
        effect=lambda tuning, _: replace(tuning, spares_combo=(*tuning.spares_combo, "redeal")),
    ),
    Perk("brink", (5, 10, 15), family=WAGER, boost=lambda home, times: 1 if home.redeals_left else times),
    Perk(
        "hourglass", (15, 25, 35), family=POWER, effect=lambda tuning, less: tuning.with_clock_at(100 - less)
    ),
    Perk(
        "rewind",
        family=POWER,
        effect=lambda tuning, _: replace(tuning, undo_seconds=0, spares_combo=(*tuning.spares_combo, "undo")),
    ),
    Perk(
        "crown",
        (3, 6, 9),
        family=SCORING,
        boost=lambda home, times: times if home.card.rank > home.top - 3 else 1,
    ),
    Perk(
        "flush",
        (2, 4, 6),
        family=SCORING,
        boost=lambda home, times: times if home.previous and home.previous.suit == home.card.suit else 1,
    ),
    Perk(
        "snowball", (25, 50, 100), family=SCORING, boost=lambda home, more: 1 + (home.stage - 1) * more / 100
    ),
    Perk(
        "ember", (2, 5, 9), family=SCORING, effect=lambda tuning, more: replace(tuning, extra_multiplier=more)
    ),
    Perk(
        "glass",
        (4, 8, 12),
        family=WAGER,
        boost=lambda _, times: times,
        effect=lambda tuning, _: replace(tuning, miss_links=ALL_LINKS),
    ),
    Perk(
        "fuse",
        (3, 6, 9),
        family=WAGER,
        boost=lambda _, times: times,
        effect=lambda tuning, _: replace(tuning, most_seconds=50),
    ),
    Perk(
        "ambition",
        (4, 8, 12),
        family=WAGER,
        boost=lambda _, times: times,
        effect=lambda tuning, _: tuning.with_targets_at(200),
    ),
)
PERKS = {perk.id: perk for perk in _ALL}
