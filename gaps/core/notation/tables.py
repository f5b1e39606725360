"""Finding the tables in typed text or a spreadsheet's export."""

import re
from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache, partial
from typing import NamedTuple

from gaps.core.board import Board
from gaps.core.errors import NotationError, quoted
from gaps.core.moves import ROW_NAMES, ROWS
from gaps.core.notation.cells import (
    CARD_WORDS,
    TableError,
    is_card,
    is_cell,
    is_gap,
    read_cells,
    top_rank,
    why_unread,
    with_cards_closed_up,
)
from gaps.core.notation.rows import check_heads, folded, split_cells, table_words
from gaps.core.notation.stated_rules import Statement
from gaps.core.notation.text import MOST_IN_A_LINE, SAVE_AS_UTF_8, UNDECODED, Line
from gaps.core.shape import FULL, LENGTHS, MOON

_SEPARATORS = bytes.maketrans(b",;|\"'", b"     ")
_LOST_SUIT = re.compile(r"\b(?:1?[0-9]|[A-Za-z]) ?\?|\? ?(?:1?[0-9]|[A-Za-z])\b")
_SHORTEST = LENGTHS.start
_FEWEST_CARDS = ROWS * (_SHORTEST - 1)
_FULL_ROW = FULL.columns - ROWS  # cards; a line with fewer may be talk about cards


class Start(NamedTuple):
    """A table or a deal number that has been found, but not yet read."""

    place: str  # for a message
    first: int  # line numbers
    last: int
    read: Callable[[], Board | int]
    statements: Sequence[Statement] = ()  # the rules that it brings with it


def find_tables(lines: Sequence[Line]) -> Iterator[Start]:
    """Yield every table in these lines. A line or two of a few cards, in no table, is talk."""
    texts = {line.number: line.text for line in lines}
    lines = [line for line in lines if line.text]
    rows = [line for n, line in enumerate(lines) if _checked_row(line) or _is_all_the_gaps(lines, n)]
    done = 0
    while done < len(rows):
        group = rows[done : done + _rows_in_first(rows[done : done + 2 * ROWS])]
        done += len(group)
        if len(group) > 2 or any(len(_card_words(line.text)) >= _FULL_ROW for line in group):
            first, last = group[0].number, group[-1].number
            read = partial(_read, [line.text for line in group], texts.get(first - 1, ""))
            yield Start(f"table at line {first}", first, last, read)


def board_of(rows: Sequence[Sequence[str]]) -> Board:
    """Return the table whose cells are these words."""
    cells = read_cells(rows)
    try:
        for name, row in zip(ROW_NAMES, cells if len(rows) == ROWS else (), strict=False):
            for column, cell in enumerate(row, 1):
                if isinstance(cell, str):
                    raise NotationError(f"{quoted(cell)} at {name}{column} {why_unread(cell)}")
        check_heads(rows)
        return Board.from_rows([[cell for cell in row if not isinstance(cell, str)] for row in cells])
    except NotationError as error:
        raise TableError(str(error), cells) from None


def is_row(text: str) -> bool:
    """Whether a line is mostly cells. A row with a slip in it must count, so that the slip can be named."""
    cards = _card_words(text)
    if not cards or ("C2" in cards and _numbers_columns(text) and all(card[0] == "C" for card in cards)):
        return False
    if len(cards) > FULL.columns // 2 or 4 * len(cards) > len(text) > 2 * _SHORTEST:
        return True
    cells = split_cells(text.replace(UNDECODED, " "))
    others = sum(not is_cell(cell) for cell in cells)
    return any(map(is_card, cells)) and (others < 2 or len(cells) - others >= max(others, _SHORTEST))


def _checked_row(line: Line) -> bool:
    """Whether a line is a row. One that is too long, or has lost its suits, is refused."""
    if len(line.text) > MOST_IN_A_LINE and _card_words(line.text):
        raise NotationError(f"line {line.number}: over {MOST_IN_A_LINE:,} characters is too long for a row")
    if "?" in line.text and len(_LOST_SUIT.findall(line.text)) >= _SHORTEST:
        raise NotationError(f"line {line.number}: the suits have turned to '?', {SAVE_AS_UTF_8}")
    return is_row(line.text)


