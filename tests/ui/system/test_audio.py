import pygame

from gaps.ui.system.audio import REST_AFTER
from tests.ui.tables import MIXED, card, game_on, history


def test_the_mixer_closes_when_muted_or_left_alone(robot):
    robot.start(game_on(MIXED))
    robot.app.audio.open()
    robot.frame(REST_AFTER - 1)
    assert pygame.mixer.get_init()
    robot.frame(2)
    assert not pygame.mixer.get_init()
    robot.point(card("5S"))
    assert pygame.mixer.get_init()
    robot.click(card("5S"))
    assert pygame.mixer.get_busy()
    robot.key("m")
    robot.wait_until(lambda: not pygame.mixer.get_init())
    robot.key("u")
    assert not pygame.mixer.get_init()
    robot.key("m")
    assert pygame.mixer.get_init()


def test_with_no_audio_device_the_game_is_silent(robot, monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "no such driver")
    robot.app.audio.open()
    robot.start(game_on(MIXED))
    robot.click(card("5S"))
    assert (pygame.mixer.get_init(), history(robot)) == (None, "5S-a4")
