import pytest

from gaps.core.cards import ACES
from gaps.core.game import Game
from gaps.core.moves import REDEAL
from gaps.core.rules import TWO_WAY
from gaps.core.shape import FULL
from gaps.play.session import opening
from tests.ui.tables import MIXED, NEARLY_WON, card, game_on
from tools.drive.monkey import Monkey

INTERRUPTIONS = {
    "click": lambda robot: robot.click(robot.game.position.legal_moves[0].card),
    "undo": lambda robot: robot.key("u"),
    "resize": lambda robot: robot.resize((1000, 800)),
    "help": lambda robot: robot.key("f1", "escape"),
}


def faces(robot):
    return [face for _, face in robot.cards_on_screen()]


@pytest.mark.parametrize("interruption", INTERRUPTIONS)
@pytest.mark.parametrize(
    ("animation", "moment"), [("deal", 0.6), ("deal", 1.5), ("slide", 0.05), ("redeal", 0.75)]
)
def test_no_card_vanishes_or_doubles(robot, animation, moment, interruption):
    opening.start(robot.session, Game(3, TWO_WAY))
    if animation != "deal":
        robot.settle()
        robot.play(REDEAL if animation == "redeal" else robot.game.position.legal_moves[0])
    robot.wait(moment, step=0.05)
    INTERRUPTIONS[interruption](robot)
    robot.settle()
    assert robot.shows_the_game()


def test_the_deal_shows_all_52_cards_and_ends_within_two_seconds(robot):
    opening.start(robot.session, Game(1))
    robot.wait(1.3, step=0.05)
    assert sorted(faces(robot)) == sorted(FULL.cards + ACES)
    robot.wait(0.65, step=0.05)
    assert robot.scene == "Play" and robot.shows_the_game()


def test_in_a_redeal_only_the_home_runs_stay_and_it_ends_within_two_seconds(robot):
    robot.start(game_on(MIXED, TWO_WAY))
    robot.play(REDEAL)
    robot.wait(0.8, step=0.05)
    assert list(map(str, faces(robot))) == ["2S", "3S", "4S", "2D", "3D"]
    robot.wait(1.15, step=0.05)
    assert robot.scene == "Play" and robot.shows_the_game()


@pytest.mark.parametrize("skip", [lambda robot: robot.key("x"), lambda robot: robot.click((3, 3))])
def test_a_click_or_key_skips_each_long_animation(robot, skip):
    opening.start(robot.session, game_on(NEARLY_WON, TWO_WAY))
    skip(robot)
    robot.play(REDEAL)
    skip(robot)
    assert robot.scene == "Play"
    robot.key("u")
    for name in ("KS", "KH", "KC"):
        robot.click(card(name))
    skip(robot)
    assert robot.front.buttons()


def test_reduced_motion_moves_cards_at_once(robot):
    robot.app.settings.reduced_motion = True
    opening.start(robot.session, game_on(MIXED))
    assert robot.scene == "Play"
    robot.settle()
    robot.click(card("5S"))
    assert robot.shows_the_game()


def test_a_still_table_and_an_old_win_draw_nothing(robot):
    robot.start(game_on(NEARLY_WON))
    robot.app.shell.is_focused = False  # which stops the clock
    assert not robot.app.frame((), 1)
    for name in ("KS", "KH", "KC"):
        robot.click(card(name))
    robot.settle()
    assert not robot.app.moving and not robot.app.frame((), 1)


def test_the_monkey_breaks_nothing(robot):
    monkey = Monkey(robot, seed=7)
    while robot.events_sent < 5000:
        monkey.step()
    assert monkey.checks and len(monkey.visits) >= 8
