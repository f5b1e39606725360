"""From the flags to the games, runs and rules that they name."""

from __future__ import annotations

import os
import sys
from argparse import Namespace
from dataclasses import replace

from gaps.core.arcade.run import Run
from gaps.core.board import Board
from gaps.core.deals import is_deal_number, parse_deal
from gaps.core.errors import GapsError, located
from gaps.core.game import Game
from gaps.core.notation.text import MOST_BYTES
from gaps.core.reading import file_bytes, read_each
from gaps.core.rule_text import HOUSE_RULES, PRESET, TWOS_FIRST, RuleWords, rules_from, write_rules
from gaps.core.rules import CLASSIC, Rules


def chosen_rules(options: Namespace) -> Rules:
    return rules_from(_asked(options))


def game_flags(options: Namespace) -> list[str]:
    """Those given that name or change a game."""
    given = {**_sources(options), "--moves": options.moves, **{f"--{name}": name for name in _asked(options)}}
    return [flag for flag, value in given.items() if value]


def chosen_games(options: Namespace) -> list[Game]:
    chosen = chosen_games_and_runs(options)
    games = [game for game in chosen if isinstance(game, Game)]
    if len(games) < len(chosen):
        raise GapsError("this command takes games, and an arcade run is none; 'gaps show' prints its table")
    return games


def chosen_games_and_runs(options: Namespace) -> list[Game | Run]:
    """All of them, read and checked before anything is printed."""
    given = [name for name, value in _sources(options).items() if value]
    if not given:
        raise GapsError("name a game with --deal N or a FILE")
    if len(given) > 1:
        raise GapsError(f"give either {given[0]} or {given[1]}, not both")
    if options.deal:
        return [_prepared(Game(options.deal, chosen_rules(options)), options)]
    if not options.files:
        from gaps.store.peek import peek_last_game
        from gaps.store.store import data_folder

        return [_prepared(peek_last_game(data_folder()), options)]
    return [game for name in options.files for game in _read(name, options)]


def _sources(options: Namespace) -> dict[str, object]:
    return {"--deal": options.deal, "FILE": options.files, "--saved": getattr(options, "saved", False)}


def _asked(options: Namespace) -> RuleWords:
    return {name: word for name in (PRESET, *HOUSE_RULES, TWOS_FIRST) if (word := getattr(options, name))}


def _read(name: str, options: Namespace) -> list[Game | Run]:
    games: list[Game | Run]
    if name == "-":
        name = "standard input"
        with located(name):
            games = [found.game for found in read_each(_standard_input(), CLASSIC, _asked(options))]
    elif is_deal_number(name) and not os.path.lexists(name):
        games = [Game(parse_deal(name), chosen_rules(options))]
    else:
        from gaps.store.progress_file import HEAD_BYTES, is_marked

        with file_bytes(name) as data:
            if is_marked(data[:HEAD_BYTES]):
                raise GapsError("this file holds a player's progress; 'gaps import' adds it to yours")
            games = [found.game for found in read_each(data, CLASSIC, _asked(options))]
    for number, game in enumerate(games, 1):
        with located(f"{name}, game {number}" if len(games) > 1 else name):
            if isinstance(game, Game):
                _prepared(game, options)
            elif len(flags := game_flags(options)) > 1:
                raise GapsError(
                    f"{flags[1]} does not go with an arcade run, which has its own rules and steps"
                )
    return games


def _standard_input() -> bytes:
    if sys.stdin is None:
        raise GapsError("it is closed")
    try:
        return sys.stdin.buffer.read(MOST_BYTES + 1)
    except OSError as error:
        raise GapsError(f"cannot be read ({error.strerror})") from None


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
