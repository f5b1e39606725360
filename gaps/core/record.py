"""A game as short, versioned text that can be pasted into a message. See docs/formats.md."""

from collections.abc import Sequence

from gaps.core.board import Board
from gaps.core.deals import parse_deal
from gaps.core.errors import NotationError, located
from gaps.core.game import Game
from gaps.core.moves import REDEAL
from gaps.core.notation.message import Section
from gaps.core.notation.tables import find_tables
from gaps.core.rule_text import RuleWords, rule_words, rules_from, write_rules
from gaps.core.rules import Rules

VERSION = 1
# Days of play, and still short of the largest text that is read.
MOST_STEPS = 100_000
MOST_REDEALS = 1_000

_STEPS_PER_LINE = 10


def write_record(game: Game) -> str:
    """Write the game as far as it is played; steps that wait for redo are left out."""
    start = f"table:\n{game.start}" if isinstance(game.start, Board) else f"deal: {game.start}"
    steps = [str(step) for step in game.history]
    check_length(steps)
    moves = [" ".join(steps[n : n + _STEPS_PER_LINE]) for n in range(0, len(steps), _STEPS_PER_LINE)]
    return "\n".join(
        [f"Gaps record {VERSION}", f"rules: {write_rules(game.rules)}", start, "moves:", *moves, ""]
    )


def check_length(steps: Sequence[str]) -> None:
    """Refuse more steps than the records of one text may have."""
    if len(steps) > MOST_STEPS or sum(REDEAL.value in step.lower() for step in steps) > MOST_REDEALS:
        raise NotationError(
            f"too long a record: the most is {MOST_STEPS:,} moves, {MOST_REDEALS:,} of them redeals"
        )


def written_moves(record: Section) -> list[str]:
    """Return a record's steps as words, not yet checked."""
    return record.text_of("moves").replace(",", " ").split()


def read_record(record: Section, rules: Rules, words: RuleWords) -> Game:
    """Replay a record. `rules`, as changed by `words`, apply if it names none."""
    record.check_version([VERSION])
    start = _start(record)
    with located(record.place_of("rules")):
        if "rules" in record.fields:
            words = rule_words(record.text_of("rules"))
        game = Game(start, rules_from(words, rules, start.shape if isinstance(start, Board) else None))
    with located(f"record at line {record.first}"):
        game.play_all(written_moves(record))
    return game


def _start(record: Section) -> int | Board:
    """Return the deal number or the table that a record starts from."""
    fields = record.fields
    if "deal" in fields and "table" not in fields:
        with located(record.place_of("deal")):
            written = record.text_of("deal")
            return parse_deal(
                written if any(map(str.isdigit, written)) else fields["deal"][0].with_number_sign
            )
    tables = list(find_tables(fields.get("table", [])))
    if len(tables) != 1 or "deal" in fields:
        raise NotationError(f"record at line {record.first}: it needs either a deal or one table")
    with located(tables[0].place):
        return tables[0].read()
