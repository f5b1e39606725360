"""Rules in words, the same in records, in the store and as command-line flags."""

from dataclasses import replace
from typing import Any, NamedTuple

from gaps.core.errors import NotationError, quoted
from gaps.core.rules import CLASSIC, PRESETS, REDEAL_CHOICES, GapPlacement, Rules
from gaps.core.shape import FULL, LENGTHS, MOON, Shape

PRESET, TWOS_FIRST = "rules", "twos-first"

# What a text or the flags say of the rules: a word for PRESET, for TWOS_FIRST, or for any house rule.
RuleWords = dict[str, str]


class HouseRule(NamedTuple):
    """One part of the rules that can be changed by name."""

    field: str  # of Rules
    values: dict[str, Any]  # by the word for each

    def word_in(self, rules: Rules) -> str:
        """Return the word for this rule's value in a rule set."""
        return next(word for word, value in self.values.items() if value == getattr(rules, self.field))


HOUSE_RULES = {
    "direction": HouseRule("two_way", {"one-way": False, "two-way": True}),
    "redeals": HouseRule("redeals", {"unlimited" if n is None else str(n): n for n in REDEAL_CHOICES}),
    "redeal-when": HouseRule("redeal_any_time", {"stuck": False, "any-time": True}),
    "gaps": HouseRule("gaps", {placement.value: placement for placement in GapPlacement}),
    "columns": HouseRule("columns", {str(length): length for length in LENGTHS}),
}


def write_rules(rules: Rules) -> str:
    """Write the nearest preset and what differs from it, such as `montana redeals=1 twos-first`."""
    # A shorter preset is named only for its own length, so that older versions read all the rules they know.
    kin = {
        name: preset
        for name, preset in PRESETS.items()
        if preset.moon == rules.moon and preset.columns in (rules.columns, CLASSIC.columns)
    }
    words = min(([name, *_differences(rules, preset)] for name, preset in kin.items()), key=len)
    return " ".join([*words, TWOS_FIRST] if rules.twos_first else words)


def parse_rules(text: str) -> Rules:
    """Read the form that `write_rules` gives."""
    return rules_from(rule_words(text))


def rule_words(text: str) -> RuleWords:
    """Split the form that `write_rules` gives into its words."""
    preset, *changes = text.lower().replace(",", " ").split() or [""]
    words = {PRESET: preset}
    for change in changes:
        name, _, word = change.partition("=")
        if name not in HOUSE_RULES and change != TWOS_FIRST:
            check_rule_word(PRESET, preset)
            raise NotationError(f"{quoted(name)} is not a house rule; choose from {', '.join(HOUSE_RULES)}")
        words[name] = word if name in HOUSE_RULES else name
    return words


def check_rule_word(name: str, word: str) -> None:
    if name == PRESET and word not in PRESETS:
        raise NotationError(f"{quoted(word)} is not a rule set; choose from {', '.join(PRESETS)}")
    if name in HOUSE_RULES and word not in (values := HOUSE_RULES[name].values):
        raise NotationError(f"{name} cannot be {quoted(word)}; choose from {', '.join(values)}")


def rules_from(words: RuleWords, base: Rules = CLASSIC, table: Shape | None = None) -> Rules:
    """Return `base` as the words change it. A table that is already dealt sets the width, or is refused."""
    for name, word in words.items():
        check_rule_word(name, word)
    rules = PRESETS[words[PRESET]] if PRESET in words else base
    if table:
        _check_width(words, table)
        rules = rules.fitted_to(table)
    if rules.moon and "columns" in words:
        raise NotationError(f"columns does not go with {rules.moon}, whose rows have {MOON.columns} cells")
    changes = {rule.field: rule.values[words[name]] for name, rule in HOUSE_RULES.items() if name in words}
    return replace(rules, **changes, twos_first=rules.twos_first or TWOS_FIRST in words)


def _check_width(words: RuleWords, table: Shape) -> None:
    """Refuse words that ask for another width than the table has."""
    if "columns" in words and int(words["columns"]) != table.columns:
        raise NotationError(
            f"this table has {table.columns} columns, but columns={words['columns']} is asked for"
        )
    shape = PRESETS[words[PRESET]].shape if PRESET in words else table
    # The plain rule sets are played at any length.
    if shape.fixed_heads != table.fixed_heads or (shape not in (table, FULL) and "columns" not in words):
        moons = ", as in blue-moon and red-moon" if table.fixed_heads else ""
        raise NotationError(
            f"this table has {table.columns} columns{moons}, but {words[PRESET]} has {shape.columns}"
        )


def _differences(rules: Rules, preset: Rules) -> list[str]:
    return [
        f"{name}={rule.word_in(rules)}"
        for name, rule in HOUSE_RULES.items()
        if rule.word_in(rules) != rule.word_in(preset)
    ]
