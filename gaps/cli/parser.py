"""The commands and their flags."""

from argparse import ArgumentParser, ArgumentTypeError, Namespace, RawDescriptionHelpFormatter
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import Any, NoReturn

from gaps import __version__
from gaps.cli import commands
from gaps.core.arcade.edition import NEWEST
from gaps.core.arcade.stages import parse_run_number
from gaps.core.deals import parse_deal
from gaps.core.errors import GapsError, quoted
from gaps.core.puzzles.catalogue import puzzle_named
from gaps.core.rule_text import HOUSE_RULES, TWOS_FIRST
from gaps.core.rules import PRESETS

_Flag = tuple[str, dict[str, Any]]  # its name, and the rest of what `add_argument` takes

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
    """A parser whose errors are GapsErrors of one line, where argparse would print the usage too."""

    def error(self, message: str) -> NoReturn:
        raise GapsError(f"{message} (see '{self.prog} --help')")


def _checked(read: Callable[[str], object]) -> Callable[[str], object]:
    """Keep our own message, which argparse would replace with 'invalid value'."""

    def checked(text: str) -> object:
        try:
            return read(text)
        except GapsError as error:
            raise ArgumentTypeError(str(error)) from None

    return checked


def _deal_range(text: str) -> range:
    ends = text.split("-")
    first, last = map(parse_deal, ends if len(ends) == 2 and all(ends) else (text, text))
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


def _flag(name: str, **settings: Any) -> _Flag:
    return name, settings


def _switch(name: str, help: str) -> _Flag:
    """Return a flag that takes no value."""
    return _flag(name, action="store_true", help=help)


def _thinking_time(default: float, unit: str) -> _Flag:
    help = f"time to think for each {unit} (default: {default})"
    return _flag("--seconds", type=_seconds, default=default, metavar="S", help=help)


_RULES = [
    _flag("--rules", type=str.lower, choices=PRESETS, help="default: classic"),
    *(
        _flag(f"--{name}", dest=name, type=str.lower, choices=rule.values, help=_HOUSE_RULE_HELP[name])
        for name, rule in HOUSE_RULES.items()
    ),
    _flag(
        f"--{TWOS_FIRST}",
        dest=TWOS_FIRST,
        action="store_const",
        const=TWOS_FIRST,
        help="deal a 2 to the start of every row",
    ),
]
_GAME = [
    _flag(
        "files",
        nargs="*",
        metavar="FILE",
        help="holds records, tables, runs or a deal number; - is standard input",
    ),
    _flag("--deal", type=_checked(parse_deal), metavar="N", help="a deal number, as in PySolFC"),
    _flag("--moves", default="", help='moves to play first, such as "6S-a13 redeal"'),
    *_RULES,
]
_SAVED = _switch("--saved", "the game last played in the window")
_SPEECH = _switch("--speech", "speak, through a screen reader or the system's voice")
_JSON = _switch("--json", "print one JSON object a line")
_WINDOW_FLAGS = [
    _flag("--version", action="version", version=f"gaps {__version__}"),
    *_GAME,
    _flag("--puzzle", type=_checked(puzzle_named), metavar="ID", help="one that 'gaps puzzles' lists"),
    _SPEECH,
]
# Each command's summary, function and flags.
_COMMANDS: dict[str, tuple[str, Callable[[Namespace], int | None], Sequence[_Flag]]] = {
    "arcade": (
        "Open the window on an arcade run.",
        commands.arcade,
        [
            _flag("--run", type=_checked(parse_run_number), metavar="N", help="default: a random run"),
            _flag(
                "--level",
                type=_checked(NEWEST.parse_level),
                metavar="L",
                help="default: yours, or 1 with --run",
            ),
            _SPEECH,
        ],
    ),
    "show": ("Print the table and legal moves of a game or a run.", commands.show, [*_GAME, _SAVED, _JSON]),
    "solve": (
        "Say whether this round can be won with no further redeal.",
        commands.solve,
        [*_GAME, _thinking_time(5, "game"), _JSON],
    ),
    "review": (
        "Say where each round of a game was lost.",
        commands.review,
        [*_GAME, _SAVED, _thinking_time(10, "game"), _JSON],
    ),
    "autoplay": (
        "Play deals by following the hints, and give the win rate.",
        commands.autoplay,
        [
            _flag(
                "--deal",
                type=_checked(_deal_range),
                required=True,
                metavar="A-B",
                help="deals A to B, or one deal",
            ),
            *_RULES,
            _thinking_time(1, "round"),
            _JSON,
        ],
    ),
    "puzzles": (
        "List the puzzles.",
        commands.puzzles,
        [_switch("--rated", "the rated puzzles, not the chapters'"), _JSON],
    ),
    "deals": (
        "List the deals of a grade, each winnable in one round.",
        commands.deals,
        [_flag("--grade", type=str.lower, choices=("easy", "medium", "hard"), required=True), *_RULES, _JSON],
    ),
    "export": (
        "Write all of your progress to one file.",
        commands.export_progress,
        [_flag("file", metavar="FILE", help="a new file or an earlier export; - is standard output")],
    ),
    "import": (
        "Add the progress in such a file to what is here.",
        commands.import_progress,
        [_flag("file", metavar="FILE", help="one that 'gaps export' wrote; - is standard input")],
    ),
    "add-to-menu": ("Add Gaps to the Linux applications menu.", commands.add_to_menu, []),
}


def parse(arguments: list[str]) -> Namespace:
    """Return the options, with the function to run as `command`."""
    # argparse's own subcommands cannot stand where a FILE may also stand.
    if arguments[0] in _COMMANDS:
        summary, command, flags = _COMMANDS[arguments[0]]
        parser = _parser(flags, prog=f"gaps {arguments[0]}", description=summary)
        return parser.parse_intermixed_args(arguments[1:], Namespace(command=command))
    listing = "\n".join(f"  gaps {name:<12} {summary}" for name, (summary, _, _) in _COMMANDS.items())
    parser = _parser(
        _WINDOW_FLAGS,
        prog="gaps",
        description="Gaps (Montana) solitaire. Opens the window, on the given game if there is one.",
        epilog=f"commands, each with its own --help:\n{listing}",
        formatter_class=RawDescriptionHelpFormatter,
    )
    options = parser.parse_intermixed_args(arguments, Namespace(command=commands.open_window))
    if options.files and options.files[0] in _COMMANDS:
        parser.error(f"the command comes first: gaps {options.files[0]} ...")
    return options


def _parser(flags: Sequence[_Flag], **texts: Any) -> _Parser:
    parser = _Parser(allow_abbrev=False, **texts)
    about = "The other flags change the rule set that --rules names."
    rules = parser.add_argument_group("rules", about) if _RULES[0] in flags else parser
    for flag in flags:
        (rules if flag in _RULES else parser).add_argument(flag[0], **flag[1])
    return parser
