from dataclasses import replace

import pygame
import pytest

from gaps.core.board import Board
from gaps.core.cards import Card
from gaps.core.game import Game
from gaps.core.moves import REDEAL
from gaps.core.rules import CLASSIC, PRESETS, TWO_WAY, Rules
from gaps.ui.pages.choose_game import ChooseGameScene
from gaps.ui.pages.editor import sheet_view
from gaps.ui.shell.routes import Route
from tests.ui.pages import assert_arrows_reach_every_button, assert_tidy, click
from tests.ui.tables import cell
from tools.drive.robot import Robot

SHORT = Rules(columns=5)
TABLE = Game(7).board


def open_editor(robot, rules=CLASSIC):
    robot.app.settings.rules = rules
    robot.go(Route.EDIT_TABLE)
    robot.settle()


def type_in(robot, text):
    """All in one frame, as fast as anyone could."""
    for char in text.lower():
        robot.send(pygame.KEYDOWN, key=ord(char), mod=0)
        robot.send(pygame.TEXTINPUT, text=char)
        robot.send(pygame.KEYUP, key=ord(char), mod=0)
    robot.frame()


def keys_for(cards, between=""):
    return "".join(f"{card or '-'}{between}" for card in cards)


def paste(robot, text):
    pygame.scrap.put_text(text)
    robot.key("ctrl+v")
    robot.settle()


def sheet(robot):
    return robot.front.editor.sheet


def in_grid(robot, name):
    return sheet_view.grid_of(robot.layout, sheet(robot)).cell_rect(cell(name)).center


def in_tray(robot, card):
    tray = sheet_view.tray_of(robot.layout, sheet(robot))
    return next(rect.center for each, rect, is_there in tray if is_there and each == card)


@pytest.mark.parametrize("rules", [CLASSIC, SHORT, PRESETS["blue-moon"], PRESETS["red-moon"]])
def test_a_table_is_typed_and_its_last_card_places_itself(robot, rules):
    board = Game(7, rules).board
    open_editor(robot, rules)
    type_in(robot, keys_for(board.cells[:-1]))
    assert_tidy(robot)
    robot.key("return")
    assert (robot.game.board, robot.game.rules) == (board, rules)


def test_spaces_tens_aces_and_the_last_card_may_all_be_typed(robot):
    open_editor(robot)
    type_in(robot, keys_for(TABLE, " ").replace("T", "10").replace("-", "ah"))
    assert robot.scene == "TableEditor"
    robot.key("space")
    assert robot.game.board == TABLE and robot.playthrough.attempt.help.hints == 0


def test_local_court_letters_are_typed_and_the_cursor_s_cell_is_read_out(robot):
    open_editor(robot)
    type_in(robot, "bhddrsvc9th")
    assert [str(sheet(robot)[n]) for n in range(5)] == ["JH", "QD", "KS", "JC", "TH"]
    robot.key("left")
    assert "A5, 10 of hearts." in robot.front.read_out()


def test_a_table_is_clicked_together_from_the_tray(robot):
    board = Game(7, SHORT).board
    app = robot.app
    app.settings.rules = SHORT
    app.shell.push(ChooseGameScene(app.shell))
    robot.click("More games")
    robot.click("Your own table")
    robot.click("Play")
    assert robot.scene == "TableEditor"
    for card in board.cells:
        if sheet(robot).blanks:
            robot.click(in_tray(robot, card))
    robot.click("Play")
    assert robot.game.board == board


def test_a_card_typed_twice_is_marked_in_both_places_and_mended_by_typing_over_it(robot):
    open_editor(robot)
    type_in(robot, "7h2s7h")
    robot.settle()
    assert set(sheet(robot).faults) == {cell("a1"), cell("a3")}
    assert "The 7 of hearts is at both A1 and A3" in robot.words()
    robot.click(in_grid(robot, "a1"))
    type_in(robot, "7d9c")
    assert not sheet(robot).faults and sheet(robot)[cell("a4")] == Card.parse("9C")


def test_keys_that_are_no_card_change_nothing_and_do_not_mute(robot):
    open_editor(robot)
    type_in(robot, "m")
    robot.settle()
    assert "A card is its rank" in robot.words() and not robot.app.settings.muted
    type_in(robot, "8")
    robot.key("escape")
    type_in(robot, "x")
    assert robot.scene == "TableEditor" and len(sheet(robot).blanks) == 52


def test_cards_are_dragged_erased_and_brought_back(robot):
    open_editor(robot)
    type_in(robot, "7h2s3d")
    robot.drag(in_grid(robot, "a1"), in_grid(robot, "a2"))
    robot.drag(in_tray(robot, Card.parse("KC")), in_grid(robot, "c5"))
    robot.click(in_grid(robot, "a3"), button=3)
    click(robot, "Clear", "Undo")
    assert [str(sheet(robot)[cell(name)]) for name in ("a1", "a2", "a3", "c5")] == ["2S", "7H", "", "KC"]


