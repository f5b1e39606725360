"""A game as short, versioned text that can be pasted into a message. See docs/formats.md."""

from __future__ import annotations

import re
from collections.abc import Sequence
from itertools import pairwise

from gaps.core.board import Board
from gaps.core.deals import parse_deal
from gaps.core.errors import NotationError, located, quoted
from gaps.core.game import Game
from gaps.core.moves import REDEAL
from gaps.core.rule_text import parse_rules, write_rules
from gaps.core.rules import Rules
from gaps.notation.tables import Line, read_tables

VERSION = 1
# Far beyond any real game, and low enough that a paste cannot stall the window.
MOST_STEPS = 20_000
MOST_REDEALS = 1_000

_STEPS_PER_LINE = 10
_HEADING = re.compile(r"\s*gaps\s+record\s+v?([0-9]+)\s*", re.IGNORECASE)
_FIELD = re.compile(r"\s*([a-z]{2,}) *:(.*)", re.IGNORECASE | re.ASCII)
_FIELD_NAMES = ("rules", "deal", "table", "moves")

_Fields = dict[str, list[Line]]


def write_record(game: Game) -> str:
    """The game as far as it is played; steps that wait for redo are left out."""
    start = f"table:\n{game.start}" if isinstance(game.start, Board) else f"deal: {game.start}"
    steps = [str(step) for step in game.history]
    moves = [" ".join(steps[n : n + _STEPS_PER_LINE]) for n in range(0, len(steps), _STEPS_PER_LINE)]
    return "\n".join(
        [f"Gaps record {VERSION}", f"rules: {write_rules(game.rules)}", start, "moves:", *moves, ""]
    )


def check_copyable(game: Game) -> None:
    """Raise a GapsError if the game's record would be too long to read back."""
    _check_length([str(step) for step in game.history])


def is_heading(line: Line) -> bool:
    return bool(_HEADING.fullmatch(line.text))


def read_records(lines: Sequence[Line], rules: Rules) -> list[Game]:
    """The records in these lines, from the first heading on. `rules` apply to one that names none."""
    headings = [index for index, line in enumerate(lines) if is_heading(line)]
    records = [(lines[first], _fields(lines[first:end])) for first, end in pairwise([*headings, len(lines)])]
    _check_length([step for _, fields in records for step in _words(fields, "moves")])
    return [_game(heading, fields, rules) for heading, fields in records]


def _fields(record: Sequence[Line]) -> _Fields:
    """Each field's lines: the rest of the line that names it, and those up to the next field."""
    heading, *lines = record
    version = _HEADING.sub(r"\1", heading.text)
    if version != str(VERSION):
        raise NotationError(
            f"line {heading.number}: this Gaps reads records of version {VERSION}, not {quoted(version)};"
            " a newer Gaps may read it"
        )
    fields: _Fields = {}
    current = None
    for line in lines:
        field = _FIELD.fullmatch(line.text)
        name = field[1].lower() if field else None
        if field and name in _FIELD_NAMES:
            if name in fields:
                raise NotationError(f"line {line.number}: the record gives its {name} twice")
            current = fields[name] = [Line(line.number, field[2])]
        elif current and not field:
            current.append(line)
        elif line.text.strip():
            raise NotationError(
                f"line {line.number}: {quoted(line.text)} is no part of a record,"
                f" whose fields are {', '.join(_FIELD_NAMES)}"
            )
    return fields


def _words(fields: _Fields, name: str) -> list[str]:
    return [word for line in fields.get(name, []) for word in line.text.replace(",", " ").split()]


def _check_length(steps: Sequence[str]) -> None:
    if len(steps) > MOST_STEPS or sum(step.lower() == REDEAL.value for step in steps) > MOST_REDEALS:
        raise NotationError(f"too long a record: the most is {MOST_STEPS} moves and {MOST_REDEALS} redeals")


def _game(heading: Line, fields: _Fields, rules: Rules) -> Game:
    if "rules" in fields:
        with located(f"line {fields['rules'][0].number}"):
            rules = parse_rules(" ".join(_words(fields, "rules")))
    game = Game(_start(heading, fields), rules)
    with located(f"record at line {heading.number}"):
        game.play_all(_words(fields, "moves"))
    return game


def _start(heading: Line, fields: _Fields) -> int | Board:
    if "deal" in fields and "table" not in fields:
        with located(f"line {fields['deal'][0].number}"):
            return parse_deal(" ".join(_words(fields, "deal")))
    tables = read_tables(fields.get("table", []))
    if len(tables) != 1 or "deal" in fields:
        raise NotationError(f"record at line {heading.number}: it needs either a deal or one table")
    return tables[0]
