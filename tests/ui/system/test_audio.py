import ctypes
from types import SimpleNamespace

import pygame
import pytest

from gaps.ui.shell.routes import Route
from gaps.ui.system import audio
from gaps.ui.system.audio import REST_AFTER
from tests.ui.tables import MIXED, card, game_on, history


def test_the_mixer_closes_when_muted_or_left_alone(robot, monkeypatch):
    class Sound(pygame.mixer.Sound):
        def play(self):
            channels.append(super().play())

    channels = []
    monkeypatch.setattr(pygame.mixer, "Sound", Sound)
    robot.start(game_on(MIXED))
    robot.app.audio.open()
    robot.frame(REST_AFTER - 1)
    assert pygame.mixer.get_init()
    robot.frame(2)
    assert not pygame.mixer.get_init()
    robot.point(card("5S"))
    assert pygame.mixer.get_init()
    robot.click(card("5S"))
    assert channels and all(channels)
    robot.key("m")
    robot.wait_until(lambda: not pygame.mixer.get_init())
    robot.key("u")
    assert not pygame.mixer.get_init()
    robot.key("m")
    assert pygame.mixer.get_init()


def test_the_arcades_music_plays_only_there_and_never_pauses(robot, monkeypatch):
    """Pausing it, or the reverse, can freeze pygame for good."""
    for name in ("pause", "unpause"):
        monkeypatch.delattr(pygame.mixer.music, name)
    robot.app.audio.open()
    for route, is_heard in [(Route.LOBBY, True), (Route.TITLE, False)] * 2:
        robot.go(route)
        robot.wait(1, step=0.25)
        assert pygame.mixer.music.get_busy() == is_heard
    robot.go(Route.LOBBY)
    robot.wait(1, step=0.25)
    assert pygame.mixer.music.get_volume() == pytest.approx(robot.app.settings.music_volume, abs=0.01)


def test_with_no_audio_device_the_game_is_silent(robot, monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "no such driver")
    robot.app.audio.open()
    robot.start(game_on(MIXED))
    robot.click(card("5S"))
    assert (pygame.mixer.get_init(), history(robot)) == (None, "5S-a4")


def test_windows_is_not_asked_for_sound_until_it_has_speakers(robot, monkeypatch):
    speakers, openings = [], []
    winmm = SimpleNamespace(waveOutGetNumDevs=speakers.__len__)
    monkeypatch.setattr(ctypes, "windll", SimpleNamespace(winmm=winmm), raising=False)
    monkeypatch.setattr(audio, "sys", SimpleNamespace(platform="win32"))
    monkeypatch.setattr(pygame.mixer, "init", lambda *_, **__: openings.append(len(speakers)))
    monkeypatch.delenv("SDL_AUDIODRIVER")
    robot.start(game_on(MIXED))
    robot.app.audio.open()
    robot.click(card("5S"))
    speakers.append("headphones")
    robot.frame(REST_AFTER + 1)
    robot.key("u")
    assert openings == [1]
