"""Rules in words, the same in records, in the store and as command-line flags."""

from __future__ import annotations

from dataclasses import replace
from typing import Any, NamedTuple

from gaps.core.errors import NotationError, quoted
from gaps.core.rules import CLASSIC, PRESETS, REDEAL_CHOICES, GapPlacement, Rules
from gaps.core.shape import LENGTHS

TWOS_FIRST = "twos-first"


class HouseRule(NamedTuple):
    field: str  # of Rules
    values: dict[str, Any]  # by the word for each

    def word_in(self, rules: Rules) -> str:
        return next(word for word, value in self.values.items() if value == getattr(rules, self.field))


HOUSE_RULES = {
    "direction": HouseRule("two_way", {"one-way": False, "two-way": True}),
    "redeals": HouseRule("redeals", {"unlimited" if n is None else str(n): n for n in REDEAL_CHOICES}),
    "redeal-when": HouseRule("redeal_any_time", {"stuck": False, "any-time": True}),
    "gaps": HouseRule("gaps", {placement.value: placement for placement in GapPlacement}),
    "columns": HouseRule("columns", {str(length): length for length in LENGTHS}),
}


def write_rules(rules: Rules) -> str:
    """The nearest preset and what differs from it, such as `montana redeals=1 twos-first`."""
    # A shorter preset is named only for its own length, so that older versions read all the rules they know.
    kin = {
        name: preset
        for name, preset in PRESETS.items()
        if preset.moon == rules.moon and preset.columns in (rules.columns, CLASSIC.columns)
    }
    words = min(([name, *_differences(rules, preset)] for name, preset in kin.items()), key=len)
    return " ".join([*words, TWOS_FIRST] if rules.twos_first else words)


def parse_rules(text: str) -> Rules:
    preset, *changes = text.lower().replace(",", " ").split() or [""]
    if preset not in PRESETS:
        raise NotationError(f"{quoted(preset)} is not a rule set; choose from {', '.join(PRESETS)}")
    rules = PRESETS[preset]
    for change in changes:
        name, _, word = change.partition("=")
        rules = (
            replace(rules, twos_first=True) if change == TWOS_FIRST else with_house_rule(rules, name, word)
        )
    return rules


def with_house_rule(rules: Rules, name: str, word: str) -> Rules:
    if name not in HOUSE_RULES:
        raise NotationError(f"{quoted(name)} is not a house rule; choose from {', '.join(HOUSE_RULES)}")
    field, values = HOUSE_RULES[name]
    if word not in values:
        raise NotationError(f"{name} cannot be {quoted(word)}; choose from {', '.join(values)}")
    return replace(rules, **{field: values[word]})


def _differences(rules: Rules, preset: Rules) -> list[str]:
    return [
        f"{name}={rule.word_in(rules)}"
        for name, rule in HOUSE_RULES.items()
        if rule.word_in(rules) != rule.word_in(preset)
    ]
