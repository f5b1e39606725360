"""Takes a chat or a mail off the games in it, so that no reader has to know about either.

The one hard question is where a record or a run ends. What could be a slip stays with it, to be named.
"""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from difflib import get_close_matches
from itertools import islice, pairwise
from typing import NamedTuple

from gaps.core.notation.stated_rules import may_state_rules
from gaps.core.notation.table_cells import is_card
from gaps.core.notation.tables import find_tables
from gaps.core.notation.text import Line

FIELDS = {"record": ("rules", "deal", "table", "moves"), "run": ("run", "clock", "steps")}
LABELS = {kind: re.compile(rf"\b({'|'.join(names)}) *:", re.IGNORECASE) for kind, names in FIELDS.items()}

_HEADING = re.compile(r"\bgaps\s+(record|run)\s+v?[0-9]{1,3}\b", re.IGNORECASE)
_TIME_AND_SENDER = re.compile(r"\s{0,9}[\[(]?[0-9/.,\- ]{0,20}[0-9]:[0-9]{2}[^\n]{0,60}?: ")
_STEP_WORDS = ("redeal", "extra-redeal", "undo", "hint", "end")
_MOVE = re.compile(r"\S{1,12}-[a-d][0-9]{1,2}|perk-\S+", re.IGNORECASE)
_NUMBER = re.compile(r"[0-9.]+")
_STEP_TIME = re.compile(r"\s*[0-9]+[.,][0-9]+(?![0-9.,:/])")
_DATE_OR_TALK = re.compile(r"[0-9][:/][0-9]|[0-9]\.[0-9]+\.[0-9]|[¡¿]")
_WORD = re.compile(r"[^\s,;]+")
_SENTENCE = re.compile(r"[^\W\d]+ [^\W\d]+(?: |$)|.*[^\w:=-]$")  # two plain words, or a closing mark
_CLOSING = " .!?\"'”»)*"
_TELLING_WORDS = 10  # of a line
_LONGEST_SPACE = 40


class MessagePart(NamedTuple):
    kind: str  # a key of FIELDS, or none for the text between, which may hold tables
    lines: Sequence[Line]  # a record's or a run's start with its heading, alone


def parts_of(lines: Sequence[Line]) -> list[MessagePart]:
    """The records and runs, and the text before, between and after them."""
    plain = [_without_sender(line) for line in lines]
    new_messages = {line.number for line, sent in zip(plain, lines, strict=True) if line is not sent}
    pieces = [piece for n, line in enumerate(plain) for piece in _at_headings(line, plain[n + 1 : n + 3])]
    starts = [n for n, (kind, _) in enumerate(pieces) if kind]
    plain = [line for _, line in pieces]
    parts = [MessagePart("", plain[: starts[0]] if starts else plain)]
    for first, end in pairwise([*starts, len(plain)]):
        kind, heading = pieces[first]
        # A chat may put the sender's name before every line.
        name = plain[first - 1].text if first and plain[first - 1].number == heading.number else ""
        body = [line._replace(text=line.text.removeprefix(name)) for line in plain[first + 1 : end]]
        if body and body[0].number == heading.number:
            body[:1] = _at_the_last_step(body[0], kind)
        length = _length(body, kind, new_messages)
        parts += [
            MessagePart(kind, [heading, *_unquoted(body[:length], kind)]),
            MessagePart("", body[length:]),
        ]
    return parts


def _without_sender(line: Line) -> Line:
    """Spaces take its place, so that columns still line up."""
    sender = _TIME_AND_SENDER.match(line.text) if ":" in line.text else None
    if not sender or may_state_rules(sender[0]) or any(label.search(sender[0]) for label in LABELS.values()):
        return line
    return line._replace(text=" " * sender.end() + line.text[sender.end() :])


def _at_headings(line: Line, below: Sequence[Line]) -> Iterator[tuple[str, Line]]:
    """The line in pieces, each heading by itself with its kind. Among other words, a field must follow it."""
    done, is_alone = 0, _HEADING.fullmatch(line.text.strip())
    for heading in _HEADING.finditer(line.text):
        kind = heading[1].lower()
        label, after = LABELS[kind], line.text[heading.end() : heading.end() + _LONGEST_SPACE].lstrip()
        if is_alone or (label.match(after) if after else any(label.search(each.text) for each in below)):
            yield "", Line(line.number, line.text[done : heading.start()])
            yield kind, Line(line.number, heading[0])
            done = heading.end()
    yield "", line._replace(text=line.text[done:]) if done else line


