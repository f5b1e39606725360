"""Finds the records and runs in a chat or a mail, and where each of them ends.

One starts at its heading, and ends with the last of its fields or steps in the same message.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from difflib import get_close_matches
from functools import cached_property
from itertools import pairwise

from gaps.core.errors import NotationError, quoted
from gaps.core.notation.tables import find_tables, is_row
from gaps.core.notation.text import Line

# The last of each holds the steps.
FIELDS = {"record": ("rules", "deal", "table", "moves"), "run": ("run", "level", "clock", "steps")}
MOVE = r"\S{1,12}-[a-d][0-9]{1,2}"  # right or wrong

_HEADING = re.compile(r"(?i)\bgaps\s+(record|run)\s+v?([0-9]{1,3})\b")
_LABELS = {kind: re.compile(rf"(?i)\b({'|'.join(names)}) *:") for kind, names in FIELDS.items()}
_UNKNOWN_LABEL = re.compile(r"\s*[A-Za-z]{2,} *:")
_CLOSING = " .!?\"'”»)*"  # ends the sentence or quotation that a game stands in

# A step, or a slip for one.
_CARD = "(?:10|[2-9TJQK])[CDHS♣♦♥♠]"
_RECORD_STEP = (
    rf"(?P<move>{MOVE}|{_CARD}(?:\W|\W*to\W*|\W{{2,4}})?[a-d][0-9]+)|{_CARD}(?:[-–—]\S*|[a-z]?[0-9]+)"
    r"|(?:extra-?)?(?:r[edal-]{4,6}|rede?a\w|red\wal)"
)
_RUN_STEP = (
    r"(?:(?P<time>[-+.,0-9e]{0,20}[0-9]\.?|nan)[\s,;]+)?"
    rf"(?:{_RECORD_STEP}|perk-\S+|[a-z]+-{_CARD}|undo|hint|end)"
)
_STEPS = {
    kind: re.compile(rf"(?i)(?<![^\s,;])(?:{step})(?=[{_CLOSING}]*(?![^\s,;]))")
    for kind, step in [("record", _RECORD_STEP), ("run", _RUN_STEP)]
}
_HALF_A_STEP = re.compile(rf"(?i)\s*(?:[0-9]+\.[0-9]+)?\s*(?:{_CARD}\b)?")
_TIME_OR_SETTING = re.compile(r"\s*(?:[0-9]+[.,][0-9]+(?![0-9.,:/])[^!?]*|\w+: *(?:on|off)\s*)$")
_GOING_ON = r"(?i:then|and|next|more|continued)\b"  # may stand before more steps
_QUESTION_OR_SENTENCE = re.compile(rf"\s*(?!{_GOING_ON})[A-Z][a-z]{{2,}}+\s*\S|.*\?")
_NEW_MESSAGE = re.compile(
    r"""
      \s*+ (?! (?i: rules? | deal | table | moves? | run | level | clock | steps? | \w\w-\w+ ) : )
      (?: <\S+> | \[[^\W\d][^\]]*\] | \**[^\W\d][\w.'’@*-]*+ (?:[ ][A-Z(][^\s:]*){0,2} : )
      (?![ ]*(?:on|off)\s*$)                                           # a name, but no field or setting
    | .* [0-9]:[0-9]{2}                                                # a line with a chat's time
    | .* \b (?: wrote | schrieb | écrit | escribió ) \b .* : \s*$      # above a quoted mail
    | \s*+ (?: --\s*$ | -{3,}[ ]?\w )                                  # above a signature or an earlier mail
    """,
    re.VERBOSE,
)
_TELLING = 200  # the characters at a line's start that show what kind it is
_FULL_LINE = 60  # a mail may wrap a longer one, and leave the rest unquoted


@dataclass(frozen=True)
class Section:
    """A record or a run that has been found, but not yet read."""

    kind: str  # a key of FIELDS
    version: str
    first: int  # line numbers
    last: int
    lines: Sequence[Line]  # after its heading

    @cached_property
    def fields(self) -> dict[str, list[Line]]:
        """Each field's lines: what follows its label, and those up to the next label."""
        fields: dict[str, list[Line]] = {}
        name = ""
        for line in self.lines:
            before, *labelled = _LABELS[self.kind].split(line.text)
            if _UNKNOWN_LABEL.match(before) or (before.strip() and not name):
                raise NotationError(
                    f"line {line.number}: {quoted(line.text.strip())} is no part of a {self.kind},"
                    f" whose fields are {', '.join(FIELDS[self.kind])}"
                )
            if name:
                fields[name].append(line._replace(text=before))
            for label, text in zip(labelled[::2], labelled[1::2], strict=True):
                if (name := label.lower()) in fields:
                    raise NotationError(f"line {line.number}: the {self.kind} gives its {name} twice")
                fields[name] = [line._replace(text=text)]
        return fields

    @property
    def has_its_own_rules(self) -> bool:
        return self.kind == "run" or "rules" in self.fields

    def text_of(self, name: str) -> str:
        """Return a field's text on one line; empty if the field is absent."""
        return " ".join(line.text for line in self.fields.get(name, ())).strip(" \t,;")

    def place_of(self, name: str) -> str:
        """Return where a field is, or else the heading, for a message."""
        return f"line {self.fields[name][0].number if name in self.fields else self.first}"

    def check_version(self, known: Sequence[int]) -> None:
        """Refuse a version that this Gaps cannot read."""
        if self.version not in map(str, known):
            raise NotationError(
                f"line {self.first}: this Gaps reads {self.kind}s of version"
                f" {' or '.join(map(str, known))}, not {quoted(self.version)}; a newer Gaps may read it"
            )


def split_message(lines: Sequence[Line]) -> Iterator[tuple[Section | None, list[Line]]]:
    """Yield the lines above any record or run, and then each of those with the lines that follow it."""
    pieces = [piece for n, line in enumerate(lines) for piece in _at_headings(line, lines[n + 1 : n + 3])]
    plain = [line for line, _ in pieces]
    headings = {n: heading for n, (_, heading) in enumerate(pieces) if heading}
    yield None, plain[: min(headings, default=None)]
    for first, end in pairwise([*headings, len(plain)]):
        kind, name = headings[first][1].lower(), plain[first - 1].text
        rest, *below = plain[first + 1 : end]
        if next((line.text for line in below if not line.is_blank), "").startswith(name):
            # A chat has put the sender's name before every line.
            below = [line._replace(text=line.text.removeprefix(name)) for line in below]
        body = [*_at_the_last_step(rest._replace(sender=""), kind), *below]
        length = _length(body, kind)
        last = body[max(length - 1, 0)].number
        yield Section(kind, headings[first][2], rest.number, last, _unquoted(body[:length])), body[length:]


def _at_headings(line: Line, below: Sequence[Line]) -> Iterator[tuple[Line, re.Match[str] | None]]:
    """Cut a line before and after each heading. Among other words, a heading needs a field after it."""
    done, is_alone = 0, _HEADING.fullmatch(line.text.rstrip(",;").strip())
    line = line._replace(text=line.text.rstrip(",;")) if is_alone else line  # a spreadsheet's empty cells
    for heading in _HEADING.finditer(line.text):
        label, after = _LABELS[heading[1].lower()], line.text[heading.end() :][:_TELLING].lstrip()
        next_text = next((each.text for each in below if not each.is_blank), "")
        if is_alone or (label.match(after) if after else label.search(next_text[:_TELLING])):
            yield Line(line.number, line.text[done : heading.start()]), None
            yield Line(line.number, heading[0]), heading
            done = heading.end()
    yield line._replace(text=line.text[done:]) if done else line, None


def _at_the_last_step(line: Line, kind: str) -> list[Line]:
    """Part a game that a chat box has put on one line from the talk after it."""
    labels = list(_LABELS[kind].finditer(line.text))
    if not labels or labels[-1][1].lower() != FIELDS[kind][-1]:
        return [line]
    end = max(word.end() for word in (labels[-1], *_STEPS[kind].finditer(line.text, labels[-1].end())))
    talk = _HALF_A_STEP.sub("", line.text[end:], count=1)
    return [line._replace(text=line.text.removesuffix(talk), comment=""), line._replace(text=talk)]


def _length(body: Sequence[Line], kind: str) -> int:
    """Count the lines up to the last that is the game's. Talk above that line stays in, to be named."""
    written = _one_message([line for line in body if not line.is_blank], kind)
    last, given, after_talk = body[0], [""], False
    spacing = max([1, *(line.number - last.number for line in written[:1])])  # a mail may double line ends
    for line in written:
        is_attached = not after_talk and line.number - last.number <= spacing
        is_awaited = last.with_number_sign.rstrip().endswith(":") and given[-1] != FIELDS[kind][-1]
        labels = [name.lower() for name in _LABELS[kind].findall(line.text)]
        is_field = _LABELS[kind].match(line.text.lstrip()) or _STEPS[kind].match(line.text.lstrip())
        is_new = not ({*labels} & {*given} or {"deal", "table"} <= {*labels, *given})
        if labels and is_field and (is_attached or is_new):
            given += labels
        elif not (is_awaited or _holds_steps(line.text[:_TELLING], kind, is_attached, after_talk)):
            after_talk = True
            continue
        last, after_talk = line, False
    tables = find_tables(body) if given[-1] == "table" else iter(())
    end = next((table.last for table in tables), 0)
    return max(body.index(last) + 1, sum(line.number <= end for line in body))


def _one_message(lines: Sequence[Line], kind: str) -> Sequence[Line]:
    """Return the lines above where a time, a name or a change of quoting starts another message."""
    # Above the steps, what looks like a name is a field that is misspelt.
    steps = next((line.number for line in lines if _labels_the_steps(line.text[:_TELLING], kind)), 0)
    for n, (above, line) in enumerate(pairwise(lines), 1):
        is_wrapped = len(above.text) > _FULL_LINE and line.number == above.number + 1
        is_named = line.number > steps and _starts_a_message(line.text, kind)
        if (
            line.sender not in ("", lines[0].sender)
            or is_named
            or not (line.depth == lines[0].depth or is_wrapped)
        ):
            return lines[:n]
    return lines


def _labels_the_steps(text: str, kind: str) -> bool:
    """Whether a line has the label of the steps, or starts with a slip for it, such as `moevs:`."""
    label, (first, colon, rest) = FIELDS[kind][-1], text.lower().partition(":")
    is_a_slip = colon and get_close_matches(first.strip(), [label], cutoff=0.8)
    return f"{label}:" in text.lower() or bool(is_a_slip and (not rest.strip() or _STEPS[kind].search(rest)))


def _starts_a_message(text: str, kind: str) -> bool:
    """Whether a line has a name or a time. One that leads with a step, or on to one, is more of the game."""
    start = text[:_TELLING].lstrip()
    goes_on = _STEPS[kind].match(start) or re.match(rf"(?:{_GOING_ON}|{_CARD}|[Rr]edeal|R[0-9]) *:", start)
    return bool(_NEW_MESSAGE.match(text[:_TELLING])) and not (goes_on or is_row(text))


def _holds_steps(text: str, kind: str, is_attached: bool, after_talk: bool) -> bool:
    """Whether a line is steps, slips included. The further it is from the game, the surer that must be."""
    steps = list(_STEPS[kind].finditer(text := text.strip()))
    others = len(re.findall(r"\w\S*", _STEPS[kind].sub("", text)))
    leads, has_a_move = bool(steps) and not steps[0].start(), any(step["move"] for step in steps)
    if kind == "run" and ((leads and steps[0]["time"]) or (_TIME_OR_SETTING.match(text) and not after_talk)):
        return True
    if not is_attached:
        is_a_list = len(steps) > 2 or (len(steps) == 2 and not others and text.endswith((".", ",", ";")))
        is_sentence = not (is_a_list or text[-1:].isalnum())
        return leads and len(steps) > others and not is_sentence and (has_a_move or not after_talk)
    if len(steps) < 2 and _QUESTION_OR_SENTENCE.match(text):
        return False
    is_half = bool(_HALF_A_STEP.fullmatch(text.rstrip(_CLOSING)))
    return is_half or len(steps) > others or (has_a_move and (leads or len(steps) == others))


def _unquoted(lines: Sequence[Line]) -> Sequence[Line]:
    """Drop the stop or quotation mark that closes the sentence around a game. In a row, a stop is a gap."""
    if not lines or is_row(lines[-1].text.rpartition(":")[2]):
        return lines
    return [*lines[:-1], lines[-1]._replace(text=lines[-1].text.rstrip(_CLOSING))]
