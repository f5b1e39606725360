"""From a paste or a file's bytes to plain lines."""

from __future__ import annotations

import csv
import json
import re
import unicodedata
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from typing import NamedTuple

from gaps.core.errors import GapsError, NotationError
from gaps.core.notation.draft import TableError

MOST_BYTES = 1_000_000
MOST_LINES = 50_000
MOST_IN_A_LINE = 2_000  # characters, where cards or rules are looked for
UNDECODED = "\ufffd"

# Emoji selectors, zero-width and direction marks, byte-order marks, DOS's end mark and a terminal's colours.
_INVISIBLE = re.compile("[\ufe0e\ufe0f\u200b-\u200f\u202a-\u202e\u2060\ufeff\x1a]|\x1b\\[[0-9;]*m")
# A mail's quoting and a list's bullet. A dash before a card may be a gap, so it is left to the table.
_MARGIN = re.compile(r"[ >]*(?:[>*+•◦▪‣]|[-–](?= (?:[A-Za-z]{4}|\w\w-\w)))[ \t]?")
_COMMENT = re.compile(r'\s*(?=```\w*+\s*+$|//)|(?:"[^"]*+"|[^#])*+')
_OPEN_CELL = re.compile(r'(^|[,;\t])"')
_MOST_LINES_IN_A_ROW = 20
_LOST_SUIT = re.compile(r"\b(?:1?[0-9]|[A-Za-z]) ?\?|\? ?(?:1?[0-9]|[A-Za-z])\b")
_SAVE_AS_UTF_8 = "as when a file is saved as Windows-1252 (ANSI); save it as UTF-8"


class Line(NamedTuple):
    number: int
    text: str
    comment: str = ""

    @property
    def with_number_sign(self) -> str:
        """The text where a number is expected, so that the sign in `Deal #617` starts no comment."""
        if any(map(str.isdigit, self.text)) or not re.match("# *(ms)?[0-9]", self.comment):
            return self.text
        return f"{self.text}#{self.comment.split('#')[1]}"


def lines_of(data: str | bytes) -> list[Line]:
    texts = _text(data).splitlines()
    if len(texts) > MOST_LINES:
        raise GapsError(f"the input has over {MOST_LINES:,} lines; split it into smaller files")
    return [_line(number, text) for number, text in _with_whole_cells(texts)]


def check_line(text: str, place: str) -> None:
    if len(text) > MOST_IN_A_LINE:
        raise NotationError(f"{place}: over {MOST_IN_A_LINE:,} characters is too long for a row or a title")


@contextmanager
def naming_the_encoding(lines: Sequence[Line]) -> Iterator[None]:
    """A byte of another encoding is harmless in a title, and otherwise the likely cause of any fault."""
    try:
        yield
    except NotationError as error:
        spoiled = next((line for line in lines if UNDECODED in line.text), None)
        if spoiled and (UNDECODED in str(error) or not isinstance(error, TableError)):
            raise NotationError(f"line {spoiled.number}: this is not UTF-8, {_SAVE_AS_UTF_8}") from None
        raise


def _text(data: str | bytes) -> str:
    if len(data.encode(errors="replace") if isinstance(data, str) else data) > MOST_BYTES:
        raise GapsError("the input is over 1 MB, too large to be a game")
    text = data if isinstance(data, str) else data.decode(json.detect_encoding(data), errors="replace")
    if "\0" in text.rstrip("\0"):
        raise NotationError("this is not text; save a spreadsheet as CSV, or type the table in")
    text = _INVISIBLE.sub("", text.rstrip("\0"))
    # Full-width letters and odd spaces become plain ones. Normalising the whole text could take minutes.
    forms = {ord(char): unicodedata.normalize("NFKC", char) for char in set(text) if not char.isascii()}
    plain = {code: form for code, form in forms.items() if form.isascii()}
    return text.translate(plain) if plain else text


def _with_whole_cells(texts: Sequence[str]) -> Iterator[tuple[int, str]]:
    """The numbered lines. A spreadsheet's remark may run over several, and its row is still one."""
    done = 0
    while done < len(texts):
        text, taken = texts[done], 1
        if '"' in text and text.count('"') % 2 and _OPEN_CELL.search(text):
            row = texts[done : done + _MOST_LINES_IN_A_ROW]
            cells = csv.reader(row, delimiter=max(",;\t", key="".join(row).count), strict=True)
            with suppress(csv.Error):
                if len(next(cells)) > 1:
                    taken = cells.line_num
                    text = " ".join(row[:taken])
        yield done + 1, text
        done += taken


def _line(number: int, text: str) -> Line:
    if margin := _MARGIN.match(text):
        text = " " * margin.end() + text[margin.end() :]
    end = len(text)
    if ("#" in text or "/" in text or "`" in text) and (before := _COMMENT.match(text)):
        end = before.end()
    if "?" in text and len(_LOST_SUIT.findall(text, 0, end)) > 2:
        raise NotationError(f"line {number}: the suits have turned to '?', {_SAVE_AS_UTF_8}")
    return Line(number, text[:end].replace("`", " "), text[end:])
