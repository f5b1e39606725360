"""No screen takes a choice from presses that began before it could be read."""

import pygame
import pytest

from gaps.core.game import Game
from gaps.ui.scenes.dialog import tell
from gaps.ui.shell.guard import READING_TIME
from tests.ui.runs import begin, start_the_clock
from tests.ui.tables import clear_the_table, winning_game
from tools.drive.virtual_pad import VirtualPad

DEVICES = ["key", "pad", "mouse", "finger"]


def presser(robot, device):
    """Return a press of Enter or A, or in the middle of the window, by a player who reads nothing."""
    robot.is_hasty, middle = True, robot.layout.window.center
    if device == "pad":
        pad = VirtualPad(robot)
        pad.plug_in()
        return lambda: pad.press("A")
    return {
        "key": lambda: robot.key("return"),
        "mouse": lambda: robot.click(middle),
        "finger": lambda: robot.touch(middle),
    }[device]


def hammer(robot, press, times=16, every=0.3):
    for _ in range(times):
        press()
        robot.frame(every)


@pytest.mark.parametrize("device", DEVICES)
def test_quick_presses_take_no_perk_but_one_after_a_pause_does(robot, device):
    run = begin(robot)
    press = presser(robot, device)
    clear_the_table(robot)
    hammer(robot, press)
    assert (robot.scene, run.perks) == ("Choice", ())
    robot.frame(READING_TIME)
    press()
    assert len(run.perks) == 1


@pytest.mark.parametrize("speech", [False, True])
def test_a_digit_takes_a_perk_once_it_could_be_read(robot, speech):
    robot.app.settings.speech = speech
    run = begin(robot)
    clear_the_table(robot)
    robot.wait_until(lambda: robot.scene == "Choice", step=0.25)
    offer, robot.is_hasty = run.offer, True
    robot.key("2")
    assert not run.perks
    robot.frame(READING_TIME)
    robot.key("2")
    assert run.perks == (offer[1],)


def test_quick_presses_do_not_leave_the_results(robot):
    game, line = winning_game()
    robot.start(game)
    for step in line:
        robot.play(step)
    hammer(robot, presser(robot, "key"), times=30)
    assert robot.scene == "Results"


def test_quick_presses_do_not_leave_the_end_of_a_run(robot):
    begin(robot)
    start_the_clock(robot)
    robot.wait_until(lambda: robot.scene == "GameOver", step=20)
    hammer(robot, presser(robot, "key"))
    assert robot.scene == "GameOver"


def test_a_message_that_interrupts_play_outlasts_the_next_press(robot):
    robot.start(Game(1))
    tell(robot.app.shell, "News", "To be read")
    hammer(robot, presser(robot, "key"), times=3)
    assert robot.scene == "Dialog"


def test_a_click_that_began_too_soon_chooses_nothing_when_it_ends(robot):
    robot.is_hasty = True
    tell(robot.app.shell, "News", "To be read")
    robot.mouse(pygame.MOUSEBUTTONDOWN, "OK")
    robot.wait(2, step=0.1)
    robot.mouse(pygame.MOUSEBUTTONUP, "OK")
    robot.frame()
    assert robot.scene == "Dialog"


def test_menus_that_were_asked_for_answer_at_once(robot):
    robot.start(Game(1))
    robot.is_hasty, seen = True, []
    for key in ("escape", "f1", "escape", "t", "g", "escape"):
        robot.key(key)
        seen.append(robot.scene)
    for label in ("Settings", "Back", "Daily"):
        robot.click(label)
        seen.append(robot.scene)
    assert seen == [
        *("Pause", "HowToPlay", "Pause", "Title", "ChooseGame"),
        "Title",
        "Settings",
        "Title",
        "Daily",
    ]
