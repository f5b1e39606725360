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
def test_one_click_starts_either_original_game(robot, label, rules):
    robot.app.settings.rules = PRESETS["red-moon"]
    robot.click(label)
    assert robot.game.rules == robot.app.settings.rules == rules


def test_n_plays_the_last_choice(robot):
    robot.app.settings.rules = PRESETS["station"]
    robot.key("n")
    assert robot.game.rules == PRESETS["station"]


def test_twos_first_and_the_grade_go_with_the_game(robot):
    click(robot, "Twos first", "Hard")
    assert "simulated casual player" in robot.words()
    robot.click("Two-way")
    assert (robot.game.rules, robot.app.settings.deals) == (replace(TWO_WAY, twos_first=True), "hard")


def test_what_the_last_choice_cannot_have_is_said(robot):
    click(robot, "Twos first", "More rule sets", "Red Moon", "Back", "Twos first", "Easy")
    assert "Twos first does not go with Red Moon" in robot.words()
    assert "Red Moon has no graded deals" in robot.words()
    assert robot.app.settings.rules == PRESETS["red-moon"]
    assert_tidy(robot)


@pytest.mark.parametrize("name", list(PRESETS)[1:])
def test_a_rule_set_is_chosen_by_a_click_and_played_by_another(robot, name):
    click(robot, "More rule sets", names.rules_title(name))
    assert robot.scene == "RuleSets"
    robot.click(names.rules_title(name))
    assert robot.game.rules == PRESETS[name]


def test_a_deal_number_is_played_under_the_rule_set_just_chosen(robot):
    click(robot, "More rule sets", "Blue Moon", "Deal number")
    robot.key("6", "1", "7", "return")
    assert (robot.game.start, robot.game.rules) == (617, PRESETS["blue-moon"])


def test_house_rules_shorten_the_table_and_keep_the_last_mix(robot):
    click(robot, "More rule sets", "House rules", "6", "Unlimited", "Station", "Your last mix", "Play")
    assert robot.game.rules == Rules(columns=6, redeals=None)


@pytest.mark.parametrize(
    ("label", "named"), [("7", "Fewer columns"), ("At random", "Gaps at random"), ("A 2", "Twos first")]
)
def test_the_moons_refuse_an_option_by_name(robot, label, named):
    click(robot, "More rule sets", "House rules", "Blue Moon", label)
    assert any(line.startswith(named) and "Blue Moon" in line for line in robot.words().splitlines())
    assert robot.app.settings.rules == PRESETS["blue-moon"]


def test_each_page_is_tidy_and_works_by_arrows(robot):
    for label in ("Easy", "More rule sets", "House rules"):
        robot.click(label)
        assert_tidy(robot)
        assert_arrows_reach_every_button(robot.front)
