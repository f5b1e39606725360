"""From the flags to the games and rules that they name."""

from __future__ import annotations

import os
import sys
from argparse import Namespace
from dataclasses import replace

from gaps.core.board import Board
from gaps.core.deals import parse_deal
from gaps.core.errors import GapsError, located
from gaps.core.game import Game
from gaps.core.rule_text import HOUSE_RULES, with_house_rule, write_rules
from gaps.core.rules import CLASSIC, PRESETS, Rules
from gaps.notation.reading import MOST_BYTES, read_file, read_games


def chosen_rules(options: Namespace, base: Rules = CLASSIC) -> Rules:
    """`base`, changed by whichever rule flags were given."""
    rules = PRESETS[options.rules] if options.rules else base
    for name in HOUSE_RULES:
        if word := getattr(options, name):
            rules = with_house_rule(rules, name, word)
    return replace(rules, twos_first=base.twos_first or options.twos_first)


def chosen_games(options: Namespace) -> list[Game]:
    """All of them, read and checked before anything is printed."""
    saved = getattr(options, "saved", False)
    sources = {"--deal": options.deal, "FILE": options.files, "--saved": saved}
    given = [name for name, value in sources.items() if value]
    if not given:
        raise GapsError("name a game with --deal N or a FILE")
    if len(given) > 1:
        raise GapsError(f"give either {given[0]} or {given[1]}, not both")
    if options.deal:
        return [_prepared(Game(options.deal, chosen_rules(options)), options)]
    if saved:
        from gaps.store.peek import peek_last_game
        from gaps.store.store import data_folder

        return [_prepared(peek_last_game(data_folder()), options)]
    return [game for name in options.files for game in _games_in(name, options)]


def _games_in(name: str, options: Namespace) -> list[Game]:
    rules = chosen_rules(options)
    if name == "-":
        name = "standard input"
        with located(name):
            games = read_games(_standard_input(), rules)
    elif name.isdecimal() and not os.path.lexists(name):
        games = [Game(parse_deal(name), rules)]
    else:
        games = read_file(name, rules)
    for number, game in enumerate(games, 1):
        with located(f"{name}, game {number}" if len(games) > 1 else name):
            _prepared(game, options)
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
    wanted = chosen_rules(options, game.rules)
    if wanted.twos_first != game.rules.twos_first and isinstance(game.start, Board):
        raise GapsError("--twos-first is a way of dealing, and this table is already dealt")
    if wanted != game.rules:
        raise GapsError(
            f"this game has the rules '{write_rules(game.rules)}',"
            f" but the flags ask for '{write_rules(wanted)}'"
        )
    with located("--moves"):
        game.play_all(options.moves.replace(",", " ").split())
    return game
