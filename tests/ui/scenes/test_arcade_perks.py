from itertools import count

import pygame
import pytest

from gaps.core.arcade.edition import NEWEST, SECOND
from gaps.core.arcade.perks import PERKS
from gaps.core.arcade.run import Run
from gaps.core.arcade.steps import HINT, RunEnding, Use
from gaps.core.moves import REDEAL
from gaps.language import number
from gaps.play.wording import perks
from gaps.play.wording.arcade import decimal
from gaps.ui.widgets.badge import badge as picture
from tests.ui.runs import (
    at_stage,
    begin,
    choose,
    chosen,
    clear,
    finish_the_table,
    holding,
    take_up,
    winning_line,
)
from tests.ui.tables import clear_the_table, thoughtless_step, through_interludes


def badge(robot, id):
    """Where its badge is drawn."""
    return next(
        pygame.Rect(item.area).center
        for item in robot.app.shell.screen.items
        if item.image.width == item.image.height > 20 and item.image is picture(PERKS[id], item.image.width)
    )


def stuck(run, redeals):
    while run.redeals_left > redeals:
        run.take(run.time, REDEAL)
    while run.game.position.legal_moves:
        step = thoughtless_step(run.game.position)
        run.take(run.time, run.game.position.legal_moves[0] if step is REDEAL else step)
    return run


def test_a_hand_in_the_rhythm_of_play_takes_no_perk_and_keys_then_do(robot, sounds):
    run = begin(robot)
    clear_the_table(robot)
    through_interludes(robot)
    robot.is_hasty = True
    robot.key("return")
    robot.wait(0.75, step=0.25)
    offer = run.offer
    assert all(perks.sentence(perk) in robot.words() for perk in offer) and not run.perks
    robot.key("right", "return", "return")
    robot.wait(1, step=0.25)
    assert run.perks == (offer[1],) and sounds.count("take") == 1 and robot.scene == "Deal"


def test_a_run_left_at_a_choice_resumes_there_and_can_be_ended_there(robot):
    left = holding()
    clear(left)
    run = take_up(robot, left)
    assert robot.scene == "Choice"
    robot.key("escape")
    robot.click("End the run")
    robot.click("End the run")
    robot.settle()
    assert (robot.scene, run.ending) == ("GameOver", RunEnding.GIVEN_UP)


@pytest.mark.parametrize("id", ["swap", "magnet", "slide"])
def test_a_power_is_used_by_mouse_and_undone(robot, sounds, id):
    run, perk = take_up(robot, holding(id)), PERKS[id]
    before, move = run.game.board, run.moves_with(perk)[-1]
    robot.click(badge(robot, id))
    robot.click(move.card)
    if robot.is_aiming:
        robot.click(move.cell)
    robot.wait(0.5, step=0.25)
    assert run.steps[-1].step == Use(perk, move) and robot.shows_the_game() and "power" in sounds
    robot.key("u")
    robot.wait(0.5, step=0.25)
    assert (run.game.board, run.table.uses_left(perk)) == (before, perk.amounts[0]) and robot.shows_the_game()


def test_keys_go_through_the_powers_and_use_them_up(robot):
    run = take_up(robot, holding("swap", "wild"))
    robot.key("x", "x")
    assert "Wild gap: choose a card." in robot.words()
    robot.key("return", "return", "escape", "escape")
    assert (robot.scene, robot.is_aiming, run.table.used) == ("Arcade", False, [])
    for _ in range(PERKS["swap"].amounts[0]):
        robot.key("x", "tab", "return", "return")
    robot.click(badge(robot, "swap"))
    assert not run.table.uses_left(PERKS["swap"]) and "Swap is used up" in robot.words()


def test_a_power_takes_a_drag_or_its_gap_first(robot):
    run, wild = take_up(robot, holding("wild")), PERKS["wild"]
    for use in (robot.drag, lambda card, gap: (robot.click(gap), robot.click(card))):
        move = run.moves_with(wild)[0]
        robot.click("Power")
        use(move.card, move.cell)
        assert run.steps[-1].step == Use(wild, move)


