import pygame
import pytest

from gaps.core.board import Board
from gaps.core.game import Game
from gaps.core.moves import REDEAL
from gaps.core.rules import PRESETS, TWO_WAY, Rules
from gaps.solver.client.winnable import grade_of
from gaps.ui.shell.routes import Route
from tests.ui.pages import assert_arrows_reach_every_button
from tests.ui.tables import MIXED, NEARLY_WON, card, game_on, history, paste, thoughtless_step
from tools.drive.robot import Robot


def test_the_title_plays_a_demonstration_that_is_not_saved(robot):
    dealt = robot.cards_on_screen()
    robot.wait(3, step=0.25)
    assert robot.cards_on_screen() != dealt
    assert robot.app.store.count() == 0


def test_a_title_left_alone_comes_to_rest_until_the_player_stirs(robot):
    robot.wait(30, step=0.5)
    assert not robot.app.moving
    robot.point("Daily")
    assert robot.app.moving


def test_a_newcomer_sees_few_controls_and_is_one_click_from_a_game_and_the_lesson(robot):
    ways_in = ["Classic", "Two-way", "Daily", "Puzzles", "Arcade", "How to play"]
    assert [button.label for button in robot.front.buttons()] == ["Play", *ways_in, "Settings", "Quit"]
    robot.click("Play")
    robot.settle()
    assert robot.shows_the_game() and robot.has_button("Take the lesson")


def test_after_some_play_the_title_offers_to_continue_and_to_look_back(robot):
    begin(robot, 1)
    robot.go(Route.TITLE)
    assert robot.front.focused_button().label == "Continue"
    assert robot.has_button("Your games") and robot.has_button("Progress")


def test_a_newcomers_first_game_is_an_easy_one_and_the_next_is_any(robot):
    for label in ("Two-way", "Play"):
        robot.click(label)
    robot.settle()
    assert robot.game.rules == TWO_WAY and f"Deal {robot.game.start} · Easy" in robot.words()
    robot.play(robot.game.position.legal_moves[0])
    robot.key("escape", "t", "n")
    assert robot.game.rules == TWO_WAY and grade_of(robot.game.start, TWO_WAY) is None
    robot.key("space", "escape", "t")
    robot.click("Your games")
    robot.settle()
    assert "· Easy" in robot.words()


@pytest.mark.parametrize("rules", [PRESETS["red-moon"], Rules(columns=6)])
def test_rules_with_no_graded_deals_get_any_deal(robot, rules):
    settings = robot.app.settings
    settings.rules, settings.deals, settings.lesson_offered = rules, "hard", True
    robot.key("n")
    assert robot.game.rules == rules


@pytest.mark.parametrize("page", [None, "Arcade", "Daily", "Puzzles", "Settings", "Progress", "How to play"])
def test_arrows_reach_every_button(robot, page):
    robot.app.settings.lesson_offered = True
    robot.go(Route.TITLE)
    if page:
        robot.click(page)
    assert_arrows_reach_every_button(robot.front)


def test_a_deal_number_must_be_from_one_to_twenty_digits(robot):
    robot.key("g", "e", "0", "return")
    robot.settle()
    assert "Type a number" in robot.words()
    robot.key(*"9" * 21)
    assert "at most 20 digits" in robot.words()
    robot.key("return")
    assert robot.game.start == 10**20 - 1


def test_continue_restores_table_clock_history_and_settings(gaps_home):
    robot = Robot(gaps_home, (900, 600))
    robot.start(game_on(NEARLY_WON))
    robot.click(card("KS"))
    robot.click(card("KH"))
    robot.key("u", "m")
    robot.wait(5, step=0.25)
    seconds = robot.playthrough.attempt.seconds
    robot.send(pygame.QUIT)
    robot.frame(0)
    assert not robot.app.shell.is_running
    robot.close()

    robot = Robot(gaps_home, size=None)
    assert (robot.layout.size, robot.app.settings.muted) == ((900, 600), True)
    robot.key("return")
    assert history(robot) == "KS-a12"
    assert robot.playthrough.attempt.seconds == pytest.approx(seconds, abs=0.1)
    robot.key("y")
    assert history(robot) == "KS-a12 KH-b12"
    robot.close()


