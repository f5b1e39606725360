from dataclasses import replace
from datetime import date

import pygame
import pytest

from gaps.core.board import Board
from gaps.core.deals import daily_deal
from gaps.core.game import Game
from gaps.core.moves import REDEAL
from gaps.core.rules import PRESETS, TWO_WAY, GapPlacement, Rules
from gaps.play.lesson import TABLE
from gaps.play.selection import movable_cards
from gaps.solver.search.adviser import solve
from tests.ui.tables import MIXED, NEARLY_WON, card, cell, game_on, history, thoughtless_step
from tools.drive.robot import Robot


def paste(robot, text):
    pygame.scrap.put_text(text)
    robot.key("ctrl+v")


def test_the_title_plays_a_demonstration_that_is_not_saved(robot):
    dealt = robot.cards_on_screen()
    robot.wait(3, step=0.25)
    assert robot.cards_on_screen() != dealt
    assert robot.app.store.count() == 0


def test_the_title_chooses_rules_and_twos_first(robot):
    for label in ("Two-way", "Twos first", "Play", "Just play"):
        robot.click(label)
    assert robot.game.rules == replace(TWO_WAY, twos_first=True)


def test_an_easy_deal_can_be_won_in_the_first_round(robot):
    for label in ("Easy", "Play", "Just play"):
        robot.click(label)
    assert solve(robot.game.position, 30).verdict == "winnable"


def test_house_rules_start_from_a_preset(robot):
    for label in ("House rules", "Spaces"):
        robot.click(label)
    assert robot.app.settings.rules == PRESETS["spaces"]
    for label in ("Unlimited", "Play these rules"):
        robot.click(label)
    assert robot.game.rules == Rules(redeals=None, redeal_any_time=True, gaps=GapPlacement.RANDOM)


def test_a_deal_number_must_be_from_one_to_twenty_digits(robot):
    robot.key("e", "0", "return")
    assert "Type a number" in robot.words()
    robot.key(*"9" * 21)
    assert "at most 20 digits" in robot.words()
    robot.key("return")
    assert robot.game.start == 10**20 - 1


def test_the_daily_deal_is_the_date_and_resumes(robot):
    robot.click("Twos first")
    robot.key("d", "space")
    assert robot.game.board == Game(daily_deal(date.today())).board
    robot.play(robot.game.position.legal_moves[0])
    started = robot.mode.attempt.id
    robot.key("escape", "t", "d")
    assert (robot.scene, robot.mode.attempt.id) == ("Play", started)


@pytest.mark.parametrize(
    "page", [None, "Settings", "Statistics", "House rules", "How to play", "Deal number"]
)
def test_arrows_reach_every_button(robot, page):
    if page:
        robot.click(page)
    scene, reached, waiting = robot.front, {0}, [0]
    while waiting:
        start = waiting.pop()
        for arrow in ("left", "right", "up", "down"):
            scene.focus = start
            scene.key(arrow)
            if scene.focus not in reached:
                reached.add(scene.focus)
                waiting.append(scene.focus)
    assert len(reached) == len(scene.buttons())


def test_continue_restores_table_clock_history_and_settings(gaps_home):
    robot = Robot(gaps_home, (900, 600))
    robot.start(game_on(NEARLY_WON))
    robot.click(card("KS"))
    robot.click(card("KH"))
    robot.key("u", "m")
    robot.wait(5, step=0.25)
    seconds = robot.mode.attempt.seconds
    robot.send(pygame.QUIT)
    robot.frame(0)
    assert not robot.app.running
    robot.close()

    robot = Robot(gaps_home, size=None)
    assert (robot.layout.size, robot.app.settings.muted) == ((900, 600), True)
    robot.key("return")
    assert history(robot) == "KS-a12"
    assert robot.mode.attempt.seconds == pytest.approx(seconds, abs=0.1)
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
    robot.key("return", "d")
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

    robot.click("Watch")
    assert history(robot) == ""
    robot.settle()
    assert history(robot) == played and robot.shows_the_game()
    robot.key("left", "escape")
    robot.click("Resume")
    assert (robot.scene, history(robot), robot.mode.attempt.help.undos) == ("Play", played, 0)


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
    assert "7H appears twice (a9 and d9); 7D is missing" in robot.words()
    robot.key("return")
    assert (robot.scene, robot.game.start) == ("Play", 1)


def test_the_lesson_is_offered_once_and_leads_to_a_win_that_is_not_counted(robot):
    robot.key("return", "return")
    for title, click in (("Fill a gap", card("7S")), ("with a 2", card("2H")), ("a King", cell("a13"))):
        robot.settle()
        assert title in robot.words()
        robot.click(click)
    robot.click("Redeal")
    robot.settle()
    while robot.scene == "Lesson":
        robot.click(movable_cards(robot.game.position)[0])
    robot.settle()
    assert "You win!" in robot.words() and robot.app.store.count() == 0
    robot.key("escape", "return")
    assert robot.scene == "Deal"


def test_the_lesson_cannot_be_lost_after_its_redeal():
    def always_wins(position):
        moves = position.legal_moves
        return all(always_wins(position.after(move)) for move in moves) if moves else position.board.is_won

    game = game_on(TABLE)
    game.play_all(["7S-a6", "2H-b1", "redeal"])
    assert always_wins(game.position)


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
