"""The grammar of a line that states rules. Any other line is talk, which at most mentions a rule set."""

import re
from collections.abc import Iterable, Sequence
from enum import IntEnum
from typing import NamedTuple

from gaps.core.errors import NotationError, located
from gaps.core.notation.text import MOST_IN_A_LINE
from gaps.core.rule_text import PRESET, TWOS_FIRST, RuleWords, check_rule_word
from gaps.core.rules import PRESETS


class Weight(IntEnum):
    """How firmly a rule is stated."""

    DEFAULT = 0  # what `gaps show` printed, or a name that may only mean the family; anything overrules it
    PLAIN = 1  # in a line of rule words
    LABELLED = 2  # as in `rules: two-way`


class Statement(NamedTuple):
    """One rule that a text states."""

    place: str
    name: str  # PRESET, TWOS_FIRST or a house rule
    word: str  # not yet checked
    weight: Weight


_NUMBERS = {
    **dict.fromkeys(["no", "none", "zero", "without"], "0"),
    **{"one": "1", "two": "2", "three": "3"},
    **dict.fromkeys(["infinite", "endless", "null"], "unlimited"),
}
_COUNT = "|".join([r"\d+", "unlimited", *_NUMBERS])
_NAMES = "|".join(PRESETS)
_EVERYDAY_NAMES = "|".join(name for name in PRESETS if "-" not in name)
_COMPOUNDS = [name for name in (*PRESETS, "one-way", "any-time", "redeal-when", TWOS_FIRST) if "-" in name]
_SPELLINGS = {re.compile(rf"\b{name.replace('-', '[-‐‑–_ ]?')}\b"): name for name in _COMPOUNDS} | {
    re.compile(r"[\"“”*{}]"): "",
    re.compile(r"\b2[- ]way\b"): "two-way",
    re.compile(r"\bre-deal"): "redeal",
    re.compile(r"\bredeals[-_ ](?:left|remaining)\b"): "redeals",
    re.compile(r"\b(?:rule[-_ ]?set|preset|variante?|regeln|règles|reglas)\b"): "rules",
    re.compile(rf"\brule(?=\W+(?:{_NAMES}))"): "rules",
    re.compile(r"(?<!\S)--([a-z-]+) (?=\w)"): r"\1=",  # a flag
}
_KEYWORD = re.compile(
    rf"rule|re-?deal|way|moon|commons|twos|direction|columns|gaps|variant|preset|r[eè]g|{_NAMES}"
)
_IS = r" *[:=,;|\t][\s,;]*"  # a spreadsheet has a label and its value in two cells
_LABEL = re.compile(
    r"[\s#/,;|]*(?:[\w .'’@-]{1,30}: +|<\S{1,30}> +|\[[^\]]{1,30}\] +)??"  # a sender's name may come first
    r"(?P<label>(rules|redeals|direction|redeal-when)(?: *[:=]|[,;\t](?=\w))"
    r"|columns *[:=](?= *\d+\W*$)|gaps *=(?=[a-z]))"
)
# What may follow a label and its rules: cells further along, or a question.
_ASIDE = re.compile(r"(?<=\w)(?:,,|;;|\t\t|(?: [-–—]|[.!]) (?=.*\?))")
# Each takes its words out of the line, so the order matters.
_PHRASES = [
    (name, re.compile(rf"\b(?:{pattern})\b"), weight)
    for name, pattern, weight in [
        (PRESET, rf"rules{_IS}({_NAMES})", Weight.LABELLED),
        ("redeal-when", rf"redeal-when{_IS}(stuck|any-time)", Weight.LABELLED),
        ("redeals", rf"redeals?{_IS}({_COUNT})(?: left| remaining)?", Weight.LABELLED),
        ("direction", rf"direction{_IS}(one-way|two-way)", Weight.LABELLED),
        ("columns", rf"columns{_IS}(\d+)", Weight.LABELLED),
        ("gaps", r"gaps *= *(runs|random|ends)", Weight.LABELLED),
        ("redeal-when", r"(?:(?<=redeal)|(?<=redeals))\W+(?:only |at |when )*(stuck|any-time)", Weight.PLAIN),
        ("redeal-when", r"redeal-when (stuck)", Weight.PLAIN),
        ("redeals", rf"({_COUNT}) (?:more )?redeals?(?: left)?", Weight.PLAIN),
        ("redeals", rf"redeals ({_COUNT})", Weight.PLAIN),
        ("gaps", r"gaps\W+(?:at |after |the |rows?['’]? )*(runs|random|ends)", Weight.PLAIN),
        ("columns", r"(?<=, )(\d+) columns", Weight.PLAIN),
        (PRESET, rf"({_NAMES}) rules", Weight.PLAIN),
        (PRESET, r"(blue-moon|red-moon|house-of-commons)", Weight.PLAIN),
        (PRESET, r"(?=(two-way))", Weight.DEFAULT),  # unless another is named; it stays, as a direction
        ("direction", r"(one-way|two-way)(?: *[:=] *(?:true|yes))?", Weight.PLAIN),
        (TWOS_FIRST, rf"({TWOS_FIRST})", Weight.PLAIN),
        (PRESET, rf"({_EVERYDAY_NAMES})", Weight.DEFAULT),
    ]
]
_JOINING_WORDS = re.compile(r"\b(?:and|with|rules|redeal)\b")
_WORD = re.compile(r"[\w-]*\w")
# `Spaces` is a title, but `Classic!` and `-- = spaces` are talk.
_BARE_NAME = re.compile(rf"[\s#/,;|(]*(?:{_EVERYDAY_NAMES})[\s).,;|]*")
# The lines that `gaps show` prints under a table.
PRINTED = re.compile(
    r"# (?:(?:typed table|deal \d+|run \d+).{0,80}, (?P<rules>[^,]+), round \d+, "
    r"|\w+: \d+ of \d+ cards home, (?P<redeals>\d+|unlimited) redeal)"
)