def test_rules_and_redeals_left_are_chosen_by_keyboard_alone(robot):
    open_editor(robot, SHORT)
    type_in(robot, keys_for(Game(7, SHORT).board))
    robot.key("shift+tab", "return")
    assert robot.scene == "TableRules"
    assert_tidy(robot)
    assert_arrows_reach_every_button(robot.front)
    robot.key("down", "down", "return", "escape", "return")
    assert robot.game.rules == replace(SHORT, redeals=0)


def test_work_in_progress_survives_closing_the_game(gaps_home):
    robot = Robot(gaps_home)
    open_editor(robot, TWO_WAY)
    type_in(robot, keys_for(TABLE.cells[:20]))
    robot.close()
    robot = Robot(gaps_home)
    open_editor(robot)
    type_in(robot, keys_for(TABLE.cells[20:]))
    robot.key("return")
    assert (robot.game.board, robot.game.rules) == (TABLE, TWO_WAY)
    open_editor(robot)
    assert len(sheet(robot).blanks) == 52
    robot.key("ctrl+z")
    assert sheet(robot).game().board == TABLE
    robot.close()


def test_a_faulty_paste_opens_on_the_fault_and_the_earlier_work_is_an_undo_away(robot):
    open_editor(robot, TWO_WAY)
    type_in(robot, "7h")
    right = TABLE[cell("b3")]
    paste(robot, str(TABLE).replace(str(right), "9X"))
    assert "'9X'" in robot.words() and robot.front.editor.cursor == cell("b3")
    assert_tidy(robot)
    robot.key("ctrl+z")
    assert len(sheet(robot).blanks) == 51
    paste(robot, str(TABLE).replace(str(right), "9X"))
    type_in(robot, str(right))
    robot.key("return")
    assert (robot.game.board, robot.game.rules) == (TABLE, TWO_WAY)


def test_a_dropped_file_with_a_card_left_out_is_mended_by_making_room(robot, tmp_path):
    file, missing = tmp_path / "table.txt", TABLE[cell("c5")]
    file.write_text(str(TABLE).replace(f"{missing} ", ""))
    robot.send(pygame.DROPFILE, file=str(file))
    robot.settle()
    assert "table.txt" in robot.words() and str(tmp_path) not in robot.words()
    robot.click(in_grid(robot, "c5"))
    robot.click("Make room")
    robot.click(in_tray(robot, missing))
    robot.click("Play")
    assert robot.game.board == TABLE


def test_text_that_is_no_table_offers_the_editor(robot):
    paste(robot, "hello")
    robot.click("Type a table in")
    assert robot.scene == "TableEditor"


@pytest.mark.parametrize("name", ["montana", "spaces", "station", "house-of-commons", "blue-moon"])
def test_a_redeal_asks_only_for_the_rest_and_leaves_one_redeal_fewer(robot, name):
    game = Game(25, PRESETS[name])
    while game.position.legal_moves and game.board.home < 3:
        game.play(max(game.position.legal_moves, key=game.board.brings_home))
    robot.start(game)
    robot.go(Route.ENTER_REDEAL, robot.game.position)
    real = Game(Board.parse(str(game.board)), game.rules)
    real.play(REDEAL)
    rest = [real.board[cell] for cell in sheet(robot).blanks]
    assert len([card for card in rest if card]) == len(game.board.shape.cards) - game.board.home
    type_in(robot, keys_for(rest[:9]))
    assert_tidy(robot)
    robot.key("escape")
    robot.go(Route.ENTER_REDEAL, robot.game.position)
    type_in(robot, keys_for(rest[9:]))
    robot.key("return")
    assert (robot.game.board, robot.game.position.redeals_left) == (real.board, game.rules.redeals - 1)


def test_no_redeal_can_be_entered_when_none_is_left(robot):
    robot.start(Game(7, Rules(redeals=0)))
    robot.go(Route.ENTER_REDEAL, robot.game.position)
    robot.wait(0.5)
    assert robot.scene == "Play" and "no redeal to enter" in robot.words()


def test_a_finger_empties_a_cell(robot):
    open_editor(robot)
    type_in(robot, "7h8h")
    robot.touch(in_grid(robot, "a1"))
    assert_tidy(robot)
    robot.touch("Empty the cell")
    assert cell("a1") in sheet(robot).blanks and cell("a2") not in sheet(robot).blanks


def test_a_key_whose_text_is_of_no_use_counts_by_its_place(robot):
    """A French keyboard's è and - are its 7 and 6, and a Russian one has no H."""
    open_editor(robot)
    for place, text in ((pygame.KSCAN_7, "è"), (pygame.KSCAN_H, "\u0440"), (pygame.KSCAN_6, "-")):
        robot.send(pygame.KEYDOWN, key=ord(text), scancode=place, mod=0)
        robot.send(pygame.TEXTINPUT, text=text)
    robot.frame()
    assert [str(sheet(robot)[cell("a1")]), sheet(robot)[cell("a2")]] == ["7H", None]
