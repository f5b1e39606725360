"""From the flags to the games, runs and rules that they name.

The store is imported only where it is used, since it makes a short command a fifth slower.
"""

import os
import sys
from argparse import Namespace
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from dataclasses import replace

from gaps.core.board import Board
from gaps.core.deals import is_deal_number, parse_deal
from gaps.core.errors import GapsError, located
from gaps.core.game import Game
from gaps.core.notation.text import MOST_BYTES
from gaps.core.reading import Found, file_bytes, read_each
from gaps.core.rule_text import HOUSE_RULES, PRESET, TWOS_FIRST, RuleWords, rules_from, write_rules
from gaps.core.rules import CLASSIC, Rules


def chosen_rules(options: Namespace) -> Rules:
    return rules_from(_asked(options))


def game_flags(options: Namespace) -> list[str]:
    """Return the flags given that name or change a game."""
    given = {**_sources(options), "--moves": options.moves, **{f"--{name}": name for name in _asked(options)}}
    return [flag for flag, value in given.items() if value]


def chosen_games(options: Namespace) -> list[Game]:
    """Return the games named, for a command that takes no runs."""
    chosen = chosen_games_and_runs(options)
    games = [game for game, _, _ in chosen if isinstance(game, Game)]
    if len(games) < len(chosen):
        raise GapsError("this command takes games, and an arcade run is none; 'gaps show' prints its table")
    return games


def chosen_games_and_runs(options: Namespace) -> list[Found]:
    """Return all that is named, read and checked before anything is printed."""
    given = [name for name, value in _sources(options).items() if value]
    if not given:
        raise GapsError("name a game with --deal N or a FILE")
    if len(given) > 1:
        raise GapsError(f"give either {given[0]} or {given[1]}, not both")
    if options.files:
        return [found for name in options.files for found in _read(name, options)]
    if options.deal:
        return [Found(_prepared(Game(options.deal, chosen_rules(options)), options))]
    from gaps.store.files import data_folder
    from gaps.store.peek import peek_last_game

    return [Found(_prepared(peek_last_game(data_folder()), options))]


def _sources(options: Namespace) -> dict[str, object]:
    """Return the ways to name a game, each with its value."""
    return {"--deal": options.deal, "FILE": options.files, "--saved": getattr(options, "saved", False)}


def _asked(options: Namespace) -> RuleWords:
    """Return what the flags say of the rules."""
    return {name: word for name in (PRESET, *HOUSE_RULES, TWOS_FIRST) if (word := getattr(options, name))}


def _read(name: str, options: Namespace) -> list[Found]:
    """Read what a FILE names, and apply the flags to each game in it."""
    if is_deal_number(name) and not os.path.lexists(name):
        dealt = Game(parse_deal(name), chosen_rules(options))
        with located(name):
            return [Found(_prepared(dealt, options))]
    from gaps.store.progress_file import HEAD_BYTES, is_marked

    with _standard_input() if name == "-" else file_bytes(name) as data:
        if is_marked(data[:HEAD_BYTES]):
            raise GapsError("this file holds a player's progress; 'gaps import' adds it to yours")
        if name.lower().endswith(".zip"):
            raise GapsError("this is a zip file; unpack it, and use the file that is inside")
        found = list(read_each(data, CLASSIC, _asked(options)))
        for number, (game, _, _) in enumerate(found, 1):
            with located(f"game {number}") if len(found) > 1 else nullcontext():
                if isinstance(game, Game):
                    _prepared(game, options)
                elif len(flags := game_flags(options)) > 1:
                    raise GapsError(
                        f"{flags[1]} does not go with an arcade run, which has its own rules and steps"
                    )
    return found


@contextmanager
def _standard_input() -> Iterator[bytes]:
    """Read enough of standard input to tell if it is too large. Errors raised inside are given its name."""
    with located("standard input"):
        if sys.stdin is None:
            raise GapsError("it is closed")
        try:
            data = sys.stdin.buffer.read(MOST_BYTES + 1)
        except OSError as error:
            raise GapsError(f"cannot be read ({error.strerror})") from None
        yield data


def _prepared(game: Game, options: Namespace) -> Game:
    """Hold the flags against a game that brought its own rules, and play `--moves`."""
    asked, table = _asked(options), game.start.shape if isinstance(game.start, Board) else None
    wanted = rules_from(asked, game.rules, table)
    if game.rules.twos_first and not wanted.moon:
        wanted = replace(wanted, twos_first=True)
    if table and "redeals" not in asked:
        wanted = replace(wanted, redeals=game.rules.redeals)  # it may have been typed in mid-game
    if wanted != game.rules:
        raise GapsError(
            f"this game has the rules '{write_rules(game.rules)}',"
            f" but the flags ask for '{write_rules(wanted)}'"
        )
    with located("--moves"):
        game.play_all(options.moves.replace(",", " ").split())
    return game
