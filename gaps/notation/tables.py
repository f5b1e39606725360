"""Finding the tables in typed text or a spreadsheet's export."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from gaps.core.board import Board
from gaps.core.errors import NotationError, located, quoted
from gaps.core.moves import ROW_NAMES, ROWS
from gaps.core.shape import FULL
from gaps.notation.draft import Draft, TableError
from gaps.notation.table_cells import EMPTY, is_card, is_gap, read_cell, split_cells

_ROW_LABELS = (ROW_NAMES, "1234", "0123")
_ROW_LABEL = re.compile(r"(?:row)?([a-d0-4])[:.]?", re.IGNORECASE)
_COLUMN_NUMBERS = [str(number) for number in range(1, FULL.columns + 1)]


class Line(NamedTuple):
    number: int
    text: str


def read_tables(lines: Sequence[Line]) -> list[Board]:
    """Every table in these lines. Titles, column numbers, ruled lines and blank lines are passed over."""
    boards = []
    for rows in _tables(lines):
        with located(f"table at line {rows[0].number}"):
            boards.append(board_of(_cells(rows)))
    return boards


def board_of(rows: Sequence[Sequence[str]]) -> Board:
    """The table whose cells are these words."""
    try:
        return _board_of(rows)
    except NotationError as error:
        cells = [[read_cell(w, "") if is_card(w) or is_gap(w) else w for w in row] for row in rows]
        raise TableError(str(error), Draft.of(cells)) from None


def _board_of(rows: Sequence[Sequence[str]]) -> Board:
    if len(rows) != ROWS:
        raise NotationError(f"a table has {ROWS} rows, and this has {len(rows)}")
    return Board.from_rows(
        [
            [read_cell(word, f"{name}{column}") for column, word in enumerate(row, 1)]
            for name, row in zip(ROW_NAMES, rows, strict=True)
        ]
    )


def _tables(lines: Sequence[Line]) -> Iterator[list[Line]]:
    """The rows in fours. Where they do not come out in fours, the group that is most likely at fault."""
    blocks: list[list[Line]] = [[]]  # rows that no blank line parts, since the last title
    count = 0
    title = None
    for line in lines:
        if not any(map(str.isalnum, line.text)):
            if blocks[-1]:
                blocks.append([])
        elif not _is_row(line.text):
            title = title or line
        else:
            if title and count % ROWS:
                if blocks[-1]:
                    raise NotationError(f"line {title.number}: {quoted(title.text)} is not a row of cards")
                break
            blocks[-1].append(line)
            count += 1
            title = None
    rows = [line for block in blocks for line in block]
    if count % ROWS == 0:
        yield from (rows[first : first + ROWS] for first in range(0, count, ROWS))
    elif any(len(block) == ROWS for block in blocks):
        yield next(block for block in blocks if len(block) % ROWS)
    else:
        yield rows


def _is_row(text: str) -> bool:
    """A row with a slip in it must still be taken for a row, so that the slip can be named."""
    if re.findall(r"\d+", text) == _COLUMN_NUMBERS:
        return False
    words = [word for word in split_cells(text) if word != EMPTY]
    cards = sum(map(is_card, words))
    return cards > FULL.columns // 2 or (cards > 1 and 2 * (cards + sum(map(is_gap, words))) > len(words))


def _cells(lines: Sequence[Line]) -> list[list[str]]:
    texts = [line.text for line in lines]
    if all(text.strip().startswith("|") and text.strip().endswith("|") for text in texts):
        texts = [text.strip()[1:-1] for text in texts]
    return _without_padding(_without_labels([split_cells(text) for text in texts]))


def _without_labels(rows: list[list[str]]) -> list[list[str]]:
    rows = [row[1:] if row[0].lower() == "row" else row for row in rows]
    labels = "".join(label[1] for row in rows if (label := _ROW_LABEL.fullmatch(row[0])))
    return [row[1:] for row in rows] if labels.lower() in _ROW_LABELS else rows


def _without_padding(rows: list[list[str]]) -> list[list[str]]:
    """Tell the empty cells that are gaps from those that only pad or align the table."""
    filled = [[word for word in row if word != EMPTY] for row in rows]
    if _full_rows(filled) < ROWS and len({len(row) for row in rows}) == 1:
        used = [column for row in rows for column, word in enumerate(row) if word != EMPTY]
        starts = range(max(max(used) + 1 - FULL.columns, 0), min(min(used), len(rows[0]) - FULL.columns) + 1)
        if len(starts) > 1:
            raise NotationError("the empty cells at its edges could be gaps or margins; write each gap as --")
        if starts:
            return [row[starts[0] : starts[0] + FULL.columns] for row in rows]
    gaps_are_written = any(is_gap(word) for row in filled for word in row)
    return max(rows, filled, key=_full_rows) if gaps_are_written else rows


def _full_rows(rows: list[list[str]]) -> int:
    return sum(len(row) == FULL.columns for row in rows)
