"""From a table's lines to its cells, without the bullets, labels, margins and remarks around them."""

import csv
import re
from collections.abc import Iterator, Sequence
from itertools import chain, pairwise, takewhile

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

_WORD = re.compile(r"""[^\s,;|"'`“”‘’„\[\]()]+""")
_EMPTY_WRAPPING = re.compile(r"""(?<![^\s\[])(""|''|“”|\[ *\]|\( *\))(?![^\s\]])""")
_LABEL = re.compile(r"\s*(?:row ?)?([a-d0-4])[:.)]?(?: *\||[,;\s])", re.IGNORECASE)
_LABELS = (ROW_NAMES, "1234", "0123")
_BULLET = re.compile(r"\s*[-–—−·](?:\s|(?=\w))")
_ROW_NAME = re.compile(r"^(?:.{0,80}:|\s*[<\[][^\W\d][^\]>]{2,30}[>\]](?!\s*[<\[]))\s")
_WRITE_THE_GAPS = "write each gap as --"


def split_cells(text: str) -> list[str]:
    """Return a line's words, with EMPTY for a spreadsheet's empty cell. A remark's cell stays whole."""
    text = _closed_up(text[:MOST_IN_A_LINE])
    delimiter = max(",;|\t", key=text.count)
    # A comma or two in a remark after a row of spaced cards do not make a spreadsheet.
    if text.count(delimiter) < ROWS - 1:
        return _words(text)
    [fields] = csv.reader([text], delimiter=delimiter, skipinitialspace=True)
    if len(fields) == 1:  # a spreadsheet that took a whole row for one cell saves it between quotes
        [fields] = csv.reader(fields, delimiter=delimiter)
    return [cell for field in fields for cell in _cells_in(field)]


def table_words(texts: Sequence[str], header: str = "") -> Rows:
    """Return the words in a table's cells, from its rows and the line of column numbers above, if any.

    Every way to split the rows and to cut off their margins is tried, and the best table wins.
    """
    if all(text.strip().startswith("|") and text.strip().endswith("|") for text in texts):
        texts = [text.strip()[1:-1] for text in texts]
    splits = _splits(texts, header)
    if all(map(_BULLET.match, texts)):
        splits += _splits([_blanked(_BULLET, text) for text in texts], header)
    top = top_rank(chain(*splits[0]))
    widths = (top, MOON.columns) if top == KING < max(map(len, splits[0])) else (top,)
    cuts = [(_faults(cut, width), cut) for rows in splits for width in widths for cut in _cuts(rows, width)]
    _, best = min(cuts, key=lambda pair: pair[0])
    if any(not faults and cut != best for faults, cut in cuts):
        raise NotationError(f"the empty cells at its edges could be gaps or margins; {_WRITE_THE_GAPS}")
    if len(best) == ROWS and all(map(is_card, chain(*best))):
        raise NotationError(f"it does not show where its gaps are; {_WRITE_THE_GAPS}")
    check_heads(best, is_ace("".join(best[0][:1])) and any(map(_may_have_blanks, texts)))
    return best


