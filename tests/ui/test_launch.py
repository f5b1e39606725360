import json
import os
import subprocess
import sys
from pathlib import Path

import pygame
import pytest

from gaps.core.game import Game
from gaps.ui.launch import keep_going
from gaps.ui.scenes.play import PlayScene
from gaps.ui.style.layout import Layout, place_of
from tests.ui.tables import MIXED, card, game_on, history
from tools.drive import desktop

GAPS = [sys.executable, "-m", "gaps"]
PROJECT = Path(__file__).parents[2]


def saved_history():
    shown = subprocess.run([*GAPS, "show", "--saved", "--json"], cwd=PROJECT, capture_output=True, text=True)
    return json.loads(shown.stdout or "{}").get("history", [])


def is_running(pid):
    try:
        return "zombie" not in Path(f"/proc/{pid}/status").read_text()
    except OSError:
        return False


@pytest.mark.skipif(not desktop.AVAILABLE, reason="needs Xvfb and xdotool")
def test_a_real_window_is_played_killed_and_continued():
    move = Game(617).position.moves_of(card("8D"))[0]
    with desktop.virtual_screen() as screen:
        options = {"env": os.environ | screen, "cwd": PROJECT}
        with desktop.running([*GAPS, "--deal", "617"], **options) as game:
            window = desktop.window_of(screen, game.pid)
            assert "Gaps" in desktop.xdotool(screen, "getwindowname", window)
            desktop.xdotool(
                screen, "windowsize", "--sync", window, 1000, 700, "windowfocus", window, "key", "x"
            )
            x, y = (
                Layout((1000, 700))
                .grid(Game(617).board.shape)
                .pixel(place_of(Game(617).board.cell_of(move.card)))
            )
            double_click = ("mousemove", "--window", window, int(x), int(y), "click", "--repeat", 2, 1)
            desktop.wait_for("move", lambda: desktop.xdotool(screen, *double_click) or saved_history())
            assert saved_history() == [str(move)]
            desktop.xdotool(screen, "key", "h", "Return")
            desktop.wait_for("hint", lambda: len(saved_history()) == 2)
            workers = desktop.children_of(game.pid)
            game.kill()
        assert workers
        desktop.wait_for("end of the worker", lambda: not any(map(is_running, workers)))

        with desktop.running(GAPS, **options) as game:
            window = desktop.window_of(screen, game.pid)
            desktop.xdotool(screen, "windowfocus", "--sync", window, "key", "Return", "u")
            desktop.wait_for("undo", lambda: saved_history() == [str(move)])
            desktop.xdotool(screen, "key", "ctrl+q")
            assert game.wait(desktop.PATIENCE_SECONDS) == 0


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
def test_with_no_display_the_player_reads_what_to_do():
    unseen = ("DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER", "XDG_RUNTIME_DIR")
    variables = {name: value for name, value in os.environ.items() if name not in unseen}
    result = subprocess.run(GAPS, env=variables, cwd=PROJECT, capture_output=True, text=True, timeout=60)
    assert (result.returncode, result.stdout) == (1, "")
    assert "Start Gaps from a desktop" in result.stderr and "Traceback" not in result.stderr


def test_an_unexpected_error_keeps_the_game_and_says_where_the_log_is(robot, gaps_home, monkeypatch):
    robot.start(game_on(MIXED))
    robot.click(card("5S"))
    monkeypatch.setattr(PlayScene, "draw", lambda scene, canvas: 1 / 0)
    robot.send(pygame.QUIT)
    assert keep_going(robot.app) == 0
    monkeypatch.undo()
    robot.settle()
    log = gaps_home / "errors.log"
    assert str(log) in robot.words() and "ZeroDivisionError" in log.read_text()
    robot.key("return", "return")
    assert history(robot) == "5S-a4"
