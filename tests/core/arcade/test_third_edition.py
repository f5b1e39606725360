import random
from dataclasses import fields, replace
from itertools import pairwise

import pytest

from gaps.core.arcade.edition import SECOND, THIRD
from gaps.core.arcade.perks import PERKS, Family
from gaps.core.arcade.record import write_run
from gaps.core.arcade.run import Run
from gaps.core.arcade.steps import UNDO, Choice, RunEnding, parse_run_step
from gaps.core.arcade.twists import TWISTS
from gaps.core.errors import IllegalMoveError
from gaps.core.moves import REDEAL
from gaps.core.position import Position
from gaps.core.reading import read_all
from gaps.core.rules import CLASSIC, GapPlacement
from gaps.play.wording import arcade as words
from gaps.play.wording import perks as perk_words
from tests.core.arcade.support import any_step, clear, holding, winning_line
from tests.core.examples import FIXTURES

LEVELS = range(1, len(THIRD.levels) + 1)
TABLE = """
    2C 3C 4C -- 5D
    2H -- 4H 5H 3D
    2S -- 5C 3S 4S
    2D -- 3H 5S 4D
"""
MISS = "5C-a4 undo 5C-a4"  # a card pays once, so its second coming is a miss


def saved_run(name):
    (run,) = read_all((FIXTURES / name).read_bytes(), CLASSIC)
    return run


def play(run, steps):
    return [run.take(run.time, parse_run_step(step)) for step in steps.split()]


def twisted(id, *perks):
    """On TABLE under that twist, or under none."""
    tuning = replace(THIRD.tuning, twisted_stages=range(1, 9) if id else range(0))
    edition = THIRD._replace(tuning=tuning, twists=(TWISTS.get(id),) * 8 if id else ())
    return holding(*perks, table=TABLE, edition=edition)


def test_a_saved_run_scores_the_same_for_ever_and_is_written_as_it_was_read():
    """It has twists, raises, powers, a hint, an undo, redeals, and targets met and missed."""
    run = saved_run("run-3.txt")
    assert (run.level, run.ending, run.score, run.clock) == (8, RunEnding.FINISHED, 671_960, 60)
    assert write_run(run) == (FIXTURES / "run-3.txt").read_text()


@pytest.mark.parametrize("name", ["run-1.txt", "run-2.txt", "run-3.txt"])
def test_a_tallys_lines_add_up_to_what_its_table_paid(name):
    run = saved_run(name)
    sums = [sum(points for _, points in words.tally_lines(tally)) for tally in run.tallies]
    assert sums == [tally.points for tally in run.tallies] == run.table_points


def test_the_boosts_lead_from_the_plain_points_to_those_paid():
    recorded = saved_run("run-3.txt")
    run = Run(recorded.number, edition=THIRD, level=recorded.level)
    boosted = [earnings for step in recorded.steps if (earnings := run.take(*step)).boosts]
    assert len(boosted) > 50
    for earnings in boosted:
        assert all(one.after == other.before for one, other in pairwise(earnings.boosts))
        assert earnings.boosts[-1].after == sum(paid.points for paid in earnings.cards)


def test_each_level_changes_the_one_before_and_the_first_has_no_twist():
    for below, above in pairwise(map(THIRD.tuning_at, LEVELS)):
        assert any(getattr(below, field.name) != getattr(above, field.name) for field in fields(below))
    first, top = (Run(5, edition=THIRD, level=level) for level in (1, LEVELS[-1]))
    assert not any(first.twist_at(stage) for stage in range(1, first.last_stage + 1))
    assert len({top.twist_at(stage) for stage in range(1, top.last_stage + 1)} - {None}) == 6


@pytest.mark.parametrize(
    ("won", "cleared_before", "level"), [(0, 0, 1), (1, 0, 2), (0, 4, 2), (0, 8, 5), (6, 8, 7), (9, 0, 9)]
)
def test_a_win_or_an_earlier_record_opens_levels(won, cleared_before, level):
    assert THIRD.open_level(won, cleared_before) == level


def test_a_run_offers_a_few_perks_of_each_family_and_none_more_often_than_it_can_be_raised():
    seen = set()
    for number in range(1, 60):
        offers = [THIRD.offer(number, stage) for stage in range(1, 8)]
        offered = [perk for offer in offers for perk in offer]
        assert all([perk.family for perk in offer] == list(Family) for offer in offers)
        assert len(set(offered)) <= 12
        assert all(offered.count(perk) <= len(perk.amounts) for perk in offered)
        seen.update(offered)
    assert seen == set(THIRD.perks)
    assert PERKS["showman"] in set(SECOND.perks) - seen


def test_raising_a_power_adds_uses_and_raising_a_wager_costs_no_more():
    once, twice = (holding(*["swap", "haste"] * times, edition=THIRD) for times in (1, 2))
    assert once.perks == twice.perks
    assert [run.table.uses_left(PERKS["swap"]) for run in (once, twice)] == [2, 4]
    assert once.clock_at(10) == twice.clock_at(10)
    assert words.explained(PERKS["haste"], twice.rank(PERKS["haste"])).startswith("Haste II: Cards pay ×6,")


