"""The twists: each changes one rule for one table. None forbids a move, so every table stays winnable."""

from dataclasses import replace

from gaps.core.arcade.tuning import ALL_LINKS, Modifier
from gaps.core.rules import GapPlacement

TWISTS = {
    twist.id: twist
    for twist in (
        Modifier("rush", (30,), lambda tuning, more: tuning.with_clock_at(100 + more)),
        Modifier("fog", effect=lambda tuning, _: replace(tuning, aids=False)),
        Modifier("toll", (20,), lambda tuning, seconds: replace(tuning, redeal_seconds=seconds)),
        Modifier("meter", (1,), lambda tuning, seconds: replace(tuning, miss_seconds=seconds)),
        Modifier("summit", (100,), lambda tuning, more: tuning.with_targets_at(100 + more)),
        Modifier("eclipse", boost=lambda home, _: 0.25 if home.card.suit in "DH" else 1),
        Modifier("ceiling", (2,), lambda tuning, most: replace(tuning, most_multiplier=most)),
        Modifier("brittle", effect=lambda tuning, _: replace(tuning, miss_links=ALL_LINKS)),
        Modifier("fatigue", effect=lambda tuning, _: replace(tuning, power_uses=50)),
        Modifier("surge", effect=lambda tuning, _: replace(tuning, power_uses=200)),
        Modifier("scatter", effect=lambda tuning, _: replace(tuning, gaps=GapPlacement.RANDOM)),
        Modifier("mirror", effect=lambda tuning, _: replace(tuning, two_way=True)),
        Modifier("ballast", (25,), lambda tuning, more: replace(tuning, loads=(("power", more),))),
        Modifier("interest", (25,), lambda tuning, more: replace(tuning, loads=(("wager", more),))),
    )
}