def _read(texts: Sequence[str], above: str) -> Board:
    """Read a table from its lines and the one above, which may number its columns."""
    try:
        if len(texts) == 1 and _is_list(texts[0]):
            rows = folded(split_cells(texts[0].strip(" ")), texts[0])
        else:
            rows = table_words(texts, above if _numbers_columns(above) else "")
    except NotationError as error:
        raise TableError(str(error), read_cells(list(map(split_cells, texts)), heads_from=1)) from None
    return board_of(rows)


def _rows_in_first(rows: Sequence[Line]) -> int:
    """Count the rows of the first table: four, unless something shows that it has a row too few or many."""
    sizes = [len(_card_words(line.text)) for line in rows]
    if _is_list(rows[0].text) or (sizes[0] < _FULL_ROW and abs(sizes[0] - sizes[:2][-1]) > ROWS):
        return 1
    for n in () if _is_a_pack(rows[:ROWS]) else range(1, len(rows[:ROWS])):
        distance, is_short = rows[n].number - rows[n - 1].number, sizes[n - 1] < _FULL_ROW
        starts_another = _is_a_pack(rows[n : n + ROWS]) and (distance > 1 or is_short)
        if starts_another or _is_list(rows[n].text) or (is_short and distance > ROWS):
            return n
    has_a_fifth = len(rows) == ROWS + 1 and sizes[-1] >= _FULL_ROW and rows[-1].number == rows[-2].number + 1
    return ROWS + (has_a_fifth and not _is_list(rows[-1].text))


def _is_a_pack(rows: Sequence[Line]) -> bool:
    """Whether four rows hold the cards of one pack, each once."""
    cards = [card for line in rows for card in _card_words(line.text)]
    return len(rows) == ROWS and len(cards) == len(set(cards)) >= _FEWEST_CARDS and not len(cards) % ROWS


@lru_cache(maxsize=4 * ROWS)  # a line is looked at again for its neighbours
def _card_words(text: str) -> frozenset[str]:
    """Return the different cards in a line. The first way is quick, for a paste of thousands of tables."""
    words = text.upper().encode(errors="replace").translate(_SEPARATORS).decode().split()
    cards = CARD_WORDS.intersection(words)
    if 2 * len(cards) >= len(words):
        return cards
    return CARD_WORDS.intersection(
        re.split(rf"[\s,;|\"'`“”‘’„\[\](){UNDECODED}]+|-(?![A-D][0-9])", with_cards_closed_up(text).upper())
    )


def _is_list(text: str) -> bool:
    """Whether one line holds a whole table."""
    cards = _card_words(text)
    if len(cards) == _FEWEST_CARDS and text.count("4") >= ROWS:
        return top_rank(cards) == _SHORTEST and len(split_cells(text)) >= ROWS * _SHORTEST
    return len(cards) > MOON.columns + 1


def _is_all_the_gaps(lines: Sequence[Line], index: int) -> bool:
    """Whether a line with no card is a row, as in the shortest table, and not a ruled line."""
    text = lines[index].text
    if len(text) < _SHORTEST - 1 or "---" in text or _card_words(text):
        return False
    windows = (lines[first : first + ROWS] for first in range(max(index + 1 - ROWS, 0), index + 1))
    sizes = (sorted(len(_card_words(line.text)) for line in window) for window in windows)
    return [0, *[_SHORTEST] * (ROWS - 1)] in sizes and sum(map(is_gap, split_cells(text))) >= _SHORTEST


def _numbers_columns(text: str) -> bool:
    """Whether a line counts up from 1, as a header does."""
    numbers = re.findall("[0-9]+", text)
    return len(numbers) >= _SHORTEST and all(text == str(n) for n, text in enumerate(numbers, 1))
