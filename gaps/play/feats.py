"""Feats, each for skill or discovery. They are worked out from what is stored, and they lock nothing."""

from collections.abc import Callable
from enum import Enum, auto
from functools import cached_property
from typing import NamedTuple

from gaps.core.arcade.perks import PERKS, Family
from gaps.core.arcade.stages import LAST_STAGE
from gaps.core.medals import Medal
from gaps.core.puzzles.catalogue import chapters
from gaps.core.puzzles.standing import Standing
from gaps.core.rules import CLASSIC, HOUSE, PRESETS, TWO_WAY, Moon, Rules, kind_of
from gaps.core.stars import Stars
from gaps.language import translatable
from gaps.solver.client.winnable import Difficulty, graded_deals
from gaps.store.bests import read_bests
from gaps.store.statistics import Wins, read_arcade, read_wins
from gaps.store.store import Store

_QUICK_SECONDS = 5 * 60
_UPSET = 200
_SOLVED_IN_A_ROW = 7
_NO_WINS = Wins(frozenset(), None, None, None)


class Career:
    """What the store holds at one moment."""

    def __init__(self, store: Store) -> None:
        self.wins_by_kind, self.arcade = store.read(read_wins), store.read(read_arcade)
        self.tallies = store.tallies()
        self.bests = store.read(read_bests)
        self.medals = store.daily_medals()
        self.stars = store.puzzles.stars()
        self._tries = store.puzzles.tries()

    @cached_property
    def standing(self) -> Standing:
        return Standing(self._tries)

    def feats(self) -> list["Feat"]:
        """Return the feats that are earned, easiest first."""
        return [feat for feat in FEATS if feat.is_done(self)]

    def wins(self, rules: Rules) -> Wins:
        return self.wins_by_kind.get(kind_of(rules), _NO_WINS)

    def stars_by_chapter(self) -> list[list[Stars]]:
        """Return the stars of each puzzle, chapter by chapter."""
        if not self.stars:
            return [[Stars.NONE]]  # which spares loading the chapters
        return [[self.stars.get(each.id, Stars.NONE) for each in chapter.puzzles] for chapter in chapters()]


class Category(Enum):
    """What a feat is for, which sets its colour."""

    SKILL = auto()
    DISCOVERY = auto()
    PUZZLES = auto()
    ARCADE = auto()


class Feat(NamedTuple):
    """Something to be proud of, and how to tell that it has been done."""

    id: str  # names its picture
    category: Category
    name: str
    task: str
    is_done: Callable[[Career], bool]


def _in_a_full_game(is_enough: Callable[[Wins], bool]) -> Callable[[Career], bool]:
    """Return a test of the wins on full tables. House rules and short ones can be as easy as one likes."""
    full = [rules for rules in PRESETS.values() if rules.columns == CLASSIC.columns]
    return lambda career: any(is_enough(career.wins(rules)) for rules in full)


def _won_under(*names: str) -> Callable[[Career], bool]:
    """Return a test for a win under any of these rule sets."""
    return lambda career: any(kind.name in names for kind in career.wins_by_kind)


def _won_a_hard_deal(career: Career) -> bool:
    return any(
        career.wins(rules).unaided_deals.intersection(map(str, graded_deals(rules, Difficulty.HARD)))
        for rules in (CLASSIC, TWO_WAY)
    )


def _held_every_family(career: Career) -> bool:
    families = ({PERKS[id].family for id in build if id in PERKS} for build in career.arcade.builds)
    return set(Family) in families


