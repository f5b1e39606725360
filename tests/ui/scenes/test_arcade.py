import pygame
import pytest

from gaps.core.arcade import scoring
from gaps.core.moves import REDEAL
from gaps.language import number
from tests.ui.tables import clear_the_table, hinted, paste, thoughtless_step, through_interludes
from tools.drive.robot import Robot


def begin(robot, run=1):
    robot.app.go.arcade.new_run(run)
    through_interludes(robot)
    return robot.mode.run


def clock(robot):
    return robot.mode.playthrough.clock


def run_out_of_time(robot):
    through_interludes(robot)
    robot.wait(120, step=10)
    robot.settle()


def test_two_clicks_start_a_run_and_again_starts_another(robot):
    robot.click("Arcade")
    robot.click("Play")
    first = robot.mode.run
    assert (first.stage, robot.game.board.shape.columns) == (1, 5)
    run_out_of_time(robot)
    assert "GAME OVER" in robot.words() and "Out of time" in robot.words()
    robot.key("return")
    assert robot.mode.run is not first and not robot.mode.run.is_over


def test_a_cleared_table_is_tallied_and_flows_into_a_larger_one_at_no_cost_in_time(robot, sounds):
    run = begin(robot)
    clear_the_table(robot)
    left = clock(robot)
    robot.wait(1.5, step=0.25)
    assert robot.scene == "Tally" and "PERFECT!" in robot.words()
    while robot.scene == "Tally":
        robot.frame(0.25)
    robot.frame(0.5)
    assert "STAGE 2" in robot.words() and clock(robot) == left
    through_interludes(robot)
    robot.wait(3, step=0.25)
    assert robot.game.board.shape.columns == 6 and robot.shows_the_game()
    assert number(run.score) in robot.words().splitlines()
    notes = [int(name.removeprefix("home-")) for name in sounds if name.startswith("home-")]
    assert notes[-1] > notes[0] and "clear" in sounds


def test_hint_and_undo_cost_what_their_buttons_say(robot):
    run = begin(robot)
    assert f"Hint −{scoring.HINT_SECONDS} s" in robot.words()
    before = clock(robot)
    step = hinted(robot).step
    robot.key("h")  # the same hint is not sold twice
    assert before - clock(robot) == pytest.approx(scoring.HINT_SECONDS, abs=0.2)
    robot.play(step)
    before = clock(robot)
    robot.click(f"Undo −{scoring.UNDO_SECONDS} s")
    assert before - clock(robot) == pytest.approx(scoring.UNDO_SECONDS, abs=0.2)
    assert (robot.game.place, run.chain) == (0, 0)


def test_a_price_that_would_end_the_run_is_refused(robot):
    run = begin(robot)
    robot.frame(clock(robot) - 5)
    robot.key("h")
    assert "not enough time" in robot.words() and not run.steps


def test_a_redeal_costs_a_life_and_cannot_be_undone(robot):
    run = begin(robot)
    robot.play(REDEAL)
    through_interludes(robot)
    robot.key("u")
    assert "A redeal cannot be undone" in robot.words()
    assert (run.lives, robot.game.round) == (scoring.START_LIVES - 1, 2)


@pytest.mark.parametrize("event", [None, pygame.WINDOWFOCUSLOST, pygame.WINDOWMINIMIZED])
def test_pausing_or_leaving_stops_the_clock_and_hides_the_cards(robot, event):
    begin(robot)
    if event:
        robot.send(event)
        robot.send(pygame.WINDOWRESTORED)
    else:
        robot.key("escape")
    robot.frame(0)
    left = clock(robot)
    robot.wait(30, step=1)
    assert (robot.scene, clock(robot), robot.cards_on_screen()) == ("Pause", left, [])


def test_the_last_ten_seconds_tick(robot, sounds):
    begin(robot)
    robot.frame(clock(robot) - 12)
    robot.wait(13, step=0.25)
    assert sounds.count("tick") == 10


def test_a_killed_run_resumes_paused(gaps_home):
    robot = Robot(gaps_home)
    run = begin(robot)
    robot.wait(7, step=1)
    robot.play(thoughtless_step(robot.game.position))
    left = clock(robot)
    robot.app.store.flush()
    survivor = Robot(gaps_home)  # the first has had no chance to say goodbye
    survivor.click("Continue")
    assert (survivor.scene, survivor.mode.run.steps) == ("Pause", run.steps)
    assert clock(survivor) == pytest.approx(left, abs=0.1)
    survivor.close()
    robot.close()


def test_a_lost_run_enters_the_top_ten_and_is_the_score_to_beat(robot):
    run = begin(robot)
    clear_the_table(robot)
    run_out_of_time(robot)
    assert "New high score!" in robot.words()
    robot.key(*"maxx", "backspace", *"max")
    assert [(each.initials, each.score) for each in robot.app.store.runs.top_ten()] == [("MAX", run.score)]
    assert not robot.app.settings.muted
    robot.click("Same run")
    through_interludes(robot)
    assert robot.mode.run.number == run.number and number(run.score) in robot.words()


def test_practice_has_no_clock_and_no_place_in_the_top_ten(robot):
    for label in ("Arcade", "Practice"):
        robot.click(label)
    run = begin(robot)
    clear_the_table(robot)
    run_out_of_time(robot)
    assert not run.is_over
    robot.key("escape")
    robot.click("End the run")
    robot.click("End the run")
    robot.settle()
    assert "Practice stays out of the top ten." in robot.words() and not robot.app.store.runs.top_ten()


def test_a_copied_run_is_watched_to_the_same_score_and_not_counted(robot):
    run = begin(robot)
    clear_the_table(robot)
    run_out_of_time(robot)
    robot.click("Copy run")
    robot.key("ctrl+v")
    robot.wait_until(lambda: "Out of time" in robot.words() and robot.scene == "Watching", step=0.5)
    assert robot.mode.playthrough.run.score == run.score and len(robot.app.store.runs.top_ten()) == 1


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
