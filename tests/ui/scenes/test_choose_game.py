from dataclasses import replace

import pytest

from gaps.core.rules import CLASSIC, PRESETS, TWO_WAY, Rules
from gaps.play.wording import names
from gaps.ui.pages.choose_game import ChooseGameScene
from tests.ui.pages import assert_arrows_reach_every_button, assert_tidy, click


@pytest.fixture
def robot(robot):
    app = robot.app
    app.settings.lesson_offered = True
    app.shell.push(ChooseGameScene(app.shell))
    robot.frame()
    return robot


@pytest.mark.parametrize(("label", "rules"), [("Classic", CLASSIC), ("Two-way", TWO_WAY)])
def test_a_tile_selects_however_often_it_is_clicked_and_play_plays(robot, label, rules):
    robot.app.settings.rules = PRESETS["red-moon"]
    click(robot, label, label)
    assert robot.scene == "ChooseGame"
    robot.click(f"Play {label}")
    assert robot.game.rules == robot.app.settings.rules == rules


def test_the_title_opens_the_chooser_on_the_game_that_was_clicked(robot):
    click(robot, "Back", "Two-way")
    robot.key("return")
    assert robot.game.rules == TWO_WAY


def test_n_plays_the_last_choice(robot):
    robot.app.settings.rules = PRESETS["station"]
    robot.key("n")
    assert robot.game.rules == PRESETS["station"]


def test_twos_first_and_the_grade_go_with_the_game(robot):
    click(robot, "More games", "Twos first", "Back", "Hard", "Two-way")
    assert "Every one of these deals can be won" in robot.words()
    robot.click("Play Two-way, twos first")
    assert (robot.game.rules, robot.app.settings.deals) == (replace(TWO_WAY, twos_first=True), "hard")


def test_what_the_last_choice_cannot_have_is_said(robot):
    click(robot, "More games", "Twos first", "Red Moon")
    assert not robot.has_button("Twos first")
    click(robot, "Back", "Easy")
    assert "Red Moon has no graded deals" in robot.words()
    assert robot.app.settings.rules == PRESETS["red-moon"]
    assert_tidy(robot)


@pytest.mark.parametrize("name", list(PRESETS)[2:])
def test_a_rule_set_is_chosen_by_a_click_and_played_by_play(robot, name):
    click(robot, "More games", names.rules_title(name))
    assert robot.scene == "RuleSets"
    robot.click("Play")
    assert robot.game.rules == PRESETS[name]


def test_a_deal_number_is_played_under_the_rule_set_just_chosen(robot):
    click(robot, "More games", "Blue Moon", "Deal number")
    robot.key("6", "1", "7", "return")
    assert (robot.game.start, robot.game.rules) == (617, PRESETS["blue-moon"])


def test_house_rules_shorten_the_table_and_keep_the_last_mix(robot):
    click(robot, "More games", "House rules", "6", "Unlimited", "Station", "Your last mix", "Play")
    assert robot.game.rules == Rules(columns=6, redeals=None)


@pytest.mark.parametrize(
    ("label", "named"), [("7", "Fewer columns"), ("At random", "Gaps at random"), ("A 2", "Twos first")]
)
def test_the_moons_refuse_an_option_by_name(robot, label, named):
    click(robot, "More games", "House rules", "Blue Moon", label)
    assert any(line.startswith(named) and "Blue Moon" in line for line in robot.words().splitlines())
    assert robot.app.settings.rules == PRESETS["blue-moon"]


def test_each_page_is_tidy_and_works_by_arrows(robot):
    for label in ("Easy", "More games", "House rules"):
        robot.click(label)
        assert_tidy(robot)
        assert_arrows_reach_every_button(robot.front)
