"""The one way in for games from outside: a paste, a dropped file or a FILE on the command line."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from gaps.core.arcade.record import check_sizes, read_run
from gaps.core.arcade.run import Run
from gaps.core.errors import GapsError, NotationError, located, printable
from gaps.core.game import Game
from gaps.core.notation.cells import TableError
from gaps.core.notation.contents import find_games, share_out
from gaps.core.notation.message import Section
from gaps.core.notation.stated_rules import Statement, Weight, named_in_talk, stated_words
from gaps.core.notation.tables import Start
from gaps.core.notation.text import MOST_BYTES, SAVE_AS_UTF_8, UNDECODED, lines_of
from gaps.core.record import check_length, read_record, written_moves
from gaps.core.rule_text import PRESET, TWOS_FIRST, RuleWords, rules_from, write_rules
from gaps.core.rules import Moon, Rules, kind_of


class Found(NamedTuple):
    """A game or a run that has been read."""

    game: Game | Run
    mentioned: str | None = None  # a rule set that talk names, and that the game is not played by
    more: int = 0  # how many come after it in the text


def read_each(data: str | bytes, rules: Rules, asked: RuleWords | None = None) -> Iterator[Found]:
    """Yield the games and runs in a text, at least one. Each is checked only when its turn comes.

    `rules` apply where the text states none. `asked` are the flags, which overrule its defaults.
    """
    lines = lines_of(data)
    try:
        games, around = find_games(lines)
        sections = [written for written in games if isinstance(written, Section)]
        check_length([move for record in sections for move in written_moves(record)])
        check_sizes([run for run in sections if run.kind == "run"])
        named = named_in_talk(text for line in around for text in (line.text, line.comment))
        for number, (written, said) in enumerate(zip(games, share_out(games, around), strict=True), 1):
            game = _read(written, rules, said, asked or {})
            # A title changes nothing in a record that has its own rules, so there it counts as talk.
            titles = [each.word for each in said if each.name == PRESET and isinstance(written, Section)]
            yield Found(game, _unused(named + titles, game), len(games) - number)
    except NotationError as error:
        # A byte of another encoding is harmless in a title, and otherwise the likely cause of any fault.
        spoiled = next((line for line in lines if UNDECODED in line.text), None)
        if spoiled and (UNDECODED in str(error) or not isinstance(error, TableError)):
            raise NotationError(f"line {spoiled.number}: this is not UTF-8, {SAVE_AS_UTF_8}") from None
        raise


def read_all(data: str | bytes, rules: Rules) -> list[Game | Run]:
    """Return the games and runs in a text."""
    return [found.game for found in read_each(data, rules)]


def read_games(data: str | bytes, rules: Rules) -> list[Game]:
    """Return the games in records, tables or a deal number. `rules` apply where the text states none."""
    try:
        read = read_all(data, rules)
    except TableError as error:
        raise NotationError(str(error)) from None  # its draft is no part of the public API
    games = [game for game in read if isinstance(game, Game)]
    if len(games) < len(read):
        raise NotationError("this holds an arcade run, not a game")
    return games


def read_file(path: str | Path, rules: Rules) -> list[Game]:
    """Return the games in a file, as `read_games` does."""
    with file_bytes(path) as data:
        return read_games(data, rules)


@contextmanager
def file_bytes(path: str | Path) -> Iterator[bytes]:
    """Read enough of a file to tell if it is too large. Errors raised inside are given its name."""
    with located(printable(str(path))):
        try:
            with Path(path).open("rb") as file:
                data = file.read(MOST_BYTES + 1)
        except OSError as error:
            raise GapsError(f"cannot be read ({error.strerror})") from None
        except ValueError:
            raise GapsError("no file can have that name") from None
        yield data


def _read(written: Start | Section, rules: Rules, said: Sequence[Statement], asked: RuleWords) -> Game | Run:
    """Read one game or run that has been found, under the rules that apply to it."""
    if isinstance(written, Start):
        return _started(written, rules, said, asked)
    if not written.has_its_own_rules:
        return read_record(written, rules, stated_words(said, asked))
    read = read_run(written) if written.kind == "run" else read_record(written, rules, {})
    own = read.game.rules if isinstance(read, Run) else read.rules
    # A title is passed over here, but not a second `rules:` line.
    labelled = [each for each in said if each.weight is Weight.LABELLED]
    if (wanted := rules_from(stated_words(labelled, {}), own)) != own:
        raise NotationError(
            f"{labelled[0].place}: this asks for '{write_rules(wanted)}',"
            f" but the {written.kind} has '{write_rules(own)}'"
        )
    return read


def _started(written: Start, rules: Rules, said: Sequence[Statement], asked: RuleWords) -> Game:
    """Start a game on a deal number, or on a table, whose width its rules must fit."""
    words = stated_words(said, asked)
    with located(written.place):
        try:
            start = written.read()
        except TableError as error:
            error.rules = rules
            with suppress(NotationError):
                error.rules = rules_from(words, rules)
            raise
        if isinstance(start, int):
            return Game(start, rules_from(words, rules))
        if TWOS_FIRST in asked:
            raise GapsError(f"--{TWOS_FIRST} is a way of dealing, and this table is already dealt")
        if start.shape.fixed_heads and PRESET not in asked and words.get(PRESET) not in tuple(Moon):
            # A title such as `Montana` may only name the family.
            words = stated_words([each for each in said if each.weight or each.name != PRESET], asked)
        return Game(start, rules_from(words, replace(rules, twos_first=False), start.shape))


def _unused(named: Sequence[str], game: Game | Run) -> str | None:
    """Return the first rule set that talk names and that the game does not go by. A run has no choice."""
    if isinstance(game, Run):
        return None
    used = {kind_of(game.rules).name, write_rules(game.rules).split()[0]}
    return next((name for name in named if name not in used), None)
