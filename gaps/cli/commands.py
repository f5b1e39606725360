"""What each command does. Each imports only what it needs: the window pygame, the solver numpy."""

from __future__ import annotations

import sys
import time
from argparse import Namespace

from gaps.cli import reports
from gaps.cli.choosing import chosen_games, chosen_rules
from gaps.cli.output import emit, is_watched, progress
from gaps.core.game import Game


def open_window(options: Namespace) -> int:
    game = chosen_games(options)[0]
    from gaps.ui.launch import run

    return run(game)


def show(options: Namespace) -> int:
    games = chosen_games(options)
    if options.json:
        emit("\n".join(map(reports.game_json, games)))
    else:
        emit("\n\n".join(map(reports.game_text, games)))
    return 0


def solve(options: Namespace) -> int:
    games = chosen_games(options)
    from gaps.solver.search import adviser

    describe = reports.verdict_json if options.json else reports.verdict_text
    with progress(len(games)) as report:
        for game in games:
            began = time.monotonic()
            advice = adviser.solve(game.position, options.seconds)
            line = advice.line if advice.verdict == "winnable" else ()
            report(describe(advice.verdict, line, time.monotonic() - began))
    return 0


def autoplay(options: Namespace) -> int:
    from gaps.solver.search.autoplay import ROUND_CAP
    from gaps.solver.search.autoplay import autoplay as play_out

    rules = chosen_rules(options)
    played = won = 0
    try:
        with progress(len(options.deal)) as report:
            for number in options.deal:
                game = Game(number, rules)
                play_out(game, options.seconds)
                report(reports.played_json(game) if options.json else reports.played_text(game, ROUND_CAP))
                played += 1
                won += game.board.is_won
    except KeyboardInterrupt:
        _give_win_rate(won, played, options)
        raise
    _give_win_rate(won, played, options)
    return 0


def add_to_menu(_: Namespace) -> int:
    from gaps import desktop_entry

    emit(str(desktop_entry.add_to_menu()))
    return 0


def _give_win_rate(won: int, played: int, options: Namespace) -> None:
    if played and not options.json:
        emit(reports.win_rate(won, played))
    elif played and is_watched():
        print(reports.win_rate(won, played), file=sys.stderr)
