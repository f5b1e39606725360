"""Every perk of every edition. A released perk must never change: a reworked one takes a new id."""

from __future__ import annotations

from dataclasses import dataclass, replace
from enum import StrEnum

from gaps.core.arcade import powers
from gaps.core.arcade.powers import Power
from gaps.core.arcade.tuning import Modifier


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


POWER, SCORING, WAGER = Family
_ALL = (
    Perk("swap", (2,), family=POWER, power=Power(powers.any_card, "it swaps two loose cards")),
    Perk("wild", (2,), family=POWER, power=Power(powers.any_gap, "it moves a loose card into a gap")),
    Perk(
        "magnet",
        (2,),
        family=POWER,
        power=Power(powers.its_home, "it brings home the card that a row needs next"),
    ),
    Perk(
        "park",
        (3,),
        family=POWER,
        power=Power(powers.any_end_for_a_top_card, "it takes a suit's highest card to a row's end"),
    ),
    Perk(
        "slide",
        (3,),
        family=POWER,
        power=Power(powers.its_rows_end, "it takes a loose card to its row's end", powers.closed_up),
    ),
    Perk(
        "hop",
        (3,),
        family=POWER,
        power=Power(powers.next_door, "it swaps a loose card with a loose card or gap next to it"),
    ),
    Perk(
        "second-wind",
        family=POWER,
        effect=lambda tuning, _: replace(tuning, most_redeals=tuning.most_redeals + 1),
    ),
    Perk("hearts", (4,), family=SCORING, boost=lambda home, times: times if home.card.suit == "H" else 1),
    Perk("rows", (100,), family=SCORING, boost=lambda home, more: 1 + home.finished_rows * more / 100),
    Perk("avalanche", family=SCORING, boost=lambda home, _: 2 * home.together if home.together > 1 else 1),
    Perk(
        "rainbow",
        (2,),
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
        (3,),
        family=WAGER,
        boost=lambda _, times: times,
        effect=lambda tuning, _: replace(tuning, clock_speed=tuning.clock_speed * 133 // 100),
    ),
    Perk(
        "unaided",
        (3,),
        family=WAGER,
        boost=lambda _, times: times,
        effect=lambda tuning, _: replace(tuning, aids=False),
    ),
    Perk(
        "tightrope",
        (3,),
        family=WAGER,
        boost=lambda _, times: times,
        effect=lambda tuning, _: replace(tuning, most_redeals=tuning.most_redeals - 1),
    ),
    Perk("purist", family=WAGER, boost=lambda home, _: 0 if home.redeals else 2.5),
    Perk(
        "phoenix",
        (100,),
        family=WAGER,
        boost=lambda home, more: 1 + home.redeals * more / 100,
        effect=lambda tuning, _: replace(tuning, redeal_breaks_combo=False),
    ),
    Perk("brink", (5,), family=WAGER, boost=lambda home, times: 1 if home.redeals_left else times),
)
PERKS = {perk.id: perk for perk in _ALL}