def statements_in(text: str, place: str, is_printed: bool = False) -> list[Statement]:
    """Return the rules that a line states: none, unless it is labelled, printed by Gaps or all rule words."""
    if printed := PRINTED.match(text):
        text = f"{printed.lastgroup}: {printed['rules'] or printed['redeals']}"
    if printed or is_printed:
        # A run may have more redeals than a game, and a table that is dealt has no twos to put first.
        text = re.sub(r"(?<=\D)(?:[4-9]|\d\d+)\b", "3", text) if text.startswith("redeals") else text
        return [
            each._replace(weight=Weight.DEFAULT)
            for each in statements_in(text.replace(TWOS_FIRST, ""), place)
        ]
    spelled = _without_aside(_spelled(text))
    if not spelled or "?" in spelled:
        return []
    if label := _LABEL.match(spelled):
        found, rest = split_rule_words(spelled[label.start("label") :], place)
        # All that follows a label is about the rules, so a word that is left over is one we do not know.
        name = PRESET if found else label["label"].strip(" :=,;\t")
        unknown = _WORD.findall(rest.removeprefix(label["label"]))[:1]
        found += [Statement(place, name, word, Weight.LABELLED) for word in unknown]
        return [each._replace(weight=Weight.LABELLED) if each.weight else each for each in found]
    found, rest = split_rule_words(spelled, place)
    are_everyday_words = not any(each.weight for each in found)
    return [] if _WORD.search(rest) or (are_everyday_words and not _BARE_NAME.fullmatch(spelled)) else found


def split_rule_words(text: str, place: str) -> tuple[list[Statement], str]:
    """Return the rule words in a text, and what is left of it."""
    rest, found = _spelled(text), []
    for name, phrase, weight in _PHRASES if rest else ():
        found += [Statement(place, name, _NUMBERS.get(word, word), weight) for word in phrase.findall(rest)]
        rest = phrase.sub(" ", rest)
    return found, _JOINING_WORDS.sub(" ", rest) if found else text


def named_in_talk(texts: Iterable[str]) -> list[str]:
    """Return, in order, the rule sets named in those of these lines that state nothing."""
    named = ((text, name) for text in texts for name in re.findall(rf"\b(?:{_NAMES})\b", _spelled(text))[:2])
    return list(dict.fromkeys(name for text, name in named if not statements_in(text, "")))


def unless_restated(standing: Iterable[Statement], new: Iterable[Statement]) -> list[Statement]:
    """Return, once each, the statements that the new ones leave standing. A new rule set leaves none."""
    names = {each.name for each in new}
    return list({each[1:]: each for each in standing if not names & {PRESET, each.name}}.values())


def stated_words(statements: Sequence[Statement], asked: RuleWords) -> RuleWords:
    """Combine all that is stated of one game. `asked` overrules defaults, and gives way to the rest."""
    defaults = {each.name: each.word for each in statements if each.weight is Weight.DEFAULT}
    words = dict(defaults)
    for layer in (asked, _agreed(each for each in statements if each.weight is not Weight.DEFAULT)):
        if PRESET in layer:
            words = {name: word for name, word in defaults.items() if name == "redeals" and name not in asked}
        words |= layer
    return words


def _spelled(text: str) -> str:
    """Give each rule word its one spelling. Empty for a line with none, as nearly every row of cards is."""
    if len(text) > MOST_IN_A_LINE or not _KEYWORD.search(text := text.lower()):
        return ""
    for spelling, word in _SPELLINGS.items():
        text = spelling.sub(word, text)
    return text


def _agreed(statements: Iterable[Statement]) -> RuleWords:
    """Check the statements, alone and against each other."""
    first: dict[str, Statement] = {}
    for each in statements:
        with located(each.place):
            check_rule_word(each.name, each.word)
            if (earlier := first.setdefault(each.name, each)).word != each.word:
                raise NotationError(
                    f"{each.name} '{each.word}' disagrees with '{earlier.word}' at {earlier.place}"
                )
    return {name: each.word for name, each in first.items()}


def _without_aside(spelled: str) -> str:
    """Cut off what follows labelled rules, unless that is about the rules too."""
    if not _LABEL.match(spelled):
        return spelled
    parts = _ASIDE.split(spelled, 1)
    return spelled if _KEYWORD.search(parts[-1]) else parts[0]
