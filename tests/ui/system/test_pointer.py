import pygame
import pytest

from tests.ui.tables import MIXED, game_on


@pytest.fixture
def turns(robot):
    turned = []
    robot.front.scroll = turned.append
    return turned


def test_each_notch_of_a_wheel_turns_a_page(robot, turns):
    for y in (-1, -1, -3, 1):
        robot.send(pygame.MOUSEWHEEL, y=y, precise_y=float(y))
        robot.frame()
    assert turns == [1, 1, 1, -1]


@pytest.mark.parametrize(("seconds", "pages"), [(0.3, 1), (1.0, 3)])
def test_a_stroke_of_a_trackpad_turns_few_pages(robot, turns, seconds, pages):
    for _ in range(2):
        for frame in range(round(seconds * 30)):
            robot.send(pygame.MOUSEWHEEL, y=-2, precise_y=-2.0 if frame % 4 == 3 else -2.3)
            robot.frame(1 / 30)
        robot.frame(0.3)
    assert turns == [1] * 2 * pages


def test_a_table_dropped_line_by_line_opens_as_one(robot):
    robot.send(pygame.DROPBEGIN)
    for line in MIXED.strip().splitlines():
        robot.send(pygame.DROPTEXT, text=line)
        robot.frame()
    assert robot.scene == "Title"
    robot.send(pygame.DROPCOMPLETE)
    robot.frame()
    assert robot.game.board == game_on(MIXED).board
