import os
import time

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
    assert placement.opening(size, place) == opening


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
    def visit(*change):
        with desktop.running(GAPS, env=os.environ | screen, cwd=PROJECT) as game:
            window = desktop.window_of(screen, game.pid)

            def look():
                time.sleep(0.6)
                state = desktop.ask(screen, "xprop", "-id", window, "_NET_WM_STATE")
                return desktop.xdotool(screen, "getwindowgeometry", window).split()[2:], "MAXIMIZED" in state

            found = look()
            assert "= 1" not in desktop.ask(screen, "xprop", "-id", window, "_NET_WM_BYPASS_COMPOSITOR")
            desktop.ask(screen, "wmctrl", "-ir", window, *change)
            left = look()
            desktop.ask(screen, "wmctrl", "-ic", window)
            assert game.wait(desktop.PATIENCE_SECONDS) == 0
        return found, left

    with desktop.virtual_screen() as screen, desktop.window_manager(screen):
        _, moved = visit("-e", "0,200,100,900,550")
        found, maximised = visit("-b", "add,maximized_vert,maximized_horz")
        assert found == moved and maximised[1]
        assert visit("-e", "0,-1,-1,-1,-1")[0] == maximised
