import re

import pygame
import pytest

from gaps.core.arcade.edition import FIRST, NEWEST
from gaps.core.arcade.run import Run, RunAttempt
from gaps.core.arcade.steps import END, Choice
from gaps.core.attempt import Attempt
from gaps.core.game import Game
from gaps.core.moves import REDEAL
from gaps.language import number
from gaps.ui.shell.routes import Route
from tests.ui.runs import begin, choose, clear, run_out_of_time, start_the_clock, take_up
from tests.ui.tables import clear_the_table, hinted, paste, thoughtless_step, through_interludes
from tools.drive.robot import Robot


def clock(robot):
    return robot.playthrough.clock


def test_two_clicks_start_a_run_and_again_starts_another(robot):
    robot.app.settings.lesson_offered = True
    robot.click("Arcade")
    robot.click("Play")
    first = robot.playthrough.run
    assert (first.stage, robot.game.board.shape.columns) == (1, 5)
    run_out_of_time(robot)
    assert robot.scene == "GameOver" and "Out of time" in robot.words()
    robot.key("return")
    assert robot.playthrough.run is not first and not robot.playthrough.run.is_over


def test_a_cleared_table_is_tallied_and_flows_into_a_larger_one_at_no_cost_in_time(robot, sounds):
    run = begin(robot)
    clear_the_table(robot)
    left = clock(robot)
    robot.wait(1.5, step=0.25)
    assert robot.scene == "Tally" and "PERFECT!" in robot.words() and not robot.front.commands()
    robot.wait(90, step=15)
    assert robot.scene == "Choice" and not robot.cards_on_screen()
    choose(robot, 3)
    assert "TABLE 2" in robot.words() and clock(robot) == pytest.approx(left, abs=0.3)
    assert (run.steps[-1].step, run.perks) == (Choice(None), ())
    robot.wait(3, step=0.25)
    assert robot.game.board.shape.columns == 6 and robot.shows_the_game()
    assert number(run.score) in robot.words().splitlines()
    notes = [int(name.removeprefix("home-")) for name in sounds if name.startswith("home-")]
    assert notes[-1] > notes[0] and "clear" in sounds


def test_hint_and_undo_cost_what_their_buttons_say(robot):
    run = begin(robot)
    assert f"Hint −{NEWEST.tuning.hint_seconds} s" in robot.words()
    before = clock(robot)
    step = hinted(robot).step
    robot.key("h")  # the same hint is not sold twice
    assert before - clock(robot) == pytest.approx(NEWEST.tuning.hint_seconds, abs=0.2)
    robot.play(step)
    before = clock(robot)
    robot.click(f"Undo −{NEWEST.tuning.undo_seconds} s")
    assert before - clock(robot) == pytest.approx(NEWEST.tuning.undo_seconds, abs=0.2)
    assert (robot.game.place, run.combo) == (0, 0)


def test_a_price_that_would_end_the_run_is_refused(robot):
    run = begin(robot)
    start_the_clock(robot)
    robot.frame(clock(robot) - 5)
    robot.key("h")
    assert "not enough time" in robot.words() and len(run.steps) == 1


def test_a_redeal_is_spent_and_cannot_be_undone(robot):
    run = begin(robot)
    robot.key("r")
    robot.settle()
    assert "After a redeal, cards pay half." in robot.words()
    robot.key("return")
    through_interludes(robot)
    robot.key("u")
    assert "A redeal cannot be undone" in robot.words()
    assert (run.redeals_left, robot.game.round) == (NEWEST.tuning.start_redeals - 1, 2)


@pytest.mark.parametrize("event", [None, pygame.WINDOWFOCUSLOST, pygame.WINDOWMINIMIZED])
def test_pausing_or_leaving_stops_the_clock_and_hides_the_cards(robot, event):
    begin(robot)
    start_the_clock(robot)
    if event:
        robot.send(event)
        robot.send(pygame.WINDOWRESTORED)
    else:
        robot.key("escape")
    robot.frame(0)
    left = clock(robot)
    robot.wait(30, step=1)
    assert (robot.scene, clock(robot), robot.cards_on_screen()) == ("RunPause", left, [])


def test_the_last_ten_seconds_tick_and_are_spoken(robot, sounds):
    begin(robot)
    start_the_clock(robot)
    robot.key("f2")
    robot.frame(clock(robot) - 12)
    robot.wait(10, step=0.5)
    assert robot.voice.heard.endswith("10 seconds left. 5 seconds left.")
    robot.wait(3, step=0.5)
    assert sounds.count("tick") == 10


