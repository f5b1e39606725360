"""The game's side of the speech library, with a stand-in for it: the real one would speak."""

import ctypes
import subprocess
import sys
import threading
from pathlib import Path
from types import SimpleNamespace

import pygame
import pytest

from gaps import language
from gaps.solver.client.hints import Hints
from gaps.store.store import Store
from gaps.ui.app import App
from gaps.ui.shell.routes import Route
from gaps.ui.speech import voices
from gaps.ui.speech.speaker import Speaker
from gaps.ui.speech.voices import open_system_voice
from tools.drive.desktop import wait_for
from tools.drive.robot import Robot


class Backend:
    name, voice, voices_count = "Reader", 0, 4
    features = SimpleNamespace(supports_output=True)

    def __init__(self):
        self.said = []

    def output(self, text, interrupt):
        self.said.append((text, self.voice, interrupt))

    def stop(self):
        fail()

    def get_voice_name(self, voice):
        return "Anna"

    def get_voice_language(self, voice):
        return ("en-US", "en-GB", "de-CH", "de_DE")[voice]


def library(create_best, create=None):
    context = SimpleNamespace(create_best=create_best, create=create or fail)
    return SimpleNamespace(PrismError=OSError, Context=lambda: context, BackendId=SimpleNamespace(UIA="UIA"))


@pytest.fixture
def backend(monkeypatch):
    backend = Backend()
    monkeypatch.setitem(sys.modules, "prism", library(lambda: backend))
    return backend


def fail(*arguments):
    raise ValueError("gone")


def test_the_players_voice_is_kept_unless_the_language_needs_another(backend, monkeypatch):
    speaker = Speaker(open_system_voice)
    for text, code in (("a\0b", "en"), ("Pik", "de"), ("pique", "fr")):
        monkeypatch.setattr(language, "current", lambda code=code: code)
        speaker.say(text, interrupt=code == "en")
    assert backend.said == [("a b", 0, True), ("Pik", 3, False), ("pique", 3, False)]


def test_a_novelty_voice_is_not_chosen_while_there_is_another(backend):
    backend.get_voice_name = ("Samantha", "Daniel", "Petra", "Grandpa (Deutsch (Deutschland))").__getitem__
    open_system_voice().use_language("de")
    assert backend.voice == 2


def test_windows_voice_finishes_before_it_is_given_more(backend):
    backend.name, backend.speaking = "OneCore", True
    speaker = Speaker(open_system_voice)
    speaker.say("Stage 1 cleared.", interrupt=True)
    speaker.say("Stage 2.", interrupt=False)
    speaker.say("One move.", interrupt=False)
    assert backend.said == [("Stage 1 cleared.", 0, True)]
    backend.speaking = False
    speaker.say("", interrupt=False)
    assert backend.said[1:] == [("Stage 2. One move.", 0, False)]


@pytest.mark.parametrize("is_running", [True, False])
def test_narrator_is_preferred_to_windows_voice_while_it_runs(monkeypatch, is_running):
    windows, narrator = Backend(), Backend()
    windows.name = "OneCore"
    kernel = SimpleNamespace(
        OpenMutexW=lambda access, inherit, name: is_running and name == "NarratorRunning", CloseHandle=bool
    )
    monkeypatch.setattr(ctypes, "windll", SimpleNamespace(kernel32=kernel), raising=False)
    monkeypatch.setattr(voices, "sys", SimpleNamespace(platform="win32"))
    monkeypatch.setitem(sys.modules, "prism", library(lambda: windows, {"UIA": narrator}.get))
    open_system_voice().say("Gaps", True)
    assert (bool(narrator.said), bool(windows.said)) == (is_running, not is_running)


def test_voiceover_is_stopped_by_saying_nothing_over_it(backend):
    backend.name = "VoiceOver (macOS)"
    voice = open_system_voice()
    voice.say("A long speech. " * 1000, True)
    assert voice.is_busy()
    voice.stop()
    assert backend.said[1:] == [(" ", 0, True)] and not voice.is_busy()


def test_a_voice_that_waits_for_permission_does_not_hold_up_the_game(monkeypatch):
    backend, permitted = Backend(), threading.Event()
    monkeypatch.setitem(sys.modules, "prism", library(lambda: permitted.wait(60) and backend))
    speaker = Speaker(open_system_voice, opens_slowly=True)
    speaker.say("A1", interrupt=True)
    speaker.say("A2", interrupt=True)
    permitted.set()
    assert wait_for("words", lambda: speaker.say("", interrupt=False) or backend.said) == [("A2", 0, True)]


@pytest.mark.parametrize(
    ("prism", "cause"),
    [
        (None, "pip install prismatoid"),
        (library(fail), "No screen reader or system voice was found"),
        (library(type("Dying", (Backend,), {"output": fail})), "Reader stopped answering: gone"),
    ],
)
def test_the_game_says_why_it_cannot_speak_and_plays_on(gaps_home, monkeypatch, capsys, prism, cause):
    monkeypatch.setitem(sys.modules, "prism", prism)
    app = App(Store(gaps_home), Hints(), open_system_voice)
    app.shell.go(Route.TITLE)
    title = app.shell.front
    app.frame([pygame.Event(pygame.KEYDOWN, key=pygame.K_F2, mod=0)], 0)
    app.frame([], 1)
    app.frame([], 1)
    assert any(cause in str(item.shows) for item in app.shell.screen.items)
    assert cause in capsys.readouterr().err
    app.frame([pygame.Event(pygame.KEYDOWN, key=pygame.K_RETURN, mod=0)], 0)
    assert app.shell.front is title and not app.settings.speech
    app.close()


@pytest.mark.parametrize(
    ("ending", "still_speaks"),
    [
        ("robot.voice.say = lambda *_: os._exit(0); robot.key('f2')", False),
        ("robot.key('f2'); robot.wait(3, step=0.5); robot.app.store.flush(); os._exit(0)", True),
        ("robot.key('f2'); robot.close()", True),
    ],
    ids=["the voice crashes", "killed later", "quit at once"],
)
def test_speech_stays_on_unless_it_crashed_the_game(gaps_home, ending, still_speaks):
    start = "import os, sys, pathlib, tools.drive.robot as r; robot = r.Robot(pathlib.Path(sys.argv[1]))"
    subprocess.run(
        [sys.executable, "-c", f"{start}; {ending}", gaps_home], cwd=Path(__file__).parents[3], check=True
    )
    robot = Robot(gaps_home)
    robot.settle()
    assert (robot.app.settings.speech, bool(robot.voice.heard)) == (still_speaks, still_speaks)
    assert ("F2 tries it again" in robot.words()) != still_speaks
    robot.close()
