"""The rules that a text states around a table or a deal number, so that none is ever dropped."""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence
from enum import IntEnum
from typing import NamedTuple

from gaps.core.errors import NotationError, located
from gaps.core.notation.text import check_line
from gaps.core.rule_text import PRESET, TWOS_FIRST, RuleWords, check_rule_word
from gaps.core.rules import PRESETS


class Weight(IntEnum):
    HINTED = 0  # a title that is a rule set's name, or what `gaps show` printed; anything else overrules it
    SAID = 1  # in a sentence
    LABELLED = 2  # as in `rules: two-way`


class Statement(NamedTuple):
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
_SO_MANY = rf"(?:{_COUNT}) redeals?"
_PRESETS = "|".join(PRESETS)
_COMPOUNDS = [name for name in (*PRESETS, "one-way", "any-time", "redeal-when", TWOS_FIRST) if "-" in name]
_SPELLINGS = {re.compile(rf"\b{name.replace('-', '[-‐‑–_ ]?')}\b"): name for name in _COMPOUNDS} | {
    re.compile(r"\b2[- ]way\b"): "two-way",
    re.compile(r"\bre-deal"): "redeal",
    re.compile(r"\bredeals[-_ ](?:left|remaining)\b"): "redeals",
    re.compile(r"(?<!\S)--([a-z-]+) (?=\w)"): r"\1=",  # a flag
    re.compile(r"^[\s,;|]*(rules|redeals|direction|redeal-when|columns) *[,;|\t]"): r"\1:",  # a spreadsheet
}
_ANY_WORD = re.compile("[a-z][a-z][a-z]")
_KEYWORD = re.compile(
    rf"rule|re-?deal|way|moon|commons|twos|direction|columns|gaps *=|runs|random|ends"
    rf"|variant|preset|r[eè]g|{_PRESETS}"
)
_RULES_LABEL = r"\b(?:rules?|rule[-_ ]?set|preset|variante?|regeln|règles|reglas) *[:=][\s,;]*"
_NOT = r"(?:not|no|non|never|without)[- ](?:an? |the )?"
_IS = r" *[:=] *"
_ALONE = r"(?= *(?:$|[^\w\s-]|- |\d|game|deal|table|  ))"
_OWN_REPORT = re.compile(r"# (?:typed table|deal \d+|run \d+, stage \d+), ([^,]+), round \d+, ")
_OWN_REDEALS = re.compile(r"(?:# \w+: \d+ of \d+ cards home, |redeals_left: \"?)(\d{1,9}|unlimited|null)\b")
# Each takes its words out of the text, so the order matters.
_PHRASES = [
    (name, re.compile(pattern), weight)
    for name, pattern, weight in [
        (PRESET, rf"{_RULES_LABEL}({_PRESETS})\b", Weight.LABELLED),
        ("redeal-when", rf"\bredeal-when{_IS}([\w-]+)", Weight.LABELLED),
        (
            "redeal-when",
            r"(?:(?<=redeal)|(?<=redeals))\W+(?:only |at |when )*(stuck|any-time)",
            Weight.SAID,
        ),
        ("redeals", rf"\bredeals{_IS}([\w-]+)", Weight.LABELLED),
        ("redeals", rf"\bredeal{_IS}({_COUNT})\b", Weight.LABELLED),
        ("direction", rf"\bdirection{_IS}([\w-]+)", Weight.LABELLED),
        ("columns", rf"\bcolumns{_IS}(\d+)\b(?! *[-–,;] *\d| +\d)", Weight.LABELLED),
        ("gaps", r"\bgaps *= *([a-z]+)", Weight.LABELLED),
        ("gaps", r"\bgaps\W+(?:at |after |the |rows?'? )*(runs|random|ends)\b", Weight.SAID),
        # What is denied, or counts the redeals used, is kept whole and so refused by name.
        (
            PRESET,
            rf"\b({_NOT}(?:two-way|{TWOS_FIRST})|(?:two-way|{TWOS_FIRST}){_IS}(?:no|false|off|0))\b",
            Weight.SAID,
        ),
        (
            "redeals",
            rf"\b((?:after|used|took) {_SO_MANY}|{_SO_MANY} (?:used|taken|done|made|gone|so far))",
            Weight.SAID,
        ),
        ("redeals", rf"\b({_COUNT}) (?:more )?redeals?\b(?: left)?", Weight.SAID),
        ("redeals", r"\bredeals\b *(\w*)", Weight.SAID),
        (PRESET, rf"\b({_PRESETS}) (?:rules|variant)\b", Weight.SAID),
        (PRESET, rf"\brules\W+(?:are |is )?({_PRESETS})\b", Weight.SAID),
        (PRESET, r"\b(blue-moon|red-moon|house-of-commons)\b", Weight.SAID),
        ("direction", r"\b(one-way|two-way)\b", Weight.SAID),
        (TWOS_FIRST, rf"\b({TWOS_FIRST})\b", Weight.SAID),
        # The other names are everyday words, and count only where they stand by themselves.
        (
            PRESET,
            rf"(?:^|(?<=[^\w\s])|(?<=\d)|playing) *+({_PRESETS})(?: solitaire)?{_ALONE}",
            Weight.HINTED,
        ),
    ]
]