def test_a_killed_run_resumes_paused(gaps_home):
    robot = Robot(gaps_home)
    run = begin(robot)
    start_the_clock(robot)
    robot.wait(7, step=1)
    robot.play(thoughtless_step(robot.game.position))
    left = clock(robot)
    robot.app.store.flush()
    survivor = Robot(gaps_home)  # the first has had no chance to say goodbye
    survivor.click("Continue")
    assert (survivor.scene, survivor.playthrough.run.steps) == ("RunPause", run.steps)
    assert clock(survivor) == pytest.approx(left, abs=0.1)
    survivor.close()
    robot.close()


@pytest.mark.parametrize("practice", [False, True])
def test_the_clock_waits_for_the_first_move_and_the_window_rests(robot, practice):
    robot.app.settings.practice = practice
    run = begin(robot)
    robot.wait(200, step=20)
    robot.settle()
    assert (clock(robot), robot.app.moving) == (NEWEST.tuning.start_seconds, False)
    start_the_clock(robot)
    robot.wait(4, step=0.5)
    assert (run.steps[0].time, robot.app.moving) == (0, not practice)


def test_practice_stays_out_of_the_top_ten_and_is_played_again_as_practice(robot):
    for label in ("Arcade", "Practice"):
        robot.click(label)
    run = begin(robot)
    run_out_of_time(robot)
    assert not run.is_over
    robot.app.settings.practice = False
    robot.key("escape")
    robot.click("End the run")
    robot.click("End the run")
    robot.settle()
    assert "Practice stays out of the top ten." in robot.words() and not robot.app.store.runs.top_ten()
    robot.click("Same tables again")
    assert robot.playthrough.run is not run and not robot.playthrough.run.timed


def test_a_pasted_run_with_no_steps_keeps_its_terms(robot):
    paste(robot, "Gaps run 2\nrun: 8\nclock: off\nsteps:\n")
    assert (robot.playthrough.run.number, robot.playthrough.run.timed) == (8, False)


def test_a_copy_of_the_paused_run_shows_no_cards(robot):
    run = begin(robot)
    start_the_clock(robot)
    robot.key("escape", "ctrl+c", "ctrl+v")
    robot.wait(5, step=0.5)
    assert (robot.scene, robot.cards_on_screen(), robot.playthrough.run.steps) == ("RunPause", [], run.steps)


def test_a_first_edition_run_goes_on_without_perks_and_keeps_its_own_top_ten(robot):
    old = Run(1, edition=FIRST)
    old.take(1, thoughtless_step(old.game.position))
    run = take_up(robot, old)
    clear_the_table(robot)
    through_interludes(robot)
    assert (robot.scene, run.stage, run.edition) == ("Arcade", 2, FIRST) and robot.shows_the_game()
    run_out_of_time(robot)
    robot.go(Route.LOBBY)
    robot.settle()
    assert number(run.score) not in robot.words()
    robot.click("Earlier scores")
    assert number(run.score) in robot.words()


def test_runs_are_listed_among_your_games_in_the_order_played(robot):
    store = robot.app.store
    for each in range(1, 7):
        run, game = Run(100 + each, edition=NEWEST), Game(200 + each)
        clear(run) if each == 6 else run.take(0, REDEAL)
        run.take(run.time, END)
        game.play(game.position.legal_moves[0])
        store.save(Attempt(game))
        store.runs.save(RunAttempt(run))
    robot.go(Route.YOUR_GAMES)
    robot.settle()
    listed = re.findall(r"(?:Run|Deal) (\d+)", robot.words())
    robot.click("Older")
    listed += re.findall(r"(?:Run|Deal) (\d+)", robot.words())
    assert listed == [str(base + each) for each in range(6, 0, -1) for base in (100, 200)]
    robot.click("Arcade")
    assert "Deal" not in robot.words()
    robot.click("Watch")
    assert (robot.playthrough.run.number, robot.scene) == (106, "Deal")


def test_a_bad_run_names_its_step(robot):
    paste(robot, "Gaps run 1\nrun: 1\nsteps:\n1.0 undo\n")
    robot.settle()
    assert robot.scene == "Dialog" and "undo is not legal" in robot.words()


def test_help_opens_on_the_arcade_in_a_run(robot):
    begin(robot)
    robot.key("f1")
    assert robot.front.focused_button().label == "Arcade"


def test_with_reduced_motion_no_card_slides(robot):
    robot.app.settings.reduced_motion = True
    begin(robot)
    robot.play(thoughtless_step(robot.game.position))
    robot.frame()
    assert robot.shows_the_game()
