"""What the editions must give for ever. The first two's values come from the game that released them."""

import hashlib
import inspect
import random
import runpy
from unittest.mock import patch

import pytest

from gaps.core.arcade.edition import EDITIONS, FIRST, SECOND, THIRD, Edition
from gaps.core.arcade.perks import PERKS, Family, Perk
from gaps.core.arcade.run import Run
from gaps.core.arcade.steps import Choice
from tests.core.arcade.support import any_step


def digest(value):
    return hashlib.sha256(repr(value).encode()).hexdigest()[:16]


def offers(edition):
    return [edition.offer(number, stage) for number in range(1, 100) for stage in range(1, 8)]


def scores(edition):
    """Of runs of random steps, each begun with five of the edition's perks."""
    outcomes = []
    for number in range(1, 41):
        run, chance = Run(number, edition=edition), random.Random(number)
        for perk in chance.sample(edition.perks, min(len(edition.perks), 5)):
            run.offer = (perk,)
            run.take(0, Choice(perk))
        while not run.is_over and len(run.steps) < 80:
            run.take(run.time + chance.random(), any_step(run, chance))
        outcomes.append((run.stage, run.score, run.clock, run.multiplier, str(run.ending)))
    return outcomes


@pytest.mark.parametrize(
    ("edition", "pinned"),
    [
        (FIRST, ("d65b5aa20eeaaea8", "c31ff2be90fc1c80")),
        (SECOND, ("bf603b1e07f805c7", "11fd427a29636b7d")),
        (THIRD, ("4977e84125ef52cb", "ce01cc98f958b909")),
    ],
    ids=["first", "second", "third"],
)
def test_an_edition_keeps_its_offers_and_scores(edition, pinned):
    assert (digest(offers(edition)), digest(scores(edition))) == pinned


def test_the_third_edition_keeps_its_levels_and_twists():
    runs = [Run(number, edition=THIRD, level=level) for level in range(1, 10) for number in (1, 2, 3)]
    plans = [
        (run.twist_at(stage), run.tuning.target(stage), run.tuning.rules(stage, 3).columns, run.clock)
        for run in runs
        for stage in range(1, run.last_stage + 1)
    ]
    assert digest(plans) == "e9eb43e99b1c8c12"


def test_the_third_edition_keeps_its_amounts():
    modifiers = (*THIRD.perks, *THIRD.twists, *THIRD.levels)
    assert digest([(modifier, modifier.amounts) for modifier in modifiers]) == "4685a045928fa205"


def test_a_new_perk_changes_only_the_edition_that_takes_it():
    """The editions are made afresh, as they would be with one more perk in the source."""
    toy = Perk("toy", family=Family.SCORING, boost=lambda home, _: 2)
    with patch.dict(PERKS, toy=toy):
        editions = runpy.run_path(inspect.getfile(Edition))["EDITIONS"]
    assert all(offers(editions[number]) == offers(edition) for number, edition in EDITIONS.items())
    assert scores(editions[2]) == scores(SECOND)
    assert any(toy in offer for offer in offers(SECOND._replace(perks=(*SECOND.perks, toy))))


def test_perks_that_cannot_be_raised_leave_no_run_short_of_offers():
    plain = [Perk(f"plain-{n}", family=Family.SCORING, boost=lambda home, _: 2) for n in range(9)]
    edition = EDITIONS[3]._replace(perks=(*EDITIONS[3].perks, *plain))
    assert {len(offer) for offer in offers(edition)} == {len(Family)}