def _at_the_last_step(line: Line, kind: str) -> list[Line]:
    """A chat box may turn line ends into spaces. What follows the steps gets its own line back."""
    labels = list(LABELS[kind].finditer(line.text))
    if not labels or labels[-1][1].lower() != FIELDS[kind][-1]:
        return [line]
    end = labels[-1].end()
    end = max([end, *(word.end() for word in _WORD.finditer(line.text, end) if _is_step(word[0]))])
    for word in islice(_WORD.finditer(line.text, end), _TELLING_WORDS):
        if not _resembles_a_step(word[0]):
            break
        end = word.end()
    return [Line(line.number, line.text[:end]), line._replace(text=line.text[end:])]


def _length(body: Sequence[Line], kind: str, new_messages: set[int]) -> int:
    """Up to the last line that is surely the game's, and then over any that may be a slip."""
    length = next((n for n in range(len(body), 0, -1) if _is_surely_play(body[n - 1].text, kind)), 0)
    field, value = _last_field(body[:length], kind)
    if field == "table" and (tables := find_tables(body[length - 1 :])):
        return max(length, body.index(tables[0].lines[-1]) + 1)
    is_awaited, is_apart = field != FIELDS[kind][-1] and not value.strip(), False
    for n, line in enumerate(body[length:], length + 1):
        if not any(map(str.isalnum, line.text)):
            is_apart = True
        elif is_awaited or _may_be_a_slip(line.text, kind, is_apart or line.number in new_messages):
            length, is_awaited, is_apart = n, False, False
        else:
            break
    return length


def _last_field(lines: Sequence[Line], kind: str) -> tuple[str, str]:
    """Its name and its text."""
    *_, name, value = "", *LABELS[kind].split(" ".join(line.text for line in lines))
    return name.lower(), value


def _is_surely_play(text: str, kind: str) -> bool:
    if LABELS[kind].match(text.lstrip()):
        return True
    words = [word for word in _first_words(text) if not _NUMBER.fullmatch(word)]
    if kind == "run" and words and words[0].istitle() and not any(map(str.isdigit, text)):
        return False  # "The end" has no time
    steps = sum(map(_is_step, words))
    return steps > 0 and (2 * steps >= len(words) or bool(_MOVE.match(words[0])))


def _may_be_a_slip(text: str, kind: str, is_apart: bool) -> bool:
    """Right below a record, all but a sentence or a name may be. Further off, it must look like steps."""
    words = _first_words(text)
    if kind == "run":
        return _may_be_a_timed_step(text, words, is_apart)
    if _resembles_a_step(words[0]):
        return not is_apart or 2 * sum(map(_resembles_a_step, words)) >= len(words)
    return not (
        is_apart or words[0].istitle() or not words[0][0].isalnum() or _SENTENCE.match(" ".join(words))
    )


def _may_be_a_timed_step(text: str, words: list[str], is_apart: bool) -> bool:
    """A run's steps come with times, which tells them from talk better than a record's can be."""
    if _STEP_TIME.match(text):
        return True
    if _DATE_OR_TALK.search(text):
        return False
    if not is_apart and len(words) == 2 and _NUMBER.fullmatch(words[1]) and words[0].endswith(":"):
        return words[0].islower()  # a field that runs do not have
    return (
        all(map(_resembles_a_step, words)) and not is_card(text.strip())
        if is_apart
        else _resembles_a_step(words[0])
    )


def _is_step(word: str) -> bool:
    return word.lower() in _STEP_WORDS or bool(_MOVE.match(word))


def _resembles_a_step(word: str) -> bool:
    """Or a step's time, or a field's name."""
    names = FIELDS["record"] + FIELDS["run"] if word.endswith(":") else _STEP_WORDS
    return (
        (any(map(str.isdigit, word)) and not _DATE_OR_TALK.search(word))
        or is_card(word.partition("-")[0])
        or bool(get_close_matches(word.lower().rstrip(":")[:20], names, cutoff=0.8))
    )


def _first_words(text: str) -> list[str]:
    return text.replace(",", " ").split(maxsplit=_TELLING_WORDS)[:_TELLING_WORDS]


def _unquoted(lines: Sequence[Line], kind: str) -> Sequence[Line]:
    """Without the stop or quotation mark that closes the sentence around it. In a table, a stop is a gap."""
    if not lines or _last_field(lines, kind)[0] == "table":
        return lines
    return [*lines[:-1], lines[-1]._replace(text=lines[-1].text.rstrip(_CLOSING))]
