"""From a paste or a file's bytes to plain lines, each without its margin, its sender and its comment."""

import json
import re
import unicodedata
from typing import NamedTuple

from gaps.core.errors import GapsError, NotationError

MOST_BYTES = 1_000_000
MOST_LINES = 50_000
MOST_IN_A_LINE = 2_000  # characters, where cards or rules are looked for
UNDECODED = "\ufffd"
SAVE_AS_UTF_8 = "as when a file is saved as Windows-1252 (ANSI); save it as UTF-8"

# Emoji selectors, zero-width and direction marks, byte-order marks, DOS's end mark and a terminal's colours.
_INVISIBLE = re.compile("[\ufe0e\ufe0f\u200b-\u200f\u202a-\u202e\u2060\ufeff\x1a]|\x1b\\[[0-9;]*m")
_LINE = re.compile(
    r"""
    # A mail's quoting and a list's bullet. A dash before a card may be a gap, so it is left to the table.
    (?P<margin> [ >]* (?: [>*+•◦▪‣] | [-–] (?=[ ](?:[A-Za-z]{4}|\w\w-\w)) ) [ \t]? )?
    # A chat's time and name. After a bare time, a field's name is no sender's.
    (?: \s{0,9} [\[(]? [0-9/.,\- ]{0,20} [0-9]:[0-9]{2} (?::[0-9]{2})? (?:[ ]?[AaPp][Mm]\b)?
        (?: ,[ ][0-9/.\-]{6,10} )? [\])]? [ \-–]*+
        (?! (?i: rules | redeals | direction | deal | table | moves | run | steps ) [ ]*: )
        (?P<sender> [^:>]{1,60}? ) [:>] (?:[ ]|$) )?
    # Up to a comment, or the language that a code fence names.
    (?P<text> \s* (?=```\w*+\s*+$|//) | (?:"[^"]*+"|[^#])*+ )
    """,
    re.VERBOSE,
)
# A spreadsheet's row, in which a remark between quotes may run over several lines.
_CELL = r'(?:"(?:[^"]|""){0,2000}+"|[^"\n,;\t]*+)'
_QUOTED_ROW = re.compile(rf'(?m)^(?=.*")(?:{_CELL}[,;\t])++{_CELL}$')


class Line(NamedTuple):
    """A line of the input. Spaces stand in for what was taken off its start, so that columns line up."""

    number: int
    text: str
    comment: str = ""
    sender: str = ""  # if a chat's time and name began it
    depth: int = 0  # how many times a mail has quoted it

    @property
    def is_blank(self) -> bool:
        """Whether it has no letter or digit, as an empty line, a ruled one or a spreadsheet's empty row."""
        return not any(map(str.isalnum, self.text)) and self.text.strip() != "--"  # that starts a signature

    @property
    def with_number_sign(self) -> str:
        """The text where a number is expected, so that the sign in `Deal #617` starts no comment."""
        if any(map(str.isdigit, self.text)) or not re.match("# *(ms)?[0-9]", self.comment):
            return self.text
        return f"{self.text}#{self.comment.split('#')[1]}"


def lines_of(data: str | bytes) -> list[Line]:
    """Split the input into lines, or refuse it if it is too large or is not text."""
    if len(data.encode(errors="replace") if isinstance(data, str) else data) > MOST_BYTES:
        raise GapsError("the input is over 1 MB, too large to be a game")
    text = data if isinstance(data, str) else data.decode(json.detect_encoding(data), errors="replace")
    if "\0" in text.rstrip("\0"):
        raise NotationError("this is not text; save a spreadsheet as CSV, or type the table in")
    text = "\n".join(_plain(text.rstrip("\0")).splitlines())
    if text.count("\n") >= MOST_LINES:
        raise GapsError(f"the input has over {MOST_LINES:,} lines; split it into smaller files")
    # Each row goes on one line, and empty ones after it keep the numbers true.
    text = _QUOTED_ROW.sub(lambda row: row[0].replace("\n", " ") + "\n" * row[0].count("\n"), text)
    return [_line(number, each) for number, each in enumerate(text.split("\n"), 1)]


def _plain(text: str) -> str:
    """Drop what is invisible, and make full-width letters and odd spaces plain ones."""
    # Normalising the whole text at once could take minutes.
    forms = {ord(char): unicodedata.normalize("NFKC", char) for char in set(text) if not char.isascii()}
    return _INVISIBLE.sub("", text).translate({code: form for code, form in forms.items() if form.isascii()})


def _line(number: int, text: str) -> Line:
    parts = _LINE.match(text)
    assert parts  # each part may be empty
    return Line(
        number,
        " " * parts.start("text") + parts["text"].replace("`", " "),
        comment=text[parts.end() :],
        sender=parts["sender"] or "",
        depth=(parts["margin"] or "").count(">"),
    )
