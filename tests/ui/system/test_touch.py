import pygame
import pytest

from gaps.core.attempt import Attempt
from gaps.core.game import Game
from gaps.ui.shell.routes import Route
from gaps.ui.system.pointer import HOLD
from tests.ui.tables import MIXED, card, cell, game_on, history


@pytest.fixture(autouse=True)
def table(robot):
    robot.start(game_on(MIXED))


def shown(robot):
    """All but the header, with its clock, and the buttons, with their caps."""
    robot.settle()
    layout = robot.layout
    return [
        (item.area, item.shows)
        for item in robot.app.shell.screen.items
        if layout.header.bottom < pygame.Rect(item.area).centery < layout.bar.top
    ]


def test_a_tap_plays_even_if_the_finger_rolls(robot):
    x, y = robot.pixel(card("5S"))
    robot.touch((x, y), (x + 9, y + 4), seconds=HOLD / 2)
    assert history(robot) == "5S-a4"


def test_a_finger_drags(robot):
    robot.touch(card("2H"), cell("c1"))
    assert history(robot) == "2H-c1"


@pytest.mark.parametrize("place", ["b4", "a4", "a5"], ids=["movable card", "gap", "other card"])
def test_a_hold_shows_what_pointing_does_and_leaves_nothing_behind(robot, place):
    at_rest = shown(robot)
    robot.point(cell(place))
    robot.settle()
    pointed = shown(robot)
    robot.point((0, 0))
    for _ in range(2):  # the second time, SDL sends no motion first
        robot.touch(cell(place), seconds=HOLD, lift=False)
        robot.settle()
        assert shown(robot) == pointed
        robot.lift()
        assert (shown(robot), history(robot)) == (at_rest, "")


def test_a_held_finger_slides_on_to_look_and_carries_no_card(robot):
    robot.touch(card("5S"), cell("a4"), seconds=HOLD, lift=False)
    assert (robot.table.pointed, robot.table.held) == (cell("a4"), None)
    robot.lift()
    assert history(robot) == ""


def test_a_slow_click_of_a_mouse_still_plays(robot):
    robot.mouse(pygame.MOUSEBUTTONDOWN, card("5S"))
    robot.wait(2 * HOLD, step=HOLD)
    robot.mouse(pygame.MOUSEBUTTONUP, card("5S"))
    robot.frame()
    assert history(robot) == "5S-a4"


def test_caps_go_only_after_the_first_tap_has_hit_its_button(robot):
    assert "Esc" in robot.words()
    [tools] = [button for button in robot.front.buttons() if button.label == "Tools"]
    robot.touch((tools.rect.right - 2, tools.rect.centery))
    robot.settle()
    assert robot.scene == "Tray" and "Esc" not in robot.words()


def test_a_slow_finger_still_presses_a_button(robot):
    robot.go(Route.TITLE)
    robot.touch("Daily", seconds=0.9)
    assert robot.scene == "Daily"


@pytest.mark.parametrize("way", [(0, -1), (-1, 0)], ids=["up", "left"])
def test_a_swipe_turns_the_calendar_and_presses_nothing(robot, way):
    robot.go(Route.TITLE)
    robot.touch("Daily")
    this_month, (x, y) = robot.front.read_out(), robot.pixel("Play")
    back = x - 60 * way[0], y - 60 * way[1]
    robot.touch((x, y), back)
    assert robot.scene == "Daily" and robot.front.read_out() != this_month
    robot.touch(back, (x, y))
    assert robot.front.read_out() == this_month


def test_a_swipe_turns_the_pages_of_your_games(robot):
    for deal in range(1, 9):
        attempt = Attempt(Game(deal))
        attempt.game.play(attempt.game.position.legal_moves[0])
        robot.app.store.save(attempt)
    robot.go(Route.TITLE)
    robot.touch("Your games")
    robot.touch((300, 400), (300, 200))
    assert "Page 2 of 2" in robot.words()
