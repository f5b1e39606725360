"""What a text holds, and which rules it states for each, found without reading a card or playing a move."""

from __future__ import annotations

import re
from bisect import bisect_right
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from gaps.core.deals import is_deal_number, parse_deal
from gaps.core.errors import NotationError, quoted
from gaps.core.notation.json_tables import JsonTable, find_json_tables, lines_before_json
from gaps.core.notation.message import parts_of
from gaps.core.notation.stated_rules import Statement, Weight, may_state_rules, statements_in
from gaps.core.notation.tables import WrittenTable, find_tables
from gaps.core.notation.text import Line
from gaps.core.record import VERSION, WrittenRecord
from gaps.core.rule_text import PRESET

_MOVES = re.compile(r"\s*(moves:\s*)?\w\w-[a-d][0-9]", re.IGNORECASE)
_MOST_LINES_WITH_A_NUMBER = 20
_AROUND_A_NUMBER = " \t,;|·•:()"


class WrittenDeal(NamedTuple):
    number: int


class WrittenRun(NamedTuple):
    lines: Sequence[Line]


class Entry(NamedTuple):
    written: WrittenTable | JsonTable | WrittenRecord | WrittenRun | WrittenDeal
    statements: list[Statement]


class _Span(NamedTuple):
    first: int  # line numbers
    last: int
    entry: Entry


def contents(lines: Sequence[Line]) -> list[Entry]:
    """In order, and at least one."""
    parts = parts_of(lines)
    for line in parts[0].lines:
        # Passing over them as a title would open the game at the wrong point.
        if "-" in line.text and _MOVES.match(line.text):
            raise NotationError(
                f"line {line.number}: moves belong in a record, which starts 'Gaps record {VERSION}'"
            )
    spans: list[_Span] = []
    talk: list[Line] = []
    for kind, part in parts:
        prose: Sequence[Line] = ()
        if kind:
            written = WrittenRecord(part) if kind == "record" else WrittenRun(part)
            spans.append(_Span(part[0].number, part[-1].number, Entry(written, [])))
        else:
            prose = part[: lines_before_json("\n".join(line.text for line in part))]
            spans += _tables(prose, part[len(prose) :])
        talk += [*prose, *(line._replace(text="") for line in part[len(prose) :] if line.comment)]
    if not spans:
        return [_deal(parts[0].lines)]
    _share_out(talk, spans)
    return [span.entry for span in spans]


def _tables(prose: Sequence[Line], in_json: Sequence[Line]) -> list[_Span]:
    spans = [
        _Span(table.lines[0].number, table.lines[-1].number, Entry(table, [])) for table in find_tables(prose)
    ]
    if in_json:
        # The blank lines keep the line numbers in messages true.
        text = "\n" * (in_json[0].number - 1) + "\n".join(line.text for line in in_json)
        after = in_json[-1].number
        spans += [_Span(after + 1, after, Entry(table, [])) for table in find_json_tables(text)]
    return spans


def _said(line: Line) -> list[Statement]:
    place = f"line {line.number}"
    return [each for text in (line.text, line.comment) if text for each in statements_in(text, place)[0]]


def _share_out(lines: Sequence[Line], spans: Sequence[_Span]) -> None:
    """Rules above a game hold from there on, until restated. Those in it or close below it are its own."""
    firsts = [span.first for span in spans]
    blanks = [0, *(line.number for line in lines if not (line.comment or line.text.strip(" \t,;")))]
    above: list[list[Statement]] = [[] for _ in spans]
    for line in lines:
        if not (may_state_rules(line.text + line.comment) and (said := _said(line))):
            continue
        coming = bisect_right(firsts, line.number)
        last = spans[coming - 1].last if coming else 0
        blank = bisect_right(blanks, line.number)
        is_below = coming > 0 and blanks[blank - 1] < last
        if coming == len(spans):
            if (
                line.number > last
                and coming > 1
                and not spans[0].entry.statements
                and not all(isinstance(span.entry.written, WrittenRun) for span in spans)
                and any(s.weight for s in said)
            ):
                raise NotationError(
                    f"line {line.number}: these rules could be for one game or all; put them above"
                )
        elif line.number > last and not (is_below and blank < len(blanks) and blanks[blank] < firsts[coming]):
            above[coming] += said
            continue
        spans[coming - 1].entry.statements.extend(said)
    standing: list[Statement] = []
    for (_, _, (written, own)), new in zip(spans, above, strict=True):
        if isinstance(written, JsonTable):
            own += [each for note in written.notes() for each in statements_in(note, written.place)[0]]
        if new or standing:
            standing = _unless_restated(standing, new)
            own[:0] = _unless_restated(standing, own) + new
            standing += [each._replace(weight=min(each.weight, Weight.SAID)) for each in dict.fromkeys(new)]


def _unless_restated(standing: Iterable[Statement], new: Iterable[Statement]) -> list[Statement]:
    names = {each.name for each in new}
    return (
        []
        if PRESET in names
        else list({each[1:]: each for each in standing if each.name not in names}.values())
    )


def _deal(lines: Sequence[Line]) -> Entry:
    """A text with no table and no record must be one deal number, with at most its rules beside it."""
    written = [line for line in lines if line.text.strip()]
    if len(written) > _MOST_LINES_WITH_A_NUMBER:
        raise _unknown(written[0])
    rests = {
        line: statements_in(line.with_number_sign, f"line {line.number}")[1].strip(_AROUND_A_NUMBER)
        for line in lines
    }
    others = [line for line in written if any(map(str.isalnum, rests[line]))]
    numbers = [rests[line] for line in others or lines if others or rests[line]]
    if len(numbers) == 1 and is_deal_number(number := re.sub(r" +[-–—]$|^[-–—] +", "", numbers[0])):
        return Entry(WrittenDeal(parse_deal(number)), [each for line in lines for each in _said(line)])
    if not written:
        raise NotationError("there is nothing to read: expected a record, a table or a deal number")
    raise _unknown((others or written)[0])


def _unknown(line: Line) -> NotationError:
    return NotationError(
        f"line {line.number}: {quoted(line.text.strip())} is not a record, a table or a deal number"
    )
