"""What a text holds, and which rules it states for each, found without reading a card or playing a move."""

import re
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import pairwise

from gaps.core.deals import is_deal_number, parse_deal
from gaps.core.errors import NotationError, quoted
from gaps.core.notation.json_tables import find_json_tables
from gaps.core.notation.message import MOVE, Section, split_message
from gaps.core.notation.stated_rules import (
    PRINTED,
    Statement,
    Weight,
    split_rule_words,
    statements_in,
    unless_restated,
)
from gaps.core.notation.tables import Start, find_tables
from gaps.core.notation.text import MOST_IN_A_LINE, Line

_LABELLED_MOVES = re.compile(rf"(?i)\s*moves *:[\s,;]*{MOVE}")
_ONLY_MOVES = re.compile(rf"(?i)\s*{MOVE}(?:[\s,]++(?:{MOVE}|redeal))*+\s*")
_DEAL_IN_TALK = re.compile(r"(?i)\b(?:deal|game|spiel|donne|partida|reparto) *#? *0*([0-9]+)")
_AROUND_A_NUMBER = re.compile(r"^(?:[\s,;|·•:()]|[-–—] )+|(?<![\s,;|])(?:[\s,;|·•:()]| [-–—])+$")


def find_games(lines: Sequence[Line]) -> tuple[list[Start | Section], list[Line]]:
    """Return the games in a text, in order and at least one, and its lines outside records, runs and JSON."""
    games: list[Start | Section] = []
    around: list[Line] = []
    for section, part in split_message(lines):
        in_json = list(find_json_tables(part))
        taken = {n for first, last in {table[1:3] for table in in_json} for n in range(first, last + 1)}
        prose = [line._replace(text="") if line.number in taken else line for line in part]
        games += [
            *filter(None, [section]),
            *sorted([*find_tables(prose), *in_json], key=lambda table: table.first),
        ]
        around += prose
    games = games or [_deal(around)]
    _refuse_loose_moves(around, {game.last for game in games if isinstance(game, Start)})
    return games, around


def share_out(games: Sequence[Start | Section], around: Sequence[Line]) -> Iterator[list[Statement]]:
    """Yield each game's rules. Those above it hold from there on; those in or close below it are its own."""
    firsts = [game.first for game in games]
    between: list[list[Line]] = [[] for _ in range(len(games) + 1)]
    for line in around:
        between[bisect_right(firsts, line.number)].append(line)
    _refuse_rules_for_one_or_all(games, between)
    above, standing = _statements(between[0]), list[Statement]()
    for game, after in zip(games, between[1:], strict=True):
        cut = len(after) if game is games[-1] else _own_lines(game.last, after)
        own = [*(game.statements if isinstance(game, Start) else ()), *_statements(after[:cut])]
        standing = unless_restated(standing, above)
        yield unless_restated(standing, own) + above + own
        standing += [each._replace(weight=min(each.weight, Weight.PLAIN)) for each in above]
        above = _statements(after[cut:])


def _statements(lines: Sequence[Line]) -> list[Statement]:
    texts = ((text, line.number) for line in lines for text in (line.text, line.comment) if text)
    return [each for text, number in texts for each in statements_in(text, f"line {number}")]


def _own_lines(last: int, lines: Sequence[Line]) -> int:
    """Count the lines of a game that ends at `last`: to the next blank one, else only what Gaps printed."""
    below = [(n, line) for n, line in enumerate(lines) if line.number > last]
    blanks = [n for n, line in below if line.is_blank and not line.comment]
    printed = [n + 1 for n, line in below if PRINTED.match(line.comment)]
    return blanks[0] if blanks else max([len(lines) - len(below), *printed])


def _refuse_rules_for_one_or_all(games: Sequence[Start | Section], between: Sequence[Sequence[Line]]) -> None:
    """Refuse rules that stand only below the last of several games."""
    if len(games) > 1 and not all(isinstance(game, Section) and game.has_its_own_rules for game in games):
        below = [
            each for each in _statements([n for n in between[-1] if n.number > games[-1].last]) if each.weight
        ]
        if below and not _statements(between[1][: _own_lines(games[0].last, between[1])]):
            raise NotationError(f"{below[0].place}: these rules could be for one game or all; put them above")


def _deal(lines: Sequence[Line]) -> Start:
    """Find the one deal number of a text that has no table and no record. Rules may stand beside it."""
    deals = {}
    for line in lines:
        rules, rest = split_rule_words(line.with_number_sign, place := f"line {line.number}")
        if len(rest) < MOST_IN_A_LINE and is_deal_number(number := _AROUND_A_NUMBER.sub("", rest)):
            deals[line] = Start(place, line.number, line.number, partial(parse_deal, number), rules)
    # `Deal 617` is surer than a line of digits, which may be a signature's.
    found = [line for line in deals if not line.with_number_sign.lstrip()[0].isdigit()]
    if not found and deals:
        found = list(deals)
        _refuse_rival_numbers(lines, found)
    if len(found) == 1:
        return deals[found[0]]
    for line in found or (line for line in lines if line.text.strip() and not statements_in(line.text, "")):
        cause = "is one of several deal numbers" if found else "is not a record, a table or a deal number"
        raise NotationError(f"line {line.number}: {quoted(line.with_number_sign.strip())} {cause}")
    raise NotationError("there is nothing to read: expected a record, a table or a deal number")


def _refuse_rival_numbers(lines: Sequence[Line], bare: Sequence[Line]) -> None:
    """Refuse a line of digits in a signature, or beside talk of a deal with another number."""
    number = re.sub(r"\D", "", bare[0].with_number_sign).lstrip("0")
    for line in lines:
        is_signed = line.text.strip() == "--" and line.number < bare[0].number
        if is_signed or {*_DEAL_IN_TALK.findall(line.text + line.comment)} - {number}:
            raise NotationError(
                f"line {bare[0].number}: {quoted(bare[0].with_number_sign.strip())} may not be the deal that"
                " is meant; put that on a line of its own, as in 'Deal 617'"
            )


def _refuse_loose_moves(lines: Sequence[Line], ends: set[int]) -> None:
    """Refuse moves given for a table or a deal number, which would else open at the wrong point."""
    for above, line in pairwise(
        [Line(0, ""), *(line for line in lines if not line.is_blank or line.number in ends)]
    ):
        are_attached = above.number in ends and above.depth == line.depth and _ONLY_MOVES.fullmatch(line.text)
        if not line.sender and (
            are_attached
            or _LABELLED_MOVES.match(f"{above.text} {line.text}")
            or _LABELLED_MOVES.match(line.text)
        ):
            raise NotationError(f"line {line.number}: moves belong in a record, which starts 'Gaps record 1'")