def test_meeting_the_target_gives_seconds_once_and_refills_the_redeals():
    met, missed = (holding(*ids, edition=THIRD) for ids in (("brink",), ("ambition", "purist")))
    earned = {}
    for run in met, missed:
        play(run, "redeal redeal")
        earned[run] = clear(run, pace=4)
    (meeting,) = (earnings for earnings in earned[met] if earnings.met_target)
    assert meeting.seconds == 20 + 3 * len(meeting.cards)
    assert not any(earnings.met_target for earnings in earned[missed])
    assert (met.redeals_left, missed.redeals_left) == (3, 1)


def test_the_padlock_opens_when_the_target_is_met():
    run = holding("swap", "haste", table=TABLE, edition=THIRD, level=8)
    assert not run.usable_powers
    with pytest.raises(IllegalMoveError, match="powers wait for the target"):
        play(run, "swap-5D-b5")
    assert play(run, "5C-a4 3H-b2 3S-c2 3D-d2")[-1].met_target
    assert run.usable_powers == (PERKS["swap"],)


def test_each_table_starts_a_new_combo_and_a_wider_one_gives_more_seconds():
    run = Run(1, edition=THIRD)
    clear(run, pace=4)
    run.take(run.time, Choice(None))
    assert run.combo == 0
    first = next(earnings for earnings in clear(run, pace=3) if earnings.cards)
    assert first.seconds == 4 * len(first.cards)


def test_cards_pay_half_after_a_redeal_and_the_player_is_told():
    run = Run(1, edition=THIRD)
    assert words.redeal_cost(run) == "After a redeal, cards pay half."
    run.take(0, REDEAL)
    assert all(paid.points == 10 * paid.multiplier for earnings in clear(run) for paid in earnings.cards)


def test_rewind_makes_undo_free_and_keeps_the_combo():
    run = twisted(None, "rewind")
    play(run, "3H-b2")
    earnings = run.take(0, UNDO)
    assert (earnings.seconds, earnings.helped, run.combo) == (0, (PERKS["rewind"],), 3)


# For each twist: what it changes, without it and with it, for a run that holds Swap and Last gasp.
EFFECTS = {
    "rush": (lambda run: run.clock_at(10), 50, 47),
    "ballast": (lambda run: run.clock_at(10), 50, 47.5),
    "interest": (lambda run: run.clock_at(10), 50, 47.5),
    "fog": (lambda run: run.tuning.aids, True, False),
    "toll": (lambda run: run.take(0, REDEAL).seconds, 0, -20),
    "meter": (lambda run: play(run, MISS)[-1].seconds, 0, -1),
    "summit": (lambda run: run.target, 600, 1200),
    "eclipse": (lambda run: play(run, "3H-b2")[0].points, 80, 20),
    "ceiling": (lambda run: play(run, "5C-a4 3H-b2 3S-c2 3D-d2")[-1].cards[0].multiplier, 3, 2),
    "brittle": (lambda run: play(run, "5C-a4 undo 3H-b2 5C-a4") and run.combo, 1, 0),
    "fatigue": (lambda run: run.table.uses_left(PERKS["swap"]), 2, 1),
    "surge": (lambda run: run.table.uses_left(PERKS["swap"]), 2, 4),
    "scatter": (lambda run: run.game.rules.gaps, GapPlacement.AFTER_RUNS, GapPlacement.RANDOM),
    "mirror": (lambda run: len(run.game.position.legal_moves), 4, 7),
}


@pytest.mark.parametrize("twist", THIRD.twists, ids=repr)
def test_a_twist_changes_its_rule(twist):
    measure, *expected = EFFECTS[twist.id]
    assert [measure(twisted(id, "swap", "brink")) for id in (None, twist.id)] == expected


@pytest.mark.parametrize("twist", THIRD.twists, ids=repr)
def test_a_twist_forbids_no_classic_move_and_its_table_can_be_won(twist):
    edition = THIRD._replace(tuning=replace(THIRD.tuning, twisted_stages=range(1, 9)), twists=(twist,) * 8)
    wandering, winning = (Run(3, edition=edition) for _ in range(2))
    chance = random.Random(twist.id)
    while not wandering.is_over and len(wandering.steps) < 30:
        wandering.take(wandering.time, any_step(wandering, chance))
        classic = Position(wandering.game.board, CLASSIC, 0)
        assert set(classic.legal_moves) <= set(wandering.game.position.legal_moves)
    for move in winning_line(Run(3).game.position):
        winning.take(winning.time + 1, move)
    assert winning.stage == 2


def test_everything_has_a_name_and_a_sentence_of_its_own():
    modifiers = (*PERKS.values(), *TWISTS.values(), *THIRD.levels)
    assert len(set(map(perk_words.name, modifiers))) == len(modifiers)
    assert len(set(map(perk_words.sentence, modifiers))) == len(modifiers)
