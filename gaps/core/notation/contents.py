"""What a text holds, and which rules it states for each, found without reading a card or playing a move."""

import re
from bisect import bisect_right
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from gaps.core.deals import is_deal_number
from gaps.core.errors import NotationError, quoted
from gaps.core.notation.json_tables import JsonTable, split_json
from gaps.core.notation.message import MOVE, Section, split_message
from gaps.core.notation.stated_rules import (
    Statement,
    Weight,
    printed_rules,
    rule_sets_named,
    split_rule_words,
    statements_in,
)
from gaps.core.notation.tables import WrittenTable, find_tables
from gaps.core.notation.text import MOST_IN_A_LINE, Line
from gaps.core.rule_text import PRESET

_LABELLED_MOVES = re.compile(rf"(?i)\s*moves *:\s*(?:{MOVE}|$)")
_ONLY_MOVES = re.compile(rf"(?i)\s*{MOVE}(?:[\s,]++(?:{MOVE}|redeal))*+\s*")
_AROUND_A_NUMBER = re.compile(r"^(?:[\s,;|·•:()]|[-–—] )+|(?:[\s,;|·•:()]| [-–—])+$")


class WrittenDeal(NamedTuple):
    """A line that is a deal number, with at most its rules beside it."""

    lines: Sequence[Line]
    number: str
    statements: list[Statement]


Written = WrittenTable | JsonTable | Section | WrittenDeal


class Contents(NamedTuple):
    """The games in a text, in order and at least one, each with the rules stated for it."""

    games: list[tuple[Written, list[Statement]]]
    mentioned: list[str]  # the rule sets that its talk names


def contents(lines: Sequence[Line]) -> Contents:
    """Sort a text into games, lines that state their rules, and talk."""
    games: list[Written] = []
    around: list[Line] = []
    for part in split_message(lines):
        if isinstance(part, Section):
            games.append(part)
        else:
            prose, in_json = split_json(part)
            games += [*find_tables(prose), *in_json]
            around += [*prose, *(line._replace(text="") for line in part[len(prose) :] if line.comment)]
    games = games or [_deal(around)]
    _refuse_loose_moves(around, games)
    texts = [(line, text) for line in around for text in (line.text, line.comment) if text]
    stated = [(line, text, statements_in(text, f"line {line.number}")) for line, text in texts]
    blanks = [0, *(line.number for line in around if line.is_blank and not line.comment)]
    shares = _share_out([(line, said) for line, _, said in stated if said], blanks, games)
    talk = (text for _, text, said in stated if not said)
    return Contents(list(zip(games, shares, strict=True)), rule_sets_named(talk))


def _deal(lines: Sequence[Line]) -> WrittenDeal:
    """Find the one deal number of a text that has no table and no record."""
    deals = []
    for line in lines:
        rules, rest = split_rule_words(line.with_number_sign, f"line {line.number}")
        if len(rest) < MOST_IN_A_LINE and is_deal_number(number := _AROUND_A_NUMBER.sub("", rest)):
            deals.append(WrittenDeal([line], number, rules))
    # `Deal 617` is surer than a line of digits, which may be a signature's.
    deals = [deal for deal in deals if not deal.number[0].isdigit()] or deals
    if len(deals) == 1:
        return deals[0]
    written = [line for line in lines if line.text.strip() and not statements_in(line.text, "")]
    if not written:
        raise NotationError("there is nothing to read: expected a record, a table or a deal number")
    line = deals[0].lines[0] if deals else written[0]
    cause = "is one of several deal numbers" if deals else "is not a record, a table or a deal number"
    raise NotationError(f"line {line.number}: {quoted(line.with_number_sign.strip())} {cause}")


def _refuse_loose_moves(lines: Sequence[Line], games: Sequence[Written]) -> None:
    """Refuse moves given for a table or a deal number, which would else open at the wrong point."""
    ends = {game.lines[-1].number for game in games if not isinstance(game, Section)}
    above = Line(0, "")
    for line in (line for line in lines if not line.is_blank):
        follows_a_game = above.number in ends and above.depth == line.depth
        if not line.sender and (
            _LABELLED_MOVES.match(line.text) or (follows_a_game and _ONLY_MOVES.fullmatch(line.text))
        ):
            raise NotationError(f"line {line.number}: moves belong in a record, which starts 'Gaps record 1'")
        above = line


def _share_out(
    stated: Iterable[tuple[Line, list[Statement]]], blanks: Sequence[int], games: Sequence[Written]
) -> list[list[Statement]]:
    """Give each game its rules. Those above it hold from there on; those in or close below it are its own."""
    firsts = [game.lines[0].number + isinstance(game, JsonTable) for game in games]
    above: list[list[Statement]] = [[] for _ in games]
    own = [list(game.statements) if isinstance(game, JsonTable | WrittenDeal) else [] for game in games]
    for line, said in stated:
        coming = bisect_right(firsts, line.number)
        last = games[coming - 1].lines[-1].number if coming else 0
        blank = bisect_right(blanks, line.number)
        is_parted_from_next = blank < len(blanks) and coming < len(games) and blanks[blank] < firsts[coming]
        is_below = blanks[blank - 1] < last and (is_parted_from_next or printed_rules(line.comment, ""))
        if coming < len(games) and line.number > last and not is_below:
            above[coming] += said
        elif (
            coming == len(games) > 1
            and line.number > last
            and not own[0]
            and any(each.weight for each in said)
            and not all(isinstance(game, Section) and game.has_its_own_rules for game in games)
        ):
            raise NotationError(
                f"line {line.number}: these rules could be for one game or all; put them above"
            )
        else:
            own[coming - 1] += said
    standing: list[Statement] = []
    for said, new in zip(own, above, strict=True):
        standing = _unless_restated(standing, new)
        said[:0] = _unless_restated(standing, said) + new
        standing += [each._replace(weight=min(each.weight, Weight.PLAIN)) for each in new]
    return own


def _unless_restated(standing: Iterable[Statement], new: Iterable[Statement]) -> list[Statement]:
    """Return, once each, the statements that the new ones leave standing. A new rule set leaves none."""
    names = {each.name for each in new}
    kept = {each[1:]: each for each in standing if PRESET not in names and each.name not in names}
    return list(kept.values())
