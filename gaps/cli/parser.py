"""The commands and their flags."""

from __future__ import annotations

import re
from argparse import ArgumentParser, ArgumentTypeError, Namespace, RawDescriptionHelpFormatter
from collections.abc import Callable
from contextlib import suppress
from typing import NoReturn, TypeVar

from gaps import __version__
from gaps.cli import commands
from gaps.core.arcade.stages import parse_run_number
from gaps.core.deals import parse_deal
from gaps.core.errors import GapsError, quoted
from gaps.core.puzzles import puzzle_named
from gaps.core.rule_text import HOUSE_RULES, TWOS_FIRST
from gaps.core.rules import PRESETS

T = TypeVar("T")

MOST_SECONDS = 86_400
MOST_DEALS = 1_000_000

_HOUSE_RULE_HELP = {
    "direction": "two-way: a gap also takes the card one below its right neighbour",
    "redeals": "how many redeals there are",
    "redeal-when": "only when no move is left, or at any time",
    "gaps": "where a redeal leaves the gaps: after the home runs, at random, or at the rows' ends",
    "columns": "a shorter table, whose pack runs from the Ace to this rank",
}


class _Parser(ArgumentParser):
    def error(self, message: str) -> NoReturn:
        """One line, where argparse would print the usage too."""
        raise GapsError(f"{message} (see '{self.prog} --help')")


def parse(arguments: list[str]) -> Namespace:
    """The options, with the function to run as `command`."""
    # argparse's own subcommands cannot stand where a FILE may also stand.
    if arguments[0] in _COMMANDS:
        name, *arguments = arguments
        summary, add_flags = _COMMANDS[name]
        parser = _Parser(prog=f"gaps {name}", description=summary, allow_abbrev=False)
        add_flags(parser)
        return parser.parse_intermixed_args(arguments)
    parser = _window_parser()
    options = parser.parse_intermixed_args(arguments)
    if options.files and options.files[0] in _COMMANDS:
        parser.error(f"the command comes first: gaps {options.files[0]} ...")
    return options


def _window_parser() -> _Parser:
    listing = "\n".join(f"  gaps {name:<12} {summary}" for name, (summary, _) in _COMMANDS.items())
    parser = _Parser(
        prog="gaps",
        description="Gaps (Montana) solitaire. Opens the window, on the given game if there is one.",
        epilog=f"commands, each with its own --help:\n{listing}",
        formatter_class=RawDescriptionHelpFormatter,
        allow_abbrev=False,
    )
    parser.add_argument("--version", action="version", version=f"gaps {__version__}")
    _add_game(parser)
    parser.add_argument(
        "--puzzle", type=_checked(puzzle_named), metavar="ID", help="one that 'gaps puzzles' lists"
    )
    _add_speech(parser)
    parser.set_defaults(command=commands.open_window)
    return parser


def _arcade_flags(parser: ArgumentParser) -> None:
    parser.add_argument("--run", type=_checked(parse_run_number), metavar="N", help="default: a random run")
    _add_speech(parser)
    parser.set_defaults(command=commands.arcade)


def _show_flags(parser: ArgumentParser) -> None:
    _add_game(parser)
    _add_saved(parser)
    _add_json(parser)
    parser.set_defaults(command=commands.show)


def _solve_flags(parser: ArgumentParser) -> None:
    _add_game(parser)
    _add_seconds(parser, 5, "game")
    _add_json(parser)
    parser.set_defaults(command=commands.solve)


def _review_flags(parser: ArgumentParser) -> None:
    _add_game(parser)
    _add_saved(parser)
    _add_seconds(parser, 10, "game")
    _add_json(parser)
    parser.set_defaults(command=commands.review)


def _puzzles_flags(parser: ArgumentParser) -> None:
    parser.add_argument("--rated", action="store_true", help="the rated puzzles, not the chapters'")
    _add_json(parser)
    parser.set_defaults(command=commands.puzzles)


def _autoplay_flags(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--deal", type=_checked(_deal_range), required=True, metavar="A-B", help="deals A to B, or one deal"
    )
    _add_rules(parser)
    _add_seconds(parser, 1, "round")
    _add_json(parser)
    parser.set_defaults(command=commands.autoplay)


