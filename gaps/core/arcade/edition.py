"""The arcade's editions. A saved run is scored by replaying it, so a released edition must never change."""

from collections.abc import Mapping
from dataclasses import replace
from typing import NamedTuple, TypeVar

from gaps.core.arcade.perks import PERKS, Family, Perk
from gaps.core.arcade.stages import LAST_STAGE, seeded_number
from gaps.core.arcade.tuning import Modifier, Tuning
from gaps.core.arcade.twists import TWISTS
from gaps.core.errors import NotationError, quoted

M = TypeVar("M", bound=Modifier)

# The level to start at, by the most tables cleared in one run of the second edition.
_STARTING_LEVELS = (1, 1, 1, 2, 2, 3, 3, 4, 5)


class Edition(NamedTuple):
    """The rules of a run: its numbers, levels, twists and perks, and how they are drawn."""

    number: int
    tuning: Tuning
    perks: tuple[Perk, ...] = ()
    perks_in_a_run: int | None = None  # of each family; None is all
    most_rank: int = 1  # a run offers a perk no more often than it can be taken
    twists: tuple[Modifier, ...] = ()
    levels: tuple[Modifier, ...] = ()  # each adds its hardship to those before it
    daily_level: int | None = None

    def tuning_at(self, level: int | None) -> Tuning:
        tuning = self.tuning
        for hardship in self.levels[:level]:
            tuning = hardship.applied_to(tuning)
        return tuning

    def parse_level(self, text: str) -> int:
        """Return the level with that number, or raise NotationError."""
        if text not in map(str, range(1, len(self.levels) + 1)):
            levels = f"levels 1 to {len(self.levels)}" if self.levels else "none"
            raise NotationError(f"{quoted(text)} is not a level; edition {self.number} has {levels}")
        return int(text)

    def last_stage(self, level: int | None) -> int:
        return len(self.tuning_at(level).columns)

    def open_level(self, highest_won: int, cleared_before: int = 0) -> int:
        """Return a player's highest level. `cleared_before` is the most tables of a second-edition run."""
        return min(max(highest_won + 1, _STARTING_LEVELS[: cleared_before + 1][-1]), len(self.levels))

    def offer(self, run: int, stage: int) -> tuple[Perk, ...]:
        """Return the perks on offer after that stage: one of each family, whatever was chosen before."""
        return tuple(pile[stage - 1] for family in Family if (pile := self._pile(run, family)))

    def twist(self, run: int, stage: int) -> Modifier:
        """Return the twist of that stage, for the levels at which it has one. None comes twice in a run."""
        return sorted(self.twists, key=lambda twist: seeded_number(run, f"twist {twist.id}"))[stage - 1]

    def _pile(self, run: int, family: Family) -> list[Perk]:
        """Draw the run's few perks of a family, and shuffle them with a copy for each of their ranks."""
        perks = [perk for perk in self.perks if perk.family is family]
        perks.sort(key=lambda perk: seeded_number(run, f"draw {perk.id}"))
        drawn = perks[: self.perks_in_a_run]
        while drawn != perks and sum(len(perk.amounts) for perk in drawn) < LAST_STAGE - 1:
            drawn.append(perks[len(drawn)])  # those that cannot be raised would leave a long run short
        copies = {
            seeded_number(run, perk.id + "+" * raises): perk
            for perk in drawn
            for raises in range(min(len(perk.amounts), self.most_rank))
        }
        return [copies[place] for place in sorted(copies)]


def _named(known: Mapping[str, M], *lines: str) -> tuple[M, ...]:
    """Look up the ids on these lines. An edition lists its own, so that a new one cannot change it."""
    return tuple(known[id] for ids in lines for id in ids.split())


FIRST = Edition(1, Tuning())
SECOND = Edition(
    2,
    Tuning(
        waits_for_first_move=True,
        ends_when_stuck=False,
        start_seconds=60,
        card_seconds=(2, 3, 4, 5),
        redealt_card_seconds=None,
        most_redeals=2,
        miss_links=1,
        card_points=20,
        stage_points=20,
        first_round_factor=1,
        clear_points=(500, 250, 100),
        spare_second_points=5,
        last_second_points=500,
    ),
    _named(
        PERKS,
        "swap wild magnet park slide hop second-wind",
        "hearts rows avalanche rainbow showman long-chain follow",
        "two-way haste unaided tightrope purist phoenix brink",
    ),
)
THIRD = Edition(
    3,
    replace(
        SECOND.tuning,
        columns=(5, 6, 6, 7),
        most_seconds=90,
        card_seconds=(3,),
        column_seconds=1,
        clear_seconds=0,
        most_redeals=3,
        miss_links=2,
        carries_combo=False,
        card_points=10,
        stage_points=10,
        first_round_factor=2,
        clear_points=(200, 100, 50),
        spare_second_points=0,
        last_second_points=100,
        target_points=(150, 450, 1000, 2000, 3800, 6800, 12500, 22000),
        target_seconds=20,
        target_redeals=3,  # all that there is room for
    ),
    _named(
        PERKS,
        "swap wild magnet park slide hop hourglass rewind",
        "hearts rows rainbow long-chain follow crown flush snowball ember",
        "two-way haste tightrope phoenix brink glass fuse ambition",
    ),
    perks_in_a_run=4,
    most_rank=3,
    twists=_named(
        TWISTS,
        "rush fog toll meter ballast interest",
        "summit eclipse ceiling brittle fatigue surge scatter mirror",
    ),
    levels=(
        Modifier("warm-up"),
        Modifier("twists", effect=lambda tuning, _: replace(tuning, twisted_stages=range(3, 9))),
        Modifier("long-haul", effect=lambda tuning, _: replace(tuning, columns=(5, 6, 7, 8, 8, 9))),
        Modifier("drought", effect=lambda tuning, _: replace(tuning, card_seconds=(2,))),
        Modifier(
            "short-clock", (30,), lambda tuning, start: replace(tuning, start_seconds=start, most_seconds=60)
        ),
        Modifier("marathon", effect=lambda tuning, _: replace(tuning, columns=(5, 6, 7, 8, 8, 9, 10, 10))),
        Modifier("full-pack", effect=lambda tuning, _: replace(tuning, columns=(5, 6, 7, 8, 8, 9, 11, 13))),
        Modifier("padlock", effect=lambda tuning, _: replace(tuning, target_unlocks_powers=True)),
        Modifier("thin-ice", (2,), lambda tuning, most: replace(tuning, most_redeals=most)),
    ),
    daily_level=2,
)
EDITIONS = {edition.number: edition for edition in (FIRST, SECOND, THIRD)}
NEWEST = THIRD
