"""The one way in for games from outside: a paste, a dropped file or a FILE on the command line."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from gaps.core.arcade.record import read_runs
from gaps.core.arcade.run import Run
from gaps.core.errors import GapsError, NotationError, located, printable
from gaps.core.game import Game
from gaps.core.notation.contents import Entry, WrittenDeal, WrittenRun, contents
from gaps.core.notation.draft import TableError
from gaps.core.notation.json_tables import JsonTable
from gaps.core.notation.stated_rules import Statement, Weight, stated_words
from gaps.core.notation.tables import WrittenTable
from gaps.core.notation.text import MOST_BYTES, lines_of, naming_the_encoding
from gaps.core.record import WrittenRecord, check_length
from gaps.core.rule_text import PRESET, TWOS_FIRST, RuleWords, rules_from, write_rules
from gaps.core.rules import Moon, Rules


class Found(NamedTuple):
    first: Game | Run
    others: int  # how many more the text holds; they are counted, not checked


def read_first(data: str | bytes, rules: Rules) -> Found:
    lines = lines_of(data)
    with naming_the_encoding(lines):
        entries = contents(lines)
        return Found(_read(entries[:1], rules, {})[0], len(entries) - 1)


def read_first_in_file(path: str | Path, rules: Rules) -> Found:
    with file_bytes(path) as data:
        return read_first(data, rules)


def read_all(data: str | bytes, rules: Rules, asked: RuleWords | None = None) -> list[Game | Run]:
    """`rules` apply where the text names none. `asked` are the flags, which overrule what it only hints."""
    lines = lines_of(data)
    with naming_the_encoding(lines):
        return _read(contents(lines), rules, asked or {})


def read_games(data: str | bytes, rules: Rules) -> list[Game]:
    """The games in records, tables, JSON tables or a deal number. `rules` apply where the text names none."""
    try:
        read = read_all(data, rules)
    except TableError as error:
        raise NotationError(str(error)) from None  # its draft is no part of the public API
    games = [game for game in read if isinstance(game, Game)]
    if len(games) < len(read):
        raise NotationError("this holds an arcade run, not a game")
    return games


def read_file(path: str | Path, rules: Rules) -> list[Game]:
    with file_bytes(path) as data:
        return read_games(data, rules)


@contextmanager
def file_bytes(path: str | Path) -> Iterator[bytes]:
    """Enough of the file to tell if it is too large. Errors raised inside are given its name."""
    with located(printable(str(path))):
        try:
            with Path(path).open("rb") as file:
                data = file.read(MOST_BYTES + 1)
        except OSError as error:
            raise GapsError(f"cannot be read ({error.strerror})") from None
        except ValueError:
            raise GapsError("no file can have that name") from None
        yield data


def _read(entries: Sequence[Entry], rules: Rules, asked: RuleWords) -> list[Game | Run]:
    found = [entry.written for entry in entries]
    check_length([step for each in found if isinstance(each, WrittenRecord) for step in each.steps])
    runs = iter(read_runs([line for each in found if isinstance(each, WrittenRun) for line in each.lines]))
    read: list[Game | Run] = []
    for written, said in entries:
        if isinstance(written, WrittenRun):
            read.append(run := next(runs))
            _hold_against(run.game.rules, said, "run")
        elif isinstance(written, WrittenRecord) and written.names_its_rules:
            read.append(game := written.game(rules, {}))
            _hold_against(game.rules, said, "record")
        elif isinstance(written, WrittenRecord):
            read.append(written.game(rules, stated_words(said, asked)))
        elif isinstance(written, WrittenDeal):
            read.append(Game(written.number, rules_from(stated_words(said, asked), rules)))
        else:
            # A table lies as it was typed; twos first is a way of dealing.
            read.append(_typed_game(written, replace(rules, twos_first=False), said, asked))
    return read


def _typed_game(
    table: WrittenTable | JsonTable, rules: Rules, said: Sequence[Statement], asked: RuleWords
) -> Game:
    if TWOS_FIRST in asked:
        raise GapsError(f"--{TWOS_FIRST} is a way of dealing, and this table is already dealt")
    words = stated_words(said, asked)
    try:
        board = table.board()
    except TableError as error:
        error.rules = rules.fitted_to(error.draft.shape)
        with suppress(NotationError):
            error.rules = rules_from(words, rules).fitted_to(error.draft.shape)
        raise
    if board.shape.fixed_heads and PRESET not in asked and words.get(PRESET) not in tuple(Moon):
        # A title such as `Montana` may only name the family.
        words = stated_words([each for each in said if each.weight or each.name != PRESET], asked)
    with located(table.place):
        return Game(board, rules_from(words, rules, board.shape))


def _hold_against(rules: Rules, said: Sequence[Statement], owner: str) -> None:
    """Talk around a game that brings its own rules is passed over, but not a second `rules:` line."""
    labelled = [each for each in said if each.weight is Weight.LABELLED]
    wanted = rules_from(stated_words(labelled, {}), rules)
    if wanted != rules:
        raise NotationError(
            f"{labelled[0].place}: this asks for '{write_rules(wanted)}',"
            f" but the {owner} has '{write_rules(rules)}'"
        )
