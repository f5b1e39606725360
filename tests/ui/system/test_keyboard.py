import os
import subprocess
import sys

import pygame
import pytest

from gaps.ui.system.keyboard import key_name
from tests.ui.runs import begin, run_out_of_time
from tests.ui.test_launch import PROJECT
from tools.drive import desktop

# Prints the name of each key that a real window is sent.
LISTENER = """
import pygame
from gaps.store.settings import Settings
from gaps.ui.system.keyboard import key_name
from gaps.ui.system.window import Window
window = Window(Settings())
while (event := pygame.event.wait(30_000)).type not in (pygame.QUIT, pygame.NOEVENT):
    if event.type == pygame.TEXTINPUT or event.type == pygame.KEYDOWN and key_name(event):
        print(key_name(event) if event.type == pygame.KEYDOWN else "text", flush=True)
"""
# X's codes for keys, named as on a US keyboard.
Q, W, U, M, X, TWO, SIX, SEVEN, PERIOD, CTRL, SHIFT = 24, 25, 30, 58, 53, 11, 15, 16, 60, 37, 50
NON_LATIN = {f"{CTRL}+{Q}": "ctrl+q", W: "w", U: "u", M: "m"}
LAYOUTS = {
    "il": NON_LATIN,
    "gr": NON_LATIN,
    "ru": NON_LATIN,
    "us -variant dvorak": {f"{CTRL}+{Q}": "ctrl+'", f"{CTRL}+{X}": "ctrl+q"},
    "fr": {
        Q: "a",
        TWO: "2",
        SIX: "6",
        f"{SHIFT}+{SIX}": "6",
        f"{SHIFT}+{SEVEN}": "7",
        f"{SHIFT}+{PERIOD}": "/",
    },
    "de": {SIX: "6", SEVEN: "7", f"{SHIFT}+{SEVEN}": "/"},
}


@pytest.mark.skipif(not desktop.has("setxkbmap"), reason="needs Xvfb, xdotool and setxkbmap")
def test_keys_work_on_real_layouts_and_type_no_text():
    with desktop.virtual_screen() as screen:
        variables = os.environ | screen | {"PYGAME_HIDE_SUPPORT_PROMPT": "1"}
        options = {"env": variables, "cwd": PROJECT, "stdout": subprocess.PIPE}
        with desktop.running([sys.executable, "-c", LISTENER], **options) as listener:
            desktop.xdotool(screen, "windowfocus", "--sync", desktop.window_of(screen, listener.pid))
            desktop.xdotool(screen, "key", CTRL)  # X takes up xdotool's keyboard at its first key
            for layout, names in LAYOUTS.items():
                desktop.ask(screen, "setxkbmap", *layout.split())
                desktop.xdotool(screen, "key", *names)
                assert [listener.stdout.readline().strip() for _ in names] == [*names.values()], layout


@pytest.mark.parametrize(
    ("platform", "mod", "names"),
    [
        ("linux", 0, ["down", "left", "enter", "right", "up", "pgup"]),
        ("win32", pygame.KMOD_NUM, [*"245689"]),
        ("darwin", 0, [*"245689"]),
    ],
)
def test_the_keypad_gives_arrows_or_digits(robot, monkeypatch, platform, mod, names):
    keys = [(getattr(pygame, f"K_KP{n}"), getattr(pygame, f"KSCAN_KP_{n}")) for n in "245689"]
    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", platform)
        events = [pygame.Event(pygame.KEYDOWN, key=key, scancode=place, mod=mod) for key, place in keys]
        assert list(map(key_name, events)) == names


def test_a_scene_that_takes_typing_gets_the_mute_key(robot):
    robot.key("g", "t", "m")
    assert robot.scene == "TableEditor" and not robot.app.settings.muted
    robot.key("escape", "m")
    assert robot.app.settings.muted


def test_initials_are_read_as_text(robot):
    begin(robot)
    run_out_of_time(robot)
    robot.click("Sign")
    for place, text in ((pygame.KSCAN_2, "é"), (pygame.KSCAN_9, "ç")):  # on a French keyboard
        robot.send(pygame.KEYDOWN, key=ord(text), scancode=place, mod=0)
        robot.send(pygame.TEXTINPUT, text=text)
    robot.send(pygame.TEXTINPUT, text="o\u0302")  # composed, with no key of its own
    robot.key("return")
    robot.click("More")
    assert "Initials: ÉÇÔ" in robot.words()


def test_the_key_that_opens_the_editor_is_not_typed_into_it(robot):
    robot.key("g")
    robot.send(pygame.KEYDOWN, key=pygame.K_t, mod=0)
    for _ in range(2):  # it is held until it repeats
        robot.frame()
        robot.send(pygame.TEXTINPUT, text="t")
    robot.frame()
    assert robot.scene == "TableEditor" and "Now its suit" not in robot.words()