def test_a_damaged_store_is_reported_and_play_goes_on(gaps_home):
    Robot(gaps_home).close()
    for store in gaps_home.glob("*.sqlite*"):
        store.write_bytes(b"not a database" * 500)
    robot = Robot(gaps_home)
    robot.settle()
    assert robot.scene == "Dialog" and "damaged" in robot.words()
    robot.key("return", "d", "d")
    assert robot.scene == "Deal"
    robot.close()


def test_a_new_game_asks_nothing_and_the_old_one_can_be_watched_and_resumed(robot):
    robot.start(Game(3, TWO_WAY))
    robot.play(robot.game.position.legal_moves[0])
    robot.play(REDEAL)
    played = history(robot)
    robot.key("n")
    assert (robot.scene, robot.game.rules) == ("Deal", TWO_WAY)
    robot.key("space", "escape", "t")
    robot.click("Your games")

    for label in ("Review", "Review", "Watch"):  # the first asks, as the game is not finished
        robot.click(label)
    assert history(robot) == ""
    robot.settle()
    assert history(robot) == played and robot.shows_the_game()
    robot.key("left", "escape")
    robot.click("Resume")
    assert (robot.scene, history(robot), robot.playthrough.attempt.help.undos) == ("Play", played, 0)
    assert robot.playthrough.attempt.help.aided


def test_a_copied_game_pastes_back_and_the_first_is_kept(robot):
    robot.start(game_on(MIXED, TWO_WAY))
    robot.play(thoughtless_step(robot.game.position))
    original = robot.game
    robot.key("cmd+c", "cmd+v")
    assert robot.game is not original
    assert (robot.game.position, robot.game.history) == (original.position, original.history)
    assert robot.app.store.count() == 2


def test_a_deal_number_pastes_and_a_table_drops(robot, tmp_path):
    paste(robot, " 617\n")
    assert robot.game.start == 617
    file = tmp_path / "my table.csv"
    file.write_text(MIXED.replace(" ", ","), encoding="utf-16")
    robot.send(pygame.DROPFILE, file=str(file))
    robot.settle()
    assert robot.game.board == Board.parse(MIXED) and robot.shows_the_game()


def test_a_wrong_table_names_its_fault_and_leaves_the_game_alone(robot):
    robot.start(Game(1))
    paste(robot, "hello")
    paste(robot, MIXED.replace("7D", "7H"))
    robot.settle()
    assert "7H appears twice (a9 and d9); 7D is missing" in robot.words()
    robot.key("escape")
    assert (robot.scene, robot.game.start) == ("Play", 1)


def begin(robot, deal):
    robot.start(Game(deal))
    robot.play(robot.game.position.legal_moves[0])


def test_a_deal_that_was_only_looked_at_is_not_kept(robot):
    begin(robot, 1)
    robot.start(Game(2))
    robot.key("escape", "t", "c")
    assert (robot.game.start, robot.app.store.count()) == (1, 1)


def test_your_games_can_be_filtered_and_deleted_after_a_question(robot):
    begin(robot, 1)
    robot.start(game_on(NEARLY_WON))
    robot.key("f")
    robot.settle()
    robot.key("escape")
    for label in ("Your games", "Unfinished"):
        robot.click(label)
    robot.settle()
    assert "Deal 1" in robot.words() and "Your own table" not in robot.words()
    robot.click("Delete")
    robot.key("return")
    assert robot.app.store.count() == 2
    robot.click("Delete")
    robot.click("Delete")
    robot.key("escape")
    assert robot.app.store.count() == 1
    assert "Continue" not in [button.label for button in robot.front.buttons()]


def test_a_paste_of_many_tables_says_how_many_were_left(robot):
    paste(robot, MIXED * 3)
    robot.wait(0.5)
    assert robot.game.board == Board.parse(MIXED) and "2 more were left" in robot.words()