def may_state_rules(text: str) -> bool:
    """A quick test, which nearly every row of cards fails."""
    return bool(_ANY_WORD.search(text := text.lower()) and _KEYWORD.search(text))


def statements_in(text: str, place: str) -> tuple[list[Statement], str]:
    """What a line says of the rules, and the rest of it."""
    if not may_state_rules(text):
        return [], text
    check_line(text, place)
    if report := _OWN_REPORT.match(text):
        said, _ = statements_in(f"rules: {report[1]}", place)
        return [each._replace(weight=Weight.HINTED) for each in said if each.name != TWOS_FIRST], ""
    if left := _OWN_REDEALS.match(text):
        # A run may have more lives than a game has redeals.
        word = str(min(int(left[1]), 3)) if left[1].isdigit() else "unlimited"
        return [Statement(place, "redeals", word, Weight.HINTED)], ""
    rest = re.sub(r"[\"“”*{}]", "", text.lower())
    for spelling, name in _SPELLINGS.items():
        rest = spelling.sub(name, rest)
    before, *labelled = re.split(f"(?={_RULES_LABEL})", rest, maxsplit=1)
    found, rest = _phrases(before, place)
    for part in labelled:
        more, unread = _phrases(part, place)
        # All that follows the label is about the rules, so a word that is left over is one we do not know.
        unread = re.sub(rf"{_RULES_LABEL}|\b(?:and|with|rules|(?:deal|game)\W*\d+)\b", " ", unread)
        if unknown := re.search(r"\w[\w-]*", unread):
            more.append(Statement(place, PRESET, unknown[0], Weight.LABELLED))
        found += [
            each._replace(weight=Weight.LABELLED) for each in more if each.weight or each.word != "two-way"
        ]
    return found, rest


def stated_words(statements: Sequence[Statement], asked: RuleWords) -> RuleWords:
    """All that is said of one game. `asked` overrules mere hints, and gives way to the rest."""
    hinted = {each.name: each.word for each in statements if each.weight is Weight.HINTED}
    words = dict(hinted)
    for layer in (asked, _agreed(each for each in statements if each.weight is not Weight.HINTED)):
        if PRESET in layer:
            words = {name: word for name, word in hinted.items() if name == "redeals" and name not in asked}
        words |= layer
    return words


def _phrases(text: str, place: str) -> tuple[list[Statement], str]:
    found = []
    for name, phrase, weight in _PHRASES if _KEYWORD.search(text) else ():
        for word in phrase.findall(text):
            found.append(
                Statement(place, name, _NUMBERS.get(word, word) if name == "redeals" else word, weight)
            )
            if (name, word, weight) == ("direction", "two-way", Weight.SAID):
                found.insert(0, Statement(place, PRESET, word, Weight.HINTED))  # unless another is named
        text = phrase.sub("  ", text)
    return found, re.sub(r"\bredeal\b", " ", text) if found else text


def _agreed(statements: Iterable[Statement]) -> RuleWords:
    first: dict[str, Statement] = {}
    for each in statements:
        with located(each.place):
            check_rule_word(each.name, each.word)
            if (earlier := first.setdefault(each.name, each)).word != each.word:
                raise NotationError(
                    f"{each.name} '{each.word}' disagrees with '{earlier.word}' at {earlier.place}"
                )
    return {name: each.word for name, each in first.items()}
