"""Finding the tables in typed text or a spreadsheet's export."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from gaps.core.board import Board
from gaps.core.errors import NotationError, located, quoted
from gaps.core.moves import ROW_NAMES, ROWS
from gaps.core.notation.draft import Draft, TableError
from gaps.core.notation.table_cells import (
    CARD_WORDS,
    is_card,
    is_gap,
    read_cells,
    top_rank,
    why_unread,
    with_cards_closed_up,
)
from gaps.core.notation.table_rows import folded, split_cells, table_words
from gaps.core.notation.text import MOST_IN_A_LINE, UNDECODED, Line, check_line
from gaps.core.shape import FULL, LENGTHS, MOON

_SEPARATORS = bytes.maketrans(b",;|\"'", b"     ")
_SENTENCE = re.compile(r"\s*(?!gap|row|null|none)[a-z]{3}", re.IGNORECASE)
_NUMBER = re.compile("[0-9]+")
_COLUMN_NUMBERS = [str(number) for number in range(1, MOON.columns + 1)]
_SHORTEST = LENGTHS.start
_FEWEST_CARDS = ROWS * (_SHORTEST - 1)


class WrittenTable(NamedTuple):
    """A table that has been found, but not yet read."""

    lines: Sequence[Line]
    above: str = ""  # the line above it, which may number its columns

    @property
    def place(self) -> str:
        return f"table at line {self.lines[0].number}"

    def board(self) -> Board:
        texts = [line.text for line in self.lines]
        with located(self.place):
            try:
                if len(texts) == 1 and _is_list(texts[0], _card_words(texts[0])):
                    rows = folded(split_cells(texts[0].strip(" ")))
                else:
                    rows = table_words(texts, self.above if _numbers_columns(self.above) else "")
            except NotationError as error:
                raise TableError(str(error), Draft.of(read_cells(list(map(split_cells, texts))))) from None
            return board_of(rows)


def find_tables(lines: Sequence[Line]) -> list[WrittenTable]:
    """Every table in these lines. Titles, column numbers, ruled lines and blank lines are passed over."""
    texts = {line.number: line.text for line in lines}
    return [WrittenTable(rows, texts.get(rows[0].number - 1, "")) for rows in _tables(lines)]


def board_of(rows: Sequence[Sequence[str]]) -> Board:
    """The table whose cells are these words."""
    cells = read_cells(rows)
    try:
        if len(rows) == ROWS:
            for name, row in zip(ROW_NAMES, cells, strict=True):
                for column, cell in enumerate(row, 1):
                    if isinstance(cell, str):
                        raise NotationError(f"{quoted(cell)} at {name}{column} {why_unread(cell)}")
        return Board.from_rows([[cell for cell in row if not isinstance(cell, str)] for row in cells])
    except NotationError as error:
        raise TableError(str(error), Draft.of(cells)) from None


def _tables(lines: Sequence[Line]) -> Iterator[list[Line]]:
    """The rows in fours. Where they do not come out in fours, the group that is most likely at fault."""
    blocks: list[list[Line]] = [[]]  # rows that no blank line parts, since the last title
    count = 0
    title = None
    for index, line in enumerate(lines):
        if len(line.text) > MOST_IN_A_LINE:
            check_line(line.text, f"line {line.number}")
        cards = _card_words(line.text)
        if count % ROWS == 0 and _is_list(line.text, cards):
            yield from _in_fours(blocks)
            yield [line]
            blocks = [[]]
        elif _is_row(line.text, cards) or _is_all_the_gaps(line.text, lines, index - count % ROWS):
            if title and count % ROWS:
                if blocks[-1]:
                    raise NotationError(f"line {title.number}: {quoted(title.text)} is not a row of cards")
                break
            blocks[-1].append(line)
            count += 1
            title = None
        elif any(map(str.isalnum, line.text)):
            title = title or line
        elif blocks[-1]:
            blocks.append([])
    yield from _in_fours(blocks)


def _in_fours(blocks: list[list[Line]]) -> list[list[Line]]:
    rows = [line for block in blocks for line in block]
    if len(rows) % ROWS == 0:
        return [rows[first : first + ROWS] for first in range(0, len(rows), ROWS)]
    if any(len(block) == ROWS for block in blocks):
        return [next(block for block in blocks if len(block) % ROWS)]
    return [rows]


@lru_cache(maxsize=2 * ROWS)  # a line is looked at again for its neighbours
def _card_words(text: str) -> frozenset[str]:
    """The different cards in a line. The first way is quick, for a paste of thousands of tables."""
    words = text.upper().encode(errors="replace").translate(_SEPARATORS).decode().split()
    cards = CARD_WORDS.intersection(words)
    if 2 * len(cards) >= len(words):
        return cards
    return CARD_WORDS.intersection(
        re.split(rf"[\s,;|\"'`“”‘’„\[\](){UNDECODED}-]+", with_cards_closed_up(text).upper())
    )


def _is_list(text: str, cards: frozenset[str]) -> bool:
    """Whether one line holds a whole table."""
    if len(cards) == _FEWEST_CARDS and text.count("4") >= ROWS:
        return top_rank(cards) == _SHORTEST and len(split_cells(text)) == ROWS * _SHORTEST
    return len(cards) > MOON.columns + 1


def _is_row(text: str, cards: frozenset[str]) -> bool:
    """A row with a slip in it must still be taken for a row, so that the slip can be named."""
    if not cards or ("C2" in cards and _numbers_columns(text) and all(card[0] == "C" for card in cards)):
        return False
    if len(cards) > FULL.columns // 2 or 4 * len(cards) > len(text) > 2 * _SHORTEST:
        return True
    cells = split_cells(text.replace(UNDECODED, " "))
    words = list(filter(None, cells))
    written = sum(is_card(word) or is_gap(word) for word in words)
    if sum(map(is_card, words)) > 1:
        return 2 * written > len(words)
    # The one card of a short row, whose other cells are gaps.
    return (
        any(map(is_card, words))
        and 2 * (written + ROWS - 1) > len(cells) >= _SHORTEST
        and len(words) - written < 2
    )


def _is_all_the_gaps(text: str, lines: Sequence[Line], first: int) -> bool:
    """The shortest table may have a row with no card, which elsewhere would be a ruled line."""
    if not text or "---" in text or _SENTENCE.match(text):
        return False
    rows = [_card_words(line.text) for line in lines[first : first + ROWS]]
    return (
        sorted(map(len, rows)) == [0, *[_SHORTEST] * (ROWS - 1)]
        and top_rank(frozenset().union(*rows)) == _SHORTEST
        and sum(map(is_gap, split_cells(text))) >= _SHORTEST
    )


def _numbers_columns(text: str) -> bool:
    numbers = _NUMBER.findall(text)
    return len(numbers) >= _SHORTEST and numbers == _COLUMN_NUMBERS[: len(numbers)]
