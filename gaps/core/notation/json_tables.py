"""Tables in JSON: Solvitaire's `sequences`, the `board` that the command line prints, or bare lists."""

import json
import re
from collections.abc import Iterator, Sequence
from functools import partial

from gaps.core.board import Board
from gaps.core.errors import NotationError
from gaps.core.moves import ROWS
from gaps.core.notation.rows import folded, split_cells
from gaps.core.notation.stated_rules import statements_in
from gaps.core.notation.tables import Start, board_of
from gaps.core.notation.text import Line

# A list of words that closes on its own line is read as any other line of cells is.
_OPENING = re.compile(
    r"""(?m)(?:^|(?<=[}\]]))[ \t]*+(?=\{\s*["'}]|\[\s*(?:\{|\[(?!\w+[ \]]))|\[\s*(?:"|null)[^\]\n]*$)"""
)
# Numbers stay text: none is a card, and Python refuses to convert a very long one.
_DECODER = json.JSONDecoder(parse_int=str)


def find_json_tables(lines: Sequence[Line]) -> Iterator[Start]:
    """Yield the tables in each JSON value among these lines."""
    text = "\n".join(line.text for line in lines)
    end = last = number = 0
    while opening := _OPENING.search(text, end):
        first = last + text.count("\n", end, opening.end())
        try:
            value, end = _DECODER.raw_decode(text, opening.end())
        except json.JSONDecodeError as error:
            place = f"line {lines[error.lineno - 1].number}, column {error.colno}"
            raise NotationError(f"{place}: bad JSON ({error.msg})") from None
        except RecursionError:
            raise NotationError("the JSON is nested too deeply to be a table") from None
        last = first + text.count("\n", opening.end(), end)
        for table in _tables(value):
            number += 1
            yield _found(table, f"JSON table {number}", lines[first].number, lines[last].number)


def _tables(value: object) -> list[object]:
    match value:
        case [dict() | [list(), *_], *_]:
            return list(value)
    return [value]


def _found(table: object, place: str, first: int, last: int) -> Start:
    """Take a table with the rules in its other keys, each read as a line."""
    keys = table if isinstance(table, dict) else {"board": table}
    texts = (f"{key}: {json.dumps(value)}" for key, value in keys.items() if not isinstance(value, list))
    said = [each for text in texts for each in statements_in(text, place, is_printed="redeals_left" in keys)]
    return Start(place, first, last, partial(_board, keys.get("sequences", keys.get("board"))), said)


def _board(rows: object) -> Board:
    if not isinstance(rows, list):
        raise NotationError('it needs "sequences", a list of four rows')
    if len(rows) > 2 * ROWS and not isinstance(rows[0], list):
        return board_of(folded(_words(rows, 1)))
    return board_of([_words(row, number) for number, row in enumerate(rows, 1)])


def _words(row: object, number: int) -> list[str]:
    if isinstance(row, str):
        return split_cells(" ".join(row.splitlines()))
    if not isinstance(row, list):
        raise NotationError(f"row {number} is not a list of cards")
    if any(isinstance(cell, list | dict) for cell in row):
        raise NotationError(f"a cell of row {number} is nested too deeply to be a card")
    return ["" if cell is None else str(cell).strip() for cell in row]