# Easiest first, so that the first one not yet earned is within reach.
FEATS = (
    Feat(
        "finish",
        Category.DISCOVERY,
        translatable("Welcome to court"),
        translatable("Finish a game, won or lost."),
        lambda career: bool(career.tallies),
    ),
    Feat(
        "solved",
        Category.PUZZLES,
        translatable("Bright idea"),
        translatable("Solve a puzzle."),
        lambda career: bool(career.stars) or any(each.solved for each in career.standing.history),
    ),
    Feat(
        "cleared",
        Category.ARCADE,
        translatable("Against the clock"),
        translatable("Clear a table in the arcade."),
        lambda career: career.arcade.tables_cleared > 0,
    ),
    Feat(
        "first",
        Category.SKILL,
        translatable("First win"),
        translatable("Win a game."),
        lambda career: bool(career.wins_by_kind),
    ),
    Feat(
        "rival",
        Category.ARCADE,
        translatable("Your own rival"),
        translatable("Play a run again, and beat your score."),
        lambda career: "beat own score" in career.bests,
    ),
    Feat(
        "tour",
        Category.PUZZLES,
        translatable("Grand tour"),
        translatable("Solve a puzzle in every chapter."),
        lambda career: all(map(any, career.stars_by_chapter())),
    ),
    Feat(
        "comeback",
        Category.PUZZLES,
        translatable("Lesson learnt"),
        translatable("Solve a puzzle that has come back to you."),
        lambda career: career.standing.comebacks_solved > 0,
    ),
    Feat(
        "two-way",
        Category.DISCOVERY,
        translatable("From both sides"),
        translatable("Win Two-way."),
        _won_under(TWO_WAY.name),
    ),
    Feat(
        "mix",
        Category.ARCADE,
        translatable("A bit of everything"),
        translatable("Hold a perk of each of the three kinds in one run."),
        _held_every_family,
    ),
    Feat(
        "again",
        Category.DISCOVERY,
        translatable("Rematch"),
        translatable("Play a lost deal again, and win it."),
        lambda career: "won after losing" in career.bests,
    ),
    Feat(
        "half",
        Category.ARCADE,
        translatable("Warmed up"),
        translatable("Clear four tables in one arcade run."),
        lambda career: career.arcade.tables_cleared >= LAST_STAGE // 2,
    ),
    Feat(
        "house",
        Category.DISCOVERY,
        translatable("Rule maker"),
        translatable("Win under house rules."),
        _won_under(HOUSE),
    ),
    Feat(
        "alone",
        Category.SKILL,
        translatable("All your own work"),
        translatable("Win Classic without help."),
        lambda career: bool(career.wins(CLASSIC).unaided_deals),
    ),
    Feat(
        "seven",
        Category.PUZZLES,
        translatable("On a roll"),
        translatable("Solve seven rated puzzles in a row."),
        lambda career: career.bests.get("solved in a row", 0) >= _SOLVED_IN_A_ROW,
    ),
    Feat(
        "chapter",
        Category.PUZZLES,
        translatable("Top of the class"),
        translatable("Earn every star in one chapter."),
        lambda career: any(set(stars) == {~Stars.NONE} for stars in career.stars_by_chapter()),
    ),
    Feat(
        "moon",
        Category.DISCOVERY,
        translatable("Moonlight"),
        translatable("Win Blue Moon or Red Moon."),
        _won_under(*Moon),
    ),
    Feat(
        "gold",
        Category.DISCOVERY,
        translatable("Golden day"),
        translatable("Earn gold on a daily deal."),
        lambda career: Medal.GOLD in career.medals.values(),
    ),
    Feat(
        "upset",
        Category.PUZZLES,
        translatable("Giant killer"),
        translatable("Solve a puzzle rated 200 above your settled rating."),
        lambda career: career.bests.get("upset", 0) >= _UPSET,
    ),
    Feat(
        "no-undo",
        Category.SKILL,
        translatable("No looking back"),
        translatable("Win a full game with no help and no undo."),
        _in_a_full_game(lambda wins: wins.fewest_undos == 0),
    ),
    Feat(
        "quick",
        Category.SKILL,
        translatable("Quick hands"),
        translatable("Win a full game without help in under five minutes."),
        _in_a_full_game(lambda wins: wins.best_seconds is not None and wins.best_seconds < _QUICK_SECONDS),
    ),
    Feat(
        "hard",
        Category.SKILL,
        translatable("Uphill"),
        translatable("Win a hard deal without help."),
        _won_a_hard_deal,
    ),
    Feat(
        "sweep",
        Category.ARCADE,
        translatable("Clean sweep"),
        translatable("Clear all eight tables in one arcade run."),
        lambda career: career.arcade.tables_cleared == LAST_STAGE,
    ),
    Feat(
        "one-round",
        Category.SKILL,
        translatable("One round"),
        translatable("Win a full game with no help and no redeal."),
        _in_a_full_game(lambda wins: wins.fewest_rounds == 1),
    ),
    Feat(
        "three",
        Category.SKILL,
        translatable("Hat trick"),
        translatable("Win three full games in a row without help."),
        lambda career: career.bests.get("deals in a row", 0) >= 3,
    ),
)
