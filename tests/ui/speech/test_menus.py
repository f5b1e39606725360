from importlib import import_module
from inspect import getmembers, isclass
from pkgutil import walk_packages

import gaps.ui
from gaps.core.game import Game
from gaps.ui.scenes.dialog import Overlay
from gaps.ui.scenes.interlude import InterludeScene
from gaps.ui.scenes.play import PlayScene
from gaps.ui.shell.routes import Route
from gaps.ui.shell.scene import Scene


def test_f2_reads_the_screen_that_it_is_pressed_on(robot):
    robot.go(Route.SETTINGS)
    robot.key("f2")
    assert robot.voice.heard == "Speech is on. 9 lists the reading keys. Settings. Table, chosen."
    assert robot.app.settings.speech


def test_a_control_says_its_group_and_its_state(robot, hear):
    robot.go(Route.SETTINGS)
    assert hear("right") == "Colour: Teal, chosen."
    assert hear("right") == "Colour: Plum."
    assert hear("return") == "Colour: Plum, chosen."
    assert hear("down") == "Four-colour deck, off. Each suit has its own ink."
    assert hear("return").startswith("Four-colour deck, on.")
    assert hear("right").startswith("Four-colour deck, on.")


def test_a_panel_is_read_without_what_lies_under_it(robot, hear):
    robot.start(Game(1))
    paused = hear("escape")
    assert paused.startswith("Paused.") and paused.endswith("Resume, key Esc.") and "SCORE" not in paused
    assert hear("7") == paused


def test_digits_go_to_the_number_pad(robot, hear):
    robot.go(Route.DEAL_NUMBER)
    assert hear("4", "7") == "47."
    hear("return")
    assert robot.game.start == 47


def test_a_screen_left_alone_is_silent(robot, hear):
    hear("x")
    robot.wait(5, step=0.25)
    assert robot.voice.heard == ""


def test_the_editor_reads_back_each_card(robot, hear):
    robot.go(Route.EDIT_TABLE)
    robot.frame()
    assert "A1, empty." in robot.voice.heard
    assert hear("7", "h").startswith("A1, 7 of hearts. A2, empty.")
    assert hear("-") == "A2, gap. A3, empty."
    assert hear("left") == "A2, gap."
    assert hear("tab") == "Back, key Esc."


def test_each_page_of_the_title_says_its_name_and_the_rules_are_read_in_full(robot, hear):
    robot.app.settings.lesson_offered = True
    for label in ("Arcade", "Daily", "Puzzles", "Your games", "Progress", "Settings", "How to play"):
        robot.go(Route.TITLE)
        robot.click(label)
        assert hear("7").startswith(label)
    assert "A gap at the start of a row takes any 2." in robot.voice.heard


def test_every_scene_but_a_table_says_what_it_reads_out():
    modules = [import_module(each.name) for each in walk_packages(gaps.ui.__path__, "gaps.ui.")]
    scenes = {
        each for module in modules for _, each in getmembers(module, isclass) if issubclass(each, Scene)
    }
    silent = {each for each in scenes if each.read_out is Scene.read_out}
    assert {each for each in silent if not issubclass(each, PlayScene | InterludeScene)} <= {Scene, Overlay}
