"""A game as short, versioned text that can be pasted into a message. See docs/formats.md."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

from gaps.core.board import Board
from gaps.core.deals import parse_deal
from gaps.core.errors import NotationError, located, quoted
from gaps.core.game import Game
from gaps.core.moves import REDEAL
from gaps.core.notation.message import FIELDS, LABELS
from gaps.core.notation.tables import find_tables
from gaps.core.notation.text import Line
from gaps.core.rule_text import RuleWords, rule_words, rules_from, write_rules
from gaps.core.rules import Rules

VERSION = 1
# Days of play, and still short of the largest text that is read.
MOST_STEPS = 100_000
MOST_REDEALS = 1_000

_STEPS_PER_LINE = 10
_FIELD = re.compile(r"\s*([a-z]{2,}) *:(.*)", re.IGNORECASE | re.ASCII)
_FIELD_NAMES = FIELDS["record"]

_Fields = dict[str, list[Line]]


def write_record(game: Game) -> str:
    """The game as far as it is played; steps that wait for redo are left out.

    One too long to be read back raises a GapsError.
    """
    start = f"table:\n{game.start}" if isinstance(game.start, Board) else f"deal: {game.start}"
    steps = [str(step) for step in game.history]
    check_length(steps)
    moves = [" ".join(steps[n : n + _STEPS_PER_LINE]) for n in range(0, len(steps), _STEPS_PER_LINE)]
    return "\n".join(
        [f"Gaps record {VERSION}", f"rules: {write_rules(game.rules)}", start, "moves:", *moves, ""]
    )


def check_length(steps: Sequence[str]) -> None:
    if len(steps) > MOST_STEPS or sum(REDEAL.value in step.lower() for step in steps) > MOST_REDEALS:
        raise NotationError(
            f"too long a record: the most is {MOST_STEPS:,} moves, {MOST_REDEALS:,} of them redeals"
        )


@dataclass(frozen=True)
class WrittenRecord:
    """A record that has been found, but not yet read."""

    lines: Sequence[Line]  # from its heading on

    @cached_property
    def _fields(self) -> _Fields:
        return _fields(self.lines)

    @cached_property
    def steps(self) -> list[str]:
        return _words(self._fields, "moves")

    @property
    def names_its_rules(self) -> bool:
        return "rules" in self._fields

    def game(self, rules: Rules, words: RuleWords) -> Game:
        """`rules`, as changed by `words`, apply if it names none."""
        heading, fields = self.lines[0], self._fields
        start = _start(heading, fields)
        with located(f"line {fields.get('rules', self.lines)[0].number}"):
            if self.names_its_rules:
                words = rule_words(" ".join(_words(fields, "rules")))
            game = Game(start, rules_from(words, rules, start.shape if isinstance(start, Board) else None))
        with located(f"record at line {heading.number}"):
            game.play_all(self.steps)
        return game


def _fields(record: Sequence[Line]) -> _Fields:
    """Each field's lines: the rest of the line that names it, and those up to the next field."""
    heading, *lines = record
    version = re.sub("[^0-9]", "", heading.text)
    if version != str(VERSION):
        raise NotationError(
            f"line {heading.number}: this Gaps reads records of version {VERSION}, not {quoted(version)};"
            " a newer Gaps may read it"
        )
    fields: _Fields = {}
    current = None
    for line in (piece for whole in lines for piece in _one_field_each(whole)):
        field = _FIELD.fullmatch(line.text)
        name = field[1].lower() if field else None
        if field and name in _FIELD_NAMES:
            if name in fields:
                raise NotationError(f"line {line.number}: the record gives its {name} twice")
            current = fields[name] = [line._replace(text=field[2])]
        elif current and not field:
            current.append(line)
        elif line.text.strip():
            raise NotationError(
                f"line {line.number}: {quoted(line.text)} is no part of a record,"
                f" whose fields are {', '.join(_FIELD_NAMES)}"
            )
    return fields


def _one_field_each(line: Line) -> list[Line]:
    """A chat box may turn the line ends into spaces."""
    starts = [0, *(label.start() for label in LABELS["record"].finditer(line.text))]
    pieces = [Line(line.number, line.text[start:end]) for start, end in pairwise(starts)]
    return [*pieces, line._replace(text=line.text[starts[-1] :])]


def _words(fields: _Fields, name: str) -> list[str]:
    return [word for line in fields.get(name, []) for word in line.text.replace(",", " ").split()]


def _start(heading: Line, fields: _Fields) -> int | Board:
    if "deal" in fields and "table" not in fields:
        first, *more = fields["deal"]
        with located(f"line {first.number}"):
            number = " ".join(line.text for line in more).strip(" ,")
            return parse_deal(f"{first.text if number else first.with_number_sign} {number}".strip(" ,"))
    tables = find_tables(fields.get("table", []))
    if len(tables) != 1 or "deal" in fields:
        raise NotationError(f"record at line {heading.number}: it needs either a deal or one table")
    return tables[0].board()
