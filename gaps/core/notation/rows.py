"""From a table's lines to its cells, without the bullets, labels, margins and remarks around them."""

import csv
import re
from collections.abc import Sequence
from itertools import chain, pairwise

from gaps.core.cards import KING
from gaps.core.errors import NotationError
from gaps.core.moves import ROW_NAMES, ROWS
from gaps.core.notation.cells import (
    EMPTY,
    is_ace,
    is_card,
    is_cell,
    is_gap,
    top_rank,
    typed_card,
    with_cards_closed_up,
)
from gaps.core.notation.text import MOST_IN_A_LINE
from gaps.core.shape import MOON

Rows = list[list[str]]

_DELIMITERS = ",;|\t"
_WORD = re.compile(r"""[^\s,;|"'`“”‘’„\[\]()]+""")
_EMPTY_WRAPPING = re.compile(r"""(?<![^\s\[])(""|''|“”|\[ *\]|\( *\))(?![^\s\]])""")
_LABEL = re.compile(r"\s*(?:row ?)?([a-d0-4])[:.)]?(?: *\||[,;\s])", re.IGNORECASE)
_LABELS = (ROW_NAMES, "1234", "0123")
_BULLET = re.compile(r"\s*[-–—−·](?:\s|(?=\w))")
_ROW_NAME = re.compile(r".{0,80}:\s")
_WRITE_THE_GAPS = "write each gap as --"


def split_cells(text: str) -> list[str]:
    """A line's words, with EMPTY for a spreadsheet's empty cell. A cell that holds a remark stays whole."""
    fields = _fields(_closed_up(text))
    if len(fields) == 1:
        return _words(fields[0])
    cells: list[str] = []
    for field in fields:
        words = _WORD.findall(field)
        is_remark = len(words) > 1 and 2 * sum(map(is_cell, words)) <= len(words)
        cells += [" ".join(words)] if is_remark else _words(field) if len(words) > 1 else words or [EMPTY]
    return cells


def table_words(texts: Sequence[str], header: str = "") -> Rows:
    """The words in a table's cells, from its rows and the line of column numbers above them, if any."""
    if all(text.strip().startswith("|") and text.strip().endswith("|") for text in texts):
        texts = [text.strip()[1:-1] for text in texts]
    texts = _without_labels(texts)
    if all(map(_BULLET.match, texts)):
        rows = _trimmed(_split(_without_labels([_blanked(_BULLET, text) for text in texts]), header))
        # With no other gap in the table, the dashes are its gaps.
        if any(is_gap(word) and any(row[n:]) for row in rows for n, word in enumerate(row)):
            return _without_padding(rows)
    rows = _without_padding(_trimmed(_split(texts, header)))
    check_heads(rows, any(map(_has_blanks, texts)))
    return rows


