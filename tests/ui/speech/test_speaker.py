import gc
import shutil
import subprocess
import sys
import weakref
from importlib.util import find_spec
from pathlib import Path

import pygame
import pytest

from gaps.solver.client.hints import Hints
from gaps.store.store import Store
from gaps.ui.app import App
from gaps.ui.shell.routes import Route
from tools.drive.desktop import running, wait_for
from tools.drive.real_speech import speech_server
from tools.drive.transcript import Transcript

SAYS_EACH_LINE = """
import sys
from gaps.ui.speech.voices import open_system_voice
voice = open_system_voice()
voice.use_language("de")
for line in sys.stdin:
    voice.say(line.strip("!\\n"), interrupt="!" in line)
voice.stop()
"""


def test_news_waits_for_a_voice_with_no_queue_and_a_key_drops_it(robot, hear):
    robot.voice.dawdles = True
    focus = hear("tab")
    robot.app.shell.announce("Stale news")
    robot.frame()
    assert robot.voice.heard == focus
    focus = hear("tab")
    robot.app.shell.announce("Fresh news")
    robot.frame()
    robot.voice.dawdles = False
    robot.frame()
    assert robot.voice.heard == f"{focus} Fresh news."


def test_the_voice_lives_to_say_that_speech_is_off(gaps_home):
    voices = weakref.WeakSet()
    app = App(Store(gaps_home), Hints(), lambda: voices.add(voice := Transcript()) or voice)
    app.shell.go(Route.TITLE)
    for _ in range(2):
        app.frame([pygame.Event(kind, key=pygame.K_F2, mod=0) for kind in (pygame.KEYDOWN, pygame.KEYUP)], 0)
    gc.collect()
    assert [voice.heard for voice in voices] == ["Speech is off."]
    app.close()


@pytest.mark.skipif(
    not (sys.platform == "linux" and shutil.which("speech-dispatcher") and find_spec("prism")),
    reason="needs speech-dispatcher",
)
def test_speech_dispatcher_speaks_the_language_and_drops_its_queue_at_a_key(tmp_path_factory):
    folder = tmp_path_factory.mktemp("s")  # a socket's path must be short
    (heard := folder / "heard").touch()
    (folder / "endless.conf").write_text(
        f'GenericExecuteSynth "echo $LANGUAGE $DATA >> {heard}; sleep 60"\n'
        'GenericLanguage "de" "German" "utf-8"\nAddVoice "de" "MALE1" "anyone"\n'
    )
    with (
        speech_server(folder, f'AddModule "voice" "sd_generic" "{folder}/endless.conf"') as variables,
        running(
            [sys.executable, "-c", SAYS_EACH_LINE],
            env=variables | {"LANGUAGE": "de"},
            cwd=Path(__file__).parents[3],
            stdin=subprocess.PIPE,
        ) as game,
    ):
        print("Opening!", "Queued", sep="\n", file=game.stdin, flush=True)
        wait_for("the first words", heard.read_text)
        print("A2!", file=game.stdin, flush=True)
        wait_for("more words", lambda: heard.read_text().count("\n") > 1)
        game.communicate()
    assert heard.read_text().splitlines() == ["German Opening", "German A2"]
