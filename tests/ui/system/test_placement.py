import os

import pygame
import pytest

from gaps.ui.system import placement
from tests.ui.test_launch import GAPS, PROJECT
from tools.drive import desktop

CENTRED = pygame.WINDOWPOS_CENTERED


@pytest.mark.parametrize(
    ("screen", "size", "place", "opening"),
    [
        ((1920, 1080), None, None, ((1536, 922), CENTRED)),
        ((1920, 1080), (1000, 700), (300, 200), ((1000, 700), (300, 200))),
        ((1920, 1080), (1000, 700), (1200, -50), ((1000, 700), (920, 32))),
        ((1920, 1080), (1000, 700), (2500, 200), ((1000, 700), CENTRED)),  # on a screen that has gone
        ((1024, 600), (1400, 800), (100, 100), ((1024, 520), (0, 32))),
        ((1024, 600), (3000, 2000), None, ((1024, 520), CENTRED)),
    ],
)
def test_the_window_opens_within_the_screen(robot, monkeypatch, screen, size, place, opening):
    monkeypatch.setattr(pygame.display, "get_desktop_sizes", lambda: [screen])
    assert placement.opening_placement(size, place) == opening


def test_restored_does_not_end_being_maximised_but_a_new_size_does(robot):
    settings = robot.app.settings
    robot.frame(0.5)
    robot.resize((1000, 700))
    robot.send(pygame.WINDOWMAXIMIZED)
    robot.frame()
    robot.frame(0.5)
    for kind in (pygame.WINDOWMINIMIZED, pygame.WINDOWMAXIMIZED, pygame.WINDOWRESTORED):
        robot.send(kind)
    robot.wait(1, step=0.5)
    assert (settings.maximised, settings.window_size) == (True, (800, 500))
    robot.resize((900, 600))
    robot.frame(0.5)
    assert (settings.maximised, settings.window_size) == (False, (900, 600))


@pytest.mark.skipif(not desktop.has("openbox", "wmctrl", "xprop"), reason="needs an X window manager")
def test_a_real_window_comes_back_as_it_was_left():
    def visit(is_due, *change):
        """Wait for the window to open as `is_due` expects, change it, and return how it was left."""
        with desktop.running(GAPS, env=os.environ | screen, cwd=PROJECT) as game:
            window = desktop.window_of(screen, game.pid)

            def look():
                state = desktop.ask(screen, "xprop", "-id", window, "_NET_WM_STATE")
                return desktop.xdotool(screen, "getwindowgeometry", window).split()[2:], "MAXIMIZED" in state

            desktop.wait_for("window as it was left", lambda: is_due(look()))
            assert "= 1" not in desktop.ask(screen, "xprop", "-id", window, "_NET_WM_BYPASS_COMPOSITOR")
            if change:
                size = look()[0][-1]
                desktop.ask(screen, "wmctrl", "-ir", window, *change)
                desktop.wait_for("new size", lambda: look()[0][-1] != size)
            left = look()
            desktop.ask(screen, "wmctrl", "-ic", window)
            assert game.wait(desktop.PATIENCE_SECONDS) == 0
        return left

    with desktop.virtual_screen() as screen, desktop.window_manager(screen):
        moved = visit(bool, "-e", "0,200,100,900,550")
        maximised = visit(moved.__eq__, "-b", "add,maximized_vert,maximized_horz")
        assert maximised[1] and visit(maximised.__eq__) == maximised