def folded(words: Sequence[str], text: str = "") -> Rows:
    """Return the rows of a table that is written as one list, on the line `text`."""
    width = _width([list(words)])
    aces = [n for n, word in enumerate(words) if is_ace(word)]
    if aces[:1] == [0] and max(map(len, rows := _cut(words, aces))) <= width + 1:
        check_heads(rows, has_blanks=width < KING or _has_blanks(text))
    if len(words) % ROWS or len(words) < ROWS * width:
        raise NotationError(
            f"the list has {len(words)} cells, and a table of {width} columns has {ROWS * width}"
        )
    return _cut(words, range(0, len(words), len(words) // ROWS))


def check_heads(rows: Sequence[Sequence[str]], has_blanks: bool = False) -> None:
    """Refuse rows that start with the four Aces, unless those are surely a Moon's or surely the gaps."""
    heads = {typed_card(row[0]) for row in rows if row and is_ace(row[0])}
    top, has_gaps = top_rank(chain(*rows)), any(is_gap(word) for row in rows for word in row[1:])
    if len(heads) == len(rows) == ROWS and (
        top < KING if has_gaps else has_blanks or {*map(len, rows)} != {top}
    ):
        why = (
            "its gaps are not shown;" if top == KING else "those need a whole pack; if the Aces are the gaps,"
        )
        raise NotationError(f"an Ace heads each row, as in the Moons, but {why} {_WRITE_THE_GAPS}")


def _cut(words: Sequence[str], starts: Sequence[int]) -> Rows:
    return [list(words[start:end]) for start, end in pairwise([*starts, len(words)])]


def _has_blanks(text: str) -> bool:
    """Whether a line has room for a card between two of its words, or an empty cell."""
    spaces = [len(space) for space in re.findall(r"(?<=\S) +(?=\S)", text)] or [0]
    return max(spaces) - min(spaces) > 1 or any(
        not word and after for word, after in pairwise(split_cells(text)[1:])
    )


def _closed_up(text: str) -> str:
    name = _ROW_NAME.match(text)
    if name and not any(map(is_card, _WORD.findall(with_cards_closed_up(name[0])))):
        text = _blanked(_ROW_NAME, text)
    return with_cards_closed_up(text)


def _blanked(start: re.Pattern[str], text: str) -> str:
    """Spaces take its place, so that the columns still line up."""
    return start.sub(lambda match: " " * len(match[0]), text, count=1)


def _fields(text: str) -> list[str]:
    delimiter = max(_DELIMITERS, key=text.count)
    # A comma or two in a remark after a row of spaced cards do not make a spreadsheet.
    if text.count(delimiter) < ROWS - 1:
        return [text]
    [fields] = csv.reader([text[:MOST_IN_A_LINE]], delimiter=delimiter, skipinitialspace=True)
    # A spreadsheet that took a whole row for one cell saves it between quotes.
    return next(csv.reader(fields, delimiter=delimiter)) if len(fields) == 1 else fields


def _words(text: str) -> list[str]:
    return _WORD.findall(_EMPTY_WRAPPING.sub("-", text))


def _without_labels(texts: Sequence[str]) -> Sequence[str]:
    labels = "".join(label[1] for text in texts if (label := _LABEL.match(text))).lower()
    if labels in _LABELS:
        return [_blanked(_LABEL, text) for text in texts]
    if "".join(sorted(labels)) in _LABELS:
        raise NotationError(f"its rows are labelled {', '.join(labels)}; put them in order")
    return texts


def _split(texts: Sequence[str], header: str) -> Rows:
    rows = [split_cells(text) for text in texts]
    if any(is_gap(word) for row in rows for word in row[1:]):
        return rows
    return _by_position(list(map(_closed_up, texts)), header) or rows


def _by_position(texts: Sequence[str], header: str) -> Rows | None:
    """The cells of rows whose cards line up and whose gaps are left blank."""
    words = sorted(
        (*word.span(), n) for n, text in enumerate([*texts, header]) for word in _WORD.finditer(text)
    )
    columns: list[tuple[int, int]] = []
    for start, end, _ in words:
        if columns and start < columns[-1][1]:
            columns[-1] = (columns[-1][0], max(end, columns[-1][1]))
        else:
            columns.append((start, end))
    rows = [[text[start:end].strip() for start, end in columns] for text in texts]
    # Cards that do not line up share a column.
    if any(sum(map(is_card, cell.split())) > 1 for row in rows for cell in row) or len(columns) < ROWS - 1:
        return None
    strides = [after[1] - before[1] for before, after in pairwise(columns)]
    if len(columns) == _width(rows) - 1 and max(strides) >= 2 * min(strides) >= 6:
        for row in rows:
            row.insert(strides.index(max(strides)) + 1, EMPTY)
    # Blanks at the rows' ends alone are also what is left when gaps are forgotten, or spaces squeezed.
    shows_a_gap = any(not word and is_card(after) for row in rows for word, after in pairwise(row))
    return rows if shows_a_gap or (header and len(columns) == _width(rows)) else None


def _width(rows: Rows) -> int:
    top = top_rank(chain(*rows))
    heads = sum(is_ace(next(filter(None, row), EMPTY)) for row in rows)
    return MOON.columns if top == KING and heads >= ROWS - 1 and max(map(len, rows)) > top else top


def _trimmed(rows: Rows) -> Rows:
    """Without the columns of remarks on either side."""
    top, longest = top_rank(chain(*rows)), max(map(len, rows))

    def holds_remarks(column: int, rest: Rows, dropped: Rows) -> bool:
        remarks = any(not is_cell(row[column]) for row in rows if column < len(row))
        return remarks and {*filter(is_card, chain(*dropped))} <= {*chain(*rest)}

    for first in range(min(longest - top, KING), 0, -1):
        if holds_remarks(first - 1, rest := [row[first:] for row in rows], [row[:first] for row in rows]):
            rows = rest
            break
    for end in range(top, min(longest, 3 * KING)):
        if holds_remarks(end, rest := [row[:end] for row in rows], [row[end:] for row in rows]):
            # Where rows with no remark have an empty cell for it, a shorter one has a cell left out.
            padded = any(row[end:] == [EMPTY] for row in rows)
            return [row[:-1] if padded and len(row) == end and not row[-1] else row[:end] for row in rows]
    return rows


def _without_padding(rows: Rows) -> Rows:
    """Tell the empty cells that are gaps from those that only pad or align the table."""
    width = _width(rows)

    def full_rows(rows: Rows) -> int:
        return sum(len(row) == width for row in rows)

    filled = [[word for word in row if word != EMPTY] for row in rows]
    used = [column for row in rows for column, word in enumerate(row) if word != EMPTY]
    if used and full_rows(filled) < ROWS and len({len(row) for row in rows}) == 1:
        starts = range(max(max(used) + 1 - width, 0), min(min(used), len(rows[0]) - width) + 1)
        # Aces that head the rows are the Moons' if an empty column follows, and gaps if that is a margin.
        if len(starts) > 1 or (starts and width == MOON.columns and max(used) - min(used) < KING):
            raise NotationError(f"the empty cells at its edges could be gaps or margins; {_WRITE_THE_GAPS}")
        if starts:
            return [row[starts[0] : starts[0] + width] for row in rows]
    if any(is_gap(word) for row in filled for word in row):
        return max(rows, filled, key=full_rows)
    if rows == filled and all(map(is_card, chain(*rows))) and len(rows) == ROWS:
        raise NotationError(f"it does not show where its gaps are; {_WRITE_THE_GAPS}")
    return rows