def test_perks_are_seen_heard_and_said_as_they_pay(robot, sounds):
    run = take_up(robot, holding("hearts", "haste"))
    robot.key("f2")
    line = iter(winning_line(run.game.position))
    before = run.scorer.by_perk[PERKS["hearts"]]
    while run.scorer.by_perk[PERKS["hearts"]] == before:
        robot.play(next(line))
    assert "Sweetheart, Haste" in robot.voice.heard
    robot.wait(1.25, step=0.25)
    assert {"perk-1", "perk-2"} <= set(sounds) and {"×4", "×3"} <= set(robot.words().splitlines())
    robot.wait(2, step=0.5)
    assert number(run.score) in robot.words().splitlines()


def test_a_perk_explains_itself_at_a_click_and_in_the_pause(robot):
    take_up(robot, holding("rows"))
    robot.click(badge(robot, "rows"))
    robot.point((0, 0))
    assert perks.sentence(PERKS["rows"]) in robot.words()
    robot.key("escape")
    robot.settle()
    assert perks.sentence(PERKS["rows"]) in robot.words().splitlines()


def test_stuck_with_no_redeal_a_hint_finds_a_power_and_is_paid_for_once(robot):
    run = take_up(robot, stuck(holding("wild"), redeals=0))
    assert "a power may still save you" in robot.words()
    robot.key("h")
    robot.wait_until(lambda: "Use Wild gap to take" in robot.words())
    robot.key("h")
    robot.wait_until(lambda: "Use Wild gap to take" in robot.words())
    robot.frame()
    robot.key("return")
    steps = [step for _, step in run.steps]
    assert steps.count(HINT) == 1 and isinstance(steps[-1], Use) and run.game.position.legal_moves


def test_stuck_with_no_redeal_undo_goes_on(robot):
    run = take_up(robot, stuck(holding("hearts"), redeals=0))
    assert "Undo to try another way" in robot.words()
    robot.key("u")
    assert not run.is_over and run.game.position.legal_moves


def test_lights_out_puts_out_the_aids_from_the_next_table(robot):
    run = finish_the_table(
        robot, Run(next(n for n in count(1) if PERKS["unaided"] in SECOND.offer(n, 1)), edition=SECOND)
    )
    choose(robot, 2)
    robot.key("tab")
    assert not robot.table.view.cards.lifts and "can move" not in robot.words()
    assert robot.table.hand.cursor in run.game.board.gaps


def test_leaving_the_window_as_a_perk_is_taken_pauses(robot):
    run = Run(1, edition=NEWEST)
    clear(run)
    take_up(robot, run)
    robot.wait(0.75, step=0.25)
    robot.key("return")
    robot.send(pygame.WINDOWFOCUSLOST)
    robot.wait(5, step=1)
    assert robot.scene == "RunPause" and not robot.cards_on_screen()


def test_a_click_beside_the_table_puts_a_power_away(robot):
    take_up(robot, holding("swap"))
    robot.key("x")
    robot.click((5, 250))
    assert not robot.is_aiming


@pytest.mark.parametrize(("key", "speech"), [("1", False), ("2", True), ("3", True)])
def test_a_digit_takes_a_perk(robot, key, speech):
    run = take_up(robot, at_stage(2))
    offer, robot.app.settings.speech = run.offer, speech
    robot.key(key)
    assert run.perks == (offer[int(key) - 1],)


def test_a_raise_reads_as_one_and_the_rank_shows_wherever_the_perk_does(robot):
    again = next(n for n in count(1) if NEWEST.offer(n, 1)[1] is NEWEST.offer(n, 2)[1])
    run = take_up(robot, at_stage(3, again))
    [perk] = run.perks
    robot.settle()
    assert perks.raise_note(perk, 2) in robot.words()
    choose(robot, 1)
    assert f"{perks.name(perk)} II" in robot.words().splitlines()
    robot.point(badge(robot, perk.id))
    assert perks.sentence(perk, 2) in robot.words()
    robot.key("escape")
    assert perks.sentence(perk, 2) in robot.words().splitlines()


def test_a_power_in_hand_says_when_a_twist_has_changed_its_uses(robot):
    low_battery = next(number for number in count(1) if NEWEST.twist(number, 3).id == "fatigue")
    run = at_stage(3, low_battery, level=2)
    take_up(robot, chosen(run, next(perk for perk in run.offer if perk.power)))
    robot.key("x")
    assert "Powers have half their uses." in robot.front.message().text


def test_a_factor_is_shown_as_it_is():
    assert [decimal(factor, 2) for factor in (1.25, 1.5, 2.0)] == ["1.25", "1.5", "2"]
