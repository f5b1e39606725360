"""Tables in JSON: Solvitaire's `sequences`, or the `board` that `gaps show --json` prints."""

from __future__ import annotations

import json
import re
from collections.abc import Iterator

from gaps.core.board import Board
from gaps.core.errors import NotationError, located
from gaps.notation.tables import board_of

_OPENING = re.compile(r"""^[ \t]*(\{\s*["'}]|\[\s*[\[{])""", re.MULTILINE)
_SPACE = re.compile(r"\s*")


def lines_before_json(text: str) -> int | None:
    """How many lines stand above the JSON, or None if there is no JSON."""
    opening = _OPENING.search(text)
    return text.count("\n", 0, opening.start()) if opening else None


def read_json_tables(text: str) -> list[Board]:
    tables = [table for value in _values(text) for table in _tables(value)]
    boards = []
    for number, table in enumerate(tables, 1):
        with located(f"JSON table {number}"):
            boards.append(board_of(_rows(table)))
    return boards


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
    return value if isinstance(value, list) and value and isinstance(value[0], dict) else [value]


def _rows(table: object) -> list[list[str]]:
    rows = table.get("sequences", table.get("board")) if isinstance(table, dict) else table
    if not isinstance(rows, list):
        raise NotationError('it needs "sequences", a list of four rows')
    return [_words(row, number) for number, row in enumerate(rows, 1)]


def _words(row: object, number: int) -> list[str]:
    if isinstance(row, str):
        return row.split()
    if not isinstance(row, list):
        raise NotationError(f"row {number} is not a list of cards")
    for column, cell in enumerate(row, 1):
        if isinstance(cell, list | dict):
            raise NotationError(f"row {number}, cell {column} is nested too deeply to be a card")
    return ["" if cell is None else str(cell).strip() for cell in row]
