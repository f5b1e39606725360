import re

import pytest

from gaps.core.attempt import Attempt
from gaps.core.cards import ACES, Card
from gaps.core.game import Game
from gaps.core.rules import PRESETS, Rules
from gaps.core.shape import LENGTHS
from gaps.play.session import games
from gaps.ui.pages.rule_pictures import rule_pictures
from gaps.ui.shell.routes import Route
from gaps.ui.widgets.commands import Action
from tests.ui.pages import assert_tidy, click


@pytest.mark.parametrize("two_way", [False, True])
def test_the_pictures_show_only_cards_that_the_rules_deal(two_way):
    for rules in [*PRESETS.values(), *(Rules(two_way=two_way, columns=length) for length in LENGTHS)]:
        shown = re.findall(r"\w[CDHS]", " ".join(picture.strip for picture in rule_pictures(rules)))
        assert set(map(Card.parse, shown)) <= {*rules.shape.cards, *ACES * rules.shape.fixed_heads}


@pytest.mark.parametrize(
    ("rules", "said"),
    [
        (PRESETS["red-moon"], "An Ace heads each row"),
        (PRESETS["house-of-commons"], "from 2 to 10"),
        (Rules(columns=6, redeals=0), "No redeals"),
    ],
)
def test_help_opens_on_the_rules_being_played(robot, rules, said):
    robot.start(Game(1, rules))
    robot.key("f1")
    assert_tidy(robot)
    assert said in robot.words()


def test_help_gives_the_arcade_s_prices(robot):
    robot.key("f1")
    click(robot, "Arcade")
    assert "A hint costs 10 seconds and an undo 3." in robot.words()
    assert_tidy(robot)


def test_the_keys_page_lists_a_game_s_keys_or_those_of_the_scene_beneath(robot):
    def listed():
        robot.key("f1")
        click(robot, "Mouse and keys")
        assert_tidy(robot)
        shown = {action for action in Action if action.meaning in robot.words().splitlines()}
        robot.key("escape")
        return shown

    in_a_game = listed()
    assert {Action.HINT, Action.PIN} <= in_a_game and Action.TO_END not in in_a_game
    games.review(robot.session, Attempt(Game(1), given_up=True))
    in_the_review = listed()
    assert {Action.STEP_ON, Action.TO_END, Action.MUTE} <= in_the_review and Action.HINT not in in_the_review
    robot.go(Route.EDIT_TABLE)
    assert {Action.MAKE_ROOM, Action.ERASE} <= listed()