def _deals_flags(parser: ArgumentParser) -> None:
    parser.add_argument("--grade", type=str.lower, choices=("easy", "medium", "hard"), required=True)
    _add_rules(parser)
    _add_json(parser)
    parser.set_defaults(command=commands.deals)


def _export_flags(parser: ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="a new file or an earlier export; - is standard output")
    parser.set_defaults(command=commands.export_progress)


def _import_flags(parser: ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="one that 'gaps export' wrote; - is standard input")
    parser.set_defaults(command=commands.import_progress)


_COMMANDS: dict[str, tuple[str, Callable[[ArgumentParser], None]]] = {
    "arcade": ("Open the window on an arcade run.", _arcade_flags),
    "show": ("Print the table and legal moves of a game or a run.", _show_flags),
    "solve": ("Say whether this round can be won with no further redeal.", _solve_flags),
    "review": ("Say where each round of a game was lost.", _review_flags),
    "autoplay": ("Play deals by following the hints, and give the win rate.", _autoplay_flags),
    "puzzles": ("List the puzzles.", _puzzles_flags),
    "deals": ("List the deals of a grade, each winnable in one round.", _deals_flags),
    "export": ("Write all of your progress to one file.", _export_flags),
    "import": ("Add the progress in such a file to what is here.", _import_flags),
    "add-to-menu": (
        "Add Gaps to the Linux applications menu.",
        lambda parser: parser.set_defaults(command=commands.add_to_menu),
    ),
}


def _add_game(parser: ArgumentParser) -> None:
    parser.add_argument(
        "files",
        nargs="*",
        metavar="FILE",
        help="holds records, tables, runs or a deal number; - is standard input",
    )
    parser.add_argument("--deal", type=_checked(parse_deal), metavar="N", help="a deal number, as in PySolFC")
    parser.add_argument("--moves", default="", help='moves to play first, such as "6S-a13 redeal"')
    _add_rules(parser)


def _add_rules(parser: ArgumentParser) -> None:
    group = parser.add_argument_group("rules", "The other flags change the rule set that --rules names.")
    group.add_argument("--rules", type=str.lower, choices=PRESETS, help="default: classic")
    for name, rule in HOUSE_RULES.items():
        group.add_argument(
            f"--{name}", dest=name, type=str.lower, choices=rule.values, help=_HOUSE_RULE_HELP[name]
        )
    group.add_argument(
        f"--{TWOS_FIRST}",
        dest=TWOS_FIRST,
        action="store_const",
        const=TWOS_FIRST,
        help="deal a 2 to the start of every row",
    )


def _add_seconds(parser: ArgumentParser, default: float, unit: str) -> None:
    parser.add_argument(
        "--seconds",
        type=_seconds,
        default=default,
        metavar="S",
        help=f"time to think for each {unit} (default: {default})",
    )


def _add_saved(parser: ArgumentParser) -> None:
    parser.add_argument("--saved", action="store_true", help="the game last played in the window")


def _add_speech(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--speech", action="store_true", help="speak, through a screen reader or the system's voice"
    )


def _add_json(parser: ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print one JSON object a line")


def _checked(read: Callable[[str], T]) -> Callable[[str], T]:
    """Keep our own message, which argparse would replace with 'invalid value'."""

    def checked(text: str) -> T:
        try:
            return read(text)
        except GapsError as error:
            raise ArgumentTypeError(str(error)) from None

    return checked


def _deal_range(text: str) -> range:
    ends = re.fullmatch(r"([^-]+)-([^-]+)", text)
    first, last = map(parse_deal, ends.groups() if ends else (text, text))
    if first > last:
        raise GapsError(f"the range runs backwards; write {last}-{first}")
    if last - first >= MOST_DEALS:
        raise GapsError(f"the range holds {last - first + 1:,} deals, and the most is {MOST_DEALS:,}")
    return range(first, last + 1)


def _seconds(text: str) -> float:
    with suppress(ValueError):
        if 0 < float(text) <= MOST_SECONDS:
            return float(text)
    raise ArgumentTypeError(f"{quoted(text)} is not a number above 0 and at most {MOST_SECONDS}")
