"""The one way in for games from outside: a paste, a dropped file or a FILE on the command line."""

from __future__ import annotations

import json
import re
import unicodedata
from collections.abc import Sequence
from dataclasses import replace
from itertools import takewhile
from pathlib import Path
from typing import NamedTuple

from gaps.core.board import Board
from gaps.core.deals import parse_deal
from gaps.core.errors import GapsError, NotationError, located, printable, quoted
from gaps.core.game import Game
from gaps.core.rules import Rules
from gaps.notation.json_tables import lines_before_json, read_json_tables
from gaps.notation.record import VERSION, is_heading, read_records
from gaps.notation.tables import Line, read_tables

MOST_BYTES = 1_000_000
MOST_LINES = 50_000

# Emoji selectors, zero-width and direction marks, byte-order marks and the end mark of DOS files.
_INVISIBLE = re.compile("[\ufe0e\ufe0f\u200b-\u200f\u202a-\u202e\u2060\ufeff\x1a]")
# On its own, `Deal #617` is a deal number, not a comment.
_NUMBER_SIGN = re.compile(r"\A\s*(?:(?:deal|game) ?)?#(?=[0-9]+\s*\Z)", re.IGNORECASE)
_COMMENT = re.compile(r"#.*|^\s*(```|//).*")
_DEAL = re.compile(r"(?:(?:deal|game)\b[ :]*)?\"?([-+]?[0-9][0-9., ]*)\"?", re.IGNORECASE)
_MOVES = re.compile(r"\s*(moves:\s*)?\w\w-[a-d][0-9]", re.IGNORECASE)


class Opening(NamedTuple):
    first: Game
    others: int  # how many more the text holds


def read_first(data: str | bytes, rules: Rules) -> Opening:
    first, *others = read_games(data, rules)
    return Opening(first, len(others))


def read_first_in_file(path: str | Path, rules: Rules) -> Opening:
    first, *others = read_file(path, rules)
    return Opening(first, len(others))


def read_games(data: str | bytes, rules: Rules) -> list[Game]:
    """The games in records, tables, JSON tables or a deal number. `rules` apply where the text names none."""
    lines = _lines(_text(data))
    written = [line for line in lines if line.text.strip()]
    if not written:
        raise NotationError("there is nothing to read: expected a record, a table or a deal number")
    if len(written) == 1 and (number := _DEAL.fullmatch(written[0].text.strip())):
        return [Game(parse_deal(number[1]), rules)]
    before_records = list(takewhile(lambda line: not is_heading(line), lines))
    # A table lies as it was typed; twos first is a way of dealing.
    table_rules = replace(rules, twos_first=False)
    games = [Game(board, table_rules) for board in _boards(before_records)] + read_records(lines, rules)
    if not games:
        first = written[0]
        raise NotationError(
            f"line {first.number}: {quoted(first.text.strip())} is not a record, a table or a deal number"
        )
    return games


def read_file(path: str | Path, rules: Rules) -> list[Game]:
    with located(printable(str(path))):
        try:
            with Path(path).open("rb") as file:
                data = file.read(MOST_BYTES + 1)
        except OSError as error:
            raise GapsError(f"cannot be read ({error.strerror})") from None
        except ValueError:
            raise GapsError("no file can have that name") from None
        return read_games(data, rules)


def _text(data: str | bytes) -> str:
    if len(data.encode(errors="replace") if isinstance(data, str) else data) > MOST_BYTES:
        raise GapsError("the input is over 1 MB, too large to be a game")
    # A byte of some other encoding is harmless in a title, and is reported if it stands in a cell.
    text = data if isinstance(data, str) else data.decode(json.detect_encoding(data), errors="replace")
    if "\0" in text.rstrip("\0"):
        raise NotationError("this is not text; save a spreadsheet as CSV, or type the table in")
    # Full-width letters and odd spaces become plain ones. Normalising the whole text could take minutes.
    plain = {ord(char): form for char in set(text) if (form := unicodedata.normalize("NFKC", char)).isascii()}
    return _INVISIBLE.sub("", text.rstrip("\0")).translate(plain)


def _lines(text: str) -> list[Line]:
    lines = _NUMBER_SIGN.sub("", text).splitlines()
    if len(lines) > MOST_LINES:
        raise GapsError(f"the input has over {MOST_LINES:,} lines; split it into smaller files")
    return [Line(number, _COMMENT.sub("", line)) for number, line in enumerate(lines, 1)]


def _boards(lines: Sequence[Line]) -> list[Board]:
    texts = [line.text for line in lines]
    above = lines_before_json("\n".join(texts))
    if above is not None:
        # The blank lines keep the line numbers in messages true.
        return _boards(lines[:above]) + read_json_tables("\n" * above + "\n".join(texts[above:]))
    for line in lines:
        # Passing over them as a title would open the game at the wrong point.
        if _MOVES.match(line.text):
            raise NotationError(
                f"line {line.number}: moves belong in a record, which starts 'Gaps record {VERSION}'"
            )
    return read_tables(lines)
