from gaps.core.arcade.edition import THIRD
from gaps.core.arcade.perks import PERKS
from gaps.core.arcade.record import write_run
from gaps.core.arcade.run import Run
from gaps.core.arcade.steps import END, Choice
from tests.core.arcade.support import clear, offering, stuck_with_no_life
from tests.core.examples import FIXTURES


def shown(gaps, run, *keys):
    (found,) = gaps("show", "-", "--json", stdin=write_run(run)).objects
    return [found[key] for key in keys]


def test_show_gives_the_offer_and_then_the_perk(gaps):
    run = offering("swap")
    offer = [perk.id for perk in run.offer]
    assert shown(gaps, run, "edition", "stage", "offer", "perks") == [2, 2, offer, []]
    assert f"# on offer: {', '.join(offer)}" in gaps("show", "-", stdin=write_run(run)).out
    run.take(run.time, Choice(PERKS["swap"]))
    assert shown(gaps, run, "offer", "perks", "ending") == [[], ["swap"], None]


def test_a_run_with_no_move_and_no_life_is_lost_only_once_it_is_ended(gaps):
    run = stuck_with_no_life()
    assert shown(gaps, run, "status", "ending") == ["stuck", None]
    run.take(run.time, END)
    assert shown(gaps, run, "status", "ending") == ["lost", "stuck"]


def test_the_text_calls_a_run_with_every_table_cleared_won(gaps):
    text = gaps("show", FIXTURES / "run-1.txt").out
    assert "# won: 48 of 48" in text and "lost" not in text
    (found,) = gaps("show", FIXTURES / "run-1.txt", "--json").objects
    assert (found["edition"], found["status"], found["ending"]) == (1, "lost", "finished")


def test_show_gives_the_level_and_the_coming_twist(gaps):
    run = Run(1, edition=THIRD, level=2)
    assert shown(gaps, run, "edition", "level", "levels", "twist", "target") == [3, 2, 9, None, 600]
    clear(run)
    run.take(run.time, Choice(None))
    clear(run)
    twist = THIRD.twist(1, 3).id
    assert shown(gaps, run, "stage", "twist") == [3, twist]
    assert f"# level 2 of 9, twist {twist}," in gaps("show", "-", stdin=write_run(run)).out
    assert shown(gaps, Run(1), "level", "levels", "twist", "target") == [1, 1, None, None]