def folded(words: Sequence[str], text: str = "") -> Rows:
    """Return the rows of a table that is written as one list, on the line `text`."""
    top = top_rank(words)
    aces = [n for n, word in enumerate(words) if is_ace(word)]
    if aces[:1] == [0] and max(map(len, rows := _broken_at(aces, words))) <= top + 1:
        check_heads(rows, may_have_blanks=top < KING or _may_have_blanks(text))
    if len(words) % ROWS or len(words) < ROWS * top:
        raise NotationError(f"the list has {len(words)} cells, and a table of {top} columns has {ROWS * top}")
    return _broken_at(range(0, len(words), len(words) // ROWS), words)


def check_heads(rows: Sequence[Sequence[str]], may_have_blanks: bool = False) -> None:
    """Refuse rows that start with the four Aces, unless those are surely a Moon's or surely the gaps."""
    heads = {typed_card(row[0]) for row in rows if row and is_ace(row[0])}
    top, has_gaps = top_rank(chain(*rows)), any(is_gap(word) for row in rows for word in row[1:])
    is_doubtful = top < KING if has_gaps else may_have_blanks or {*map(len, rows)} != {top}
    if is_doubtful and len(heads) == len(rows) == ROWS:
        why = "its gaps are not shown;" if top == KING else "those need a whole pack; if the Aces are gaps,"
        raise NotationError(f"an Ace heads each row, as in the Moons, but {why} {_WRITE_THE_GAPS}")


def _splits(texts: Sequence[str], header: str) -> list[Rows]:
    """Split labelled rows into cells: as delimited, without the empty ones, and as they line up."""
    labels = "".join(label[1] for text in texts if (label := _LABEL.match(text))).lower()
    if labels in _LABELS:
        texts = [_blanked(_LABEL, text) for text in texts]
    elif "".join(sorted(labels)) in _LABELS:
        raise NotationError(f"its rows are labelled {', '.join(labels)}; put them in order")
    rows = [split_cells(text) for text in texts]
    filled = [list(filter(None, row)) for row in rows]
    if any(is_gap(word) for row in filled for word in row[1:]):
        # Beside a column of Aces, the empty cells are a Moon's gaps.
        is_a_moon = any(all(map(is_ace, column)) for column in zip(*rows, strict=False))
        return [rows] if is_a_moon or rows == filled else [rows, filled]
    return list(_by_position(list(map(_closed_up, texts)), header) if rows == filled else ()) or [rows]


def _by_position(texts: Sequence[str], header: str) -> Iterator[Rows]:
    """Yield the cells of these rows if their cards line up and their gaps are left blank."""
    columns: list[list[int]] = []
    for start, end in sorted(word.span() for text in (*texts, header) for word in _WORD.finditer(text)):
        if columns and start < columns[-1][1]:
            columns[-1][1] = max(end, columns[-1][1])
        else:
            columns.append([start, end])
    rows = [[text[start:end].strip() for start, end in columns] for text in texts]
    top, strides = top_rank(chain(*rows)), [after[1] - before[1] for before, after in pairwise(columns)]
    if len(columns) == top - 1 and max(strides) >= 2 * min(strides) >= 6:
        # A column that has only gaps has no word to show it.
        for row in rows:
            row.insert(strides.index(max(strides)) + 1, EMPTY)
    # Blanks at the rows' ends alone are also what is left when gaps are forgotten, or spaces squeezed.
    is_numbered = re.fullmatch(r"[\w :]+", header) and len(columns) == len(header.split()) >= top
    shows_a_gap = is_numbered or any(
        not word and is_card(after) for row in rows for word, after in pairwise(row)
    )
    if shows_a_gap and not any(sum(map(is_card, cell.split())) > 1 for cell in chain(*rows)):
        yield rows


def _cuts(rows: Rows, width: int) -> Iterator[Rows]:
    """Yield each stretch of this many columns that has only margins or remarks beside it."""
    lengths = sorted(map(len, rows))
    for start in range(min(max(lengths[-1] - width, 0), KING) + 1):
        end = start + width
        first, after = ([row[n] for row in rows if n < len(row)] for n in (start, end))
        # Where rows end in an empty cell too many, one that does not has had a cell left out.
        whole = [row[:-1] if EMPTY in after and row[end - 1 :] == [EMPTY] else row for row in rows]
        # A row that is too long stays so, to be named.
        usual = 0 if _holds_cells(after) else lengths[len(rows) // 2]
        yield [
            [*row[start:end], *takewhile(_is_written, row[end:] if len(row) > usual else ())] for row in whole
        ]
        if _holds_cells(first) or sum(map(is_ace, first)) > 1:
            return


def _holds_cells(column: Sequence[str]) -> bool:
    return any(column) and all(map(is_cell, column))


def _is_written(word: str) -> bool:
    return word != EMPTY and is_cell(word)


def _faults(rows: Rows, width: int) -> int:
    """Count what keeps these rows from being a table this wide."""
    words = list(chain(*rows))
    missing = ROWS * (min(width, KING) - 1) - len({word.upper() for word in words if is_card(word)})
    misfits = sum(len(row) != width or (width == MOON.columns and not is_ace(row[0])) for row in rows)
    return abs(missing) + misfits + sum(not is_cell(word) for word in words)


def _broken_at(starts: Sequence[int], words: Sequence[str]) -> Rows:
    return [list(words[start:end]) for start, end in pairwise([*starts, len(words)])]


def _may_have_blanks(text: str) -> bool:
    """Whether a line has an empty cell, or cards with only spaces between them: a chat squeezes those."""
    fields = re.split(r"[,;|\t]", _closed_up(text))
    return any(sum(map(is_card, _words(field))) > 1 for field in fields) or EMPTY in split_cells(text)[1:]


def _closed_up(text: str) -> str:
    """Make each card one word, and blank out a name before the row."""
    name = _ROW_NAME.match(text)
    is_named = name and not any(map(is_card, _words(with_cards_closed_up(name[0]))))
    return with_cards_closed_up(_blanked(_ROW_NAME, text) if is_named else text)


def _blanked(start: re.Pattern[str], text: str) -> str:
    """Put spaces in place of a line's start, so that the columns still line up."""
    return start.sub(lambda match: " " * len(match[0]), text, count=1)


def _cells_in(field: str) -> list[str]:
    """Split a spreadsheet's cell if it holds several of the table's."""
    words = _WORD.findall(field)
    return (
        _words(field) if len(words) > 1 and 2 * sum(map(is_cell, words)) > len(words) else [" ".join(words)]
    )


def _words(text: str) -> list[str]:
    return _WORD.findall(_EMPTY_WRAPPING.sub("-", text))
