"""Tables in JSON: Solvitaire's `sequences`, the `board` that the command line prints, or bare lists."""

import json
import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from gaps.core.board import Board
from gaps.core.errors import NotationError, located
from gaps.core.moves import ROWS
from gaps.core.notation.stated_rules import Statement, as_defaults, statements_in
from gaps.core.notation.table_rows import folded, split_cells
from gaps.core.notation.tables import board_of
from gaps.core.notation.text import Line

# A list of words that closes on its own line is read as any other line of cells is.
_OPENING = re.compile(r"""^[ \t]*(\{\s*["'}]|\[\s*[\[{]|\[\s*("|null)[^\]\n]*$)""", re.MULTILINE)
_SPACE = re.compile(r"\s*")


class JsonTable(NamedTuple):
    """A table that has been found, but not yet read."""

    number: int
    value: object
    lines: Sequence[Line]  # the last line of all the JSON

    @property
    def place(self) -> str:
        return f"JSON table {self.number}"

    def board(self) -> Board:
        with located(self.place):
            return board_of(_rows(self.value))

    @property
    def statements(self) -> list[Statement]:
        """The rules in its other keys, each read as a line. What `gaps show` printed gives way to flags."""
        keys = self.value if isinstance(self.value, dict) else {}
        texts = (f"{key}: {json.dumps(value)}" for key, value in keys.items() if not isinstance(value, list))
        found = [each for text in texts for each in statements_in(text, self.place)]
        return as_defaults(found) if "redeals_left" in keys else found


def split_json(lines: Sequence[Line]) -> tuple[Sequence[Line], list[JsonTable]]:
    """Return the lines above any JSON, and the tables in it."""
    text = "\n".join(line.text for line in lines)
    if not (opening := _OPENING.search(text)):
        return lines, []
    above = text.count("\n", 0, opening.start())
    # The blank lines keep the line numbers in messages true.
    values = _values("\n" * (lines[above].number - 1) + text[opening.start() :])
    tables = (table for value in values for table in _tables(value))
    return lines[:above], [JsonTable(number, table, lines[-1:]) for number, table in enumerate(tables, 1)]


def _values(text: str) -> Iterator[object]:
    """One JSON value, or several in a row."""
    # Numbers stay text: none is a card, and Python refuses to convert a very long one.
    decoder = json.JSONDecoder(parse_int=str)
    end = 0
    while (space := _SPACE.match(text, end)) and space.end() < len(text):
        try:
            value, end = decoder.raw_decode(text, space.end())
        except json.JSONDecodeError as error:
            raise NotationError(
                f"line {error.lineno}, column {error.colno}: bad JSON ({error.msg})"
            ) from None
        except RecursionError:
            raise NotationError("the JSON is nested too deeply to be a table") from None
        yield value


def _tables(value: object) -> list[object]:
    match value:
        case [dict() | [list(), *_], *_]:
            return list(value)
    return [value]


def _rows(table: object) -> list[list[str]]:
    rows = table.get("sequences", table.get("board")) if isinstance(table, dict) else table
    if not isinstance(rows, list):
        raise NotationError('it needs "sequences", a list of four rows')
    if len(rows) > 2 * ROWS and not isinstance(rows[0], list):
        return folded(_words(rows, 1))
    return [_words(row, number) for number, row in enumerate(rows, 1)]


def _words(row: object, number: int) -> list[str]:
    if isinstance(row, str):
        return split_cells(row)
    if not isinstance(row, list):
        raise NotationError(f"row {number} is not a list of cards")
    for column, cell in enumerate(row, 1):
        if isinstance(cell, list | dict):
            raise NotationError(f"row {number}, cell {column} is nested too deeply to be a card")
    return ["" if cell is None else str(cell).strip() for cell in row]
