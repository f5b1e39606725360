"""What each command does. The window and the solver are imported late: pygame and numpy are slow to load."""

import json
import sys
import time
from argparse import Namespace

from gaps import desktop_entry
from gaps.cli import reports
from gaps.cli.inputs import chosen_games, chosen_games_and_runs, chosen_rules, game_flags
from gaps.cli.output import emit, is_watched, progress
from gaps.core.arcade.run import Run
from gaps.core.errors import GapsError
from gaps.core.game import Game
from gaps.core.puzzles.puzzle import Puzzle


def open_window(options: Namespace) -> int:
    """Play in the window, on the game or the puzzle that is named."""
    opening: Game | Run | Puzzle | None = options.puzzle
    flags = game_flags(options)
    if opening and flags:
        raise GapsError(f"{flags[0]} does not go with --puzzle, which has its own table and rules")
    if flags or not (opening or options.speech):
        opening = chosen_games_and_runs(options)[0].game
    from gaps.ui.launch import run

    return run(opening, options.speech)


def arcade(options: Namespace) -> int:
    """Play a run in the window. A number alone opens the same tables for everyone."""
    from gaps.play.session.opening import NewRun
    from gaps.ui.launch import run

    return run(NewRun(options.run, options.level or (options.run and 1)), options.speech)


def show(options: Namespace) -> None:
    """Print each game's or run's table."""
    of_game = reports.game_json if options.json else reports.game_text
    of_run = reports.run_json if options.json else reports.run_text
    shown = [
        of_run(game) if isinstance(game, Run) else of_game(game, mentioned)
        for game, mentioned, _ in chosen_games_and_runs(options)
    ]
    emit(("\n" if options.json else "\n\n").join(shown))


def puzzles(options: Namespace) -> None:
    """List the puzzles."""
    emit(reports.puzzles_json(options.rated) if options.json else reports.puzzles_text(options.rated))


def deals(options: Namespace) -> None:
    """List the deals of a grade."""
    from gaps.solver.client.winnable import Difficulty, graded_deals

    numbers = graded_deals(chosen_rules(options), Difficulty(options.grade))
    emit("\n".join(json.dumps({"deal": number}) if options.json else str(number) for number in numbers))


def solve(options: Namespace) -> None:
    """Say of each game whether its round can be won."""
    games = chosen_games(options)
    from gaps.solver.search import adviser

    describe = reports.verdict_json if options.json else reports.verdict_text
    with progress(len(games)) as report:
        for game in games:
            began = time.monotonic()
            advice = adviser.solve(game.position, options.seconds)
            line = advice.line if advice.verdict == "winnable" else ()
            report(describe(advice.verdict, line, time.monotonic() - began))


def review(options: Namespace) -> None:
    """Say of each game where it was lost."""
    games = chosen_games(options)
    from gaps.cli import review_reports
    from gaps.solver.client.review import review as look_back

    describe = review_reports.review_json if options.json else review_reports.review_text
    with progress(len(games)) as report:
        for number, game in enumerate(games):
            parting = "\n" if number and not options.json else ""
            report(parting + describe(game, look_back(game, options.seconds)))


def autoplay(options: Namespace) -> None:
    """Play deals by the hints, and give the win rate."""
    from gaps.solver.search import autoplay as by_hints

    rules = chosen_rules(options)
    played = won = 0
    try:
        with progress(len(options.deal)) as report:
            for number in options.deal:
                game = Game(number, rules)
                by_hints.autoplay(game, options.seconds)
                report(
                    reports.played_json(game)
                    if options.json
                    else reports.played_text(game, by_hints.ROUND_CAP)
                )
                played += 1
                won += game.board.is_won
    finally:  # after Ctrl+C too
        if played and not options.json:
            emit(reports.win_rate(won, played))
        elif played and is_watched():
            print(reports.win_rate(won, played), file=sys.stderr)


def export_progress(options: Namespace) -> None:
    from gaps.cli.progress import export_to

    export_to(options.file)


def import_progress(options: Namespace) -> None:
    from gaps.cli.progress import import_from

    import_from(options.file)


def add_to_menu(_: Namespace) -> None:
    emit(str(desktop_entry.add_to_menu()))
