import pygame
import pytest

from gaps.ui.render.canvas import Canvas, reused
from gaps.ui.shell.routes import Route
from gaps.ui.style import timing
from gaps.ui.style.layout import Layout
from gaps.ui.style.theme import GOLD, THEMES, TWO_INKS
from tests.ui.tables import MIXED, card, game_on, late_game, winning_game


def pixels(robot):
    return robot.app.window.surface.get_buffer().raw


def painted_afresh(robot):
    shell, surface = robot.app.shell, robot.app.window.surface
    shell.resize(surface.size, 1.0)
    shell.paint(surface)
    return pixels(robot)


def test_a_drawing_is_reused_until_its_arguments_or_its_look_change(robot):
    drawn = []

    @reused
    def draw(canvas, rect):
        drawn.append(rect.x)
        canvas.box(rect, GOLD, 10)

    layout, canvas, rect = Layout((800, 500)), None, pygame.Rect(0, 0, 50, 50)
    for x, theme in ((1, "teal"), (1, "teal"), (2, "teal"), (2, "plum"), (2, "plum")):
        canvas, rect.x = Canvas(layout, THEMES[theme], TWO_INKS, canvas), x
        draw(canvas, rect)
        assert [item.area for item in canvas.items] == [tuple(rect)]
    assert drawn == [1, 2, 2]


@pytest.mark.parametrize("frames_apart", [1, 5, 20])
def test_changes_of_scene_that_overtake_one_another_leave_no_stale_pixel(robot, frames_apart):
    robot.app.settings.hide_clock = True
    robot.start(late_game(1))
    changes = (
        lambda: robot.play(winning_game()[1][-1]),
        lambda: robot.key("x"),  # brings the panel over the show
        lambda: robot.go(Route.LOBBY),  # which has a felt of its own
        lambda: robot.go(Route.SETTINGS),
        lambda: robot.key("escape"),
    )
    for change in changes:
        change()
        robot.wait(frames_apart * timing.FRAME)
    robot.wait(timing.SCENE_FADE + timing.FRAME)
    assert pixels(robot) == painted_afresh(robot)


def test_under_a_dialog_the_cards_have_landed_and_nothing_moves(robot):
    robot.start(game_on(MIXED))
    robot.click(card("5S"))
    robot.key("escape")
    assert robot.shows_the_game()
    robot.wait(timing.SCENE_FADE + timing.FRAME)
    assert not robot.app.moving
