from dataclasses import replace

import pygame
import pytest

from gaps.core.game import Game
from gaps.core.moves import REDEAL
from gaps.core.rules import CLASSIC, PRESETS, TWO_WAY
from gaps.ui.widgets.buttons import Style
from tests.ui.tables import (
    LAST_MOVE,
    MIXED,
    NEARLY_WON,
    card,
    game_on,
    hinted,
    history,
    ringed,
    shuttling_game,
    thoughtless_step,
    winning_game,
)

NO_REDEALS = replace(CLASSIC, redeals=0)


def test_a_whole_winning_game_from_the_title(robot, sounds):
    game, line = winning_game()
    robot.key("g", "e", *str(game.start), "return")
    assert robot.scene == "Deal"
    robot.settle()
    for move in line:
        robot.play(move)
    robot.settle()
    assert "You win!" in robot.words() and "9,800" in robot.words()
    assert "No help taken" in robot.words() and "Personal best" in robot.words()
    assert (sounds.count("row"), sounds.count("win"), sounds.count("loss")) == (4, 1, 0)
    assert robot.app.store.statistics("classic").unaided_wins == 1


def test_a_whole_losing_game_and_undo_back_into_it(robot):
    robot.start(Game(1))
    while robot.scene != "Results":
        if robot.scene == "Redeal":
            robot.key("space")
        else:
            robot.play(thoughtless_step(robot.game.position))
    robot.settle()
    assert robot.game.round == 3
    assert f"{robot.game.board.home} of 48" in robot.words()
    last = robot.game.last_step
    robot.click("Try again")
    robot.click("Undo")
    assert robot.scene == "Play"
    robot.play(last)
    assert (robot.scene, robot.app.store.statistics("classic").played) == ("Results", 1)


def test_a_whole_game_by_keyboard_alone(robot):
    game, line = winning_game()
    robot.start(game)
    hand = robot.table.hand

    def tab_to(cell):
        for _ in range(8):
            if hand.shows_cursor and hand.cursor == cell:
                return
            robot.key("tab")
        raise AssertionError(f"Tab never reached {cell}")

    for move in line:
        origin = game.board.cell_of(move.card)
        if game.board.is_home(origin):
            while not (hand.shows_cursor and hand.cursor // 13 == move.cell // 13):
                robot.key("down")
            robot.key(*["left"] * ((hand.cursor - move.cell) % 13), "space")
        tab_to(origin)
        robot.key("return")
        if game.last_step != move:
            tab_to(move.cell)
            robot.key("space")
    assert game.board.is_won


def test_winning_with_the_last_move_of_the_last_round_is_a_win(robot, sounds):
    robot.start(game_on(NEARLY_WON, NO_REDEALS))
    for name in ("KS", "KH", "KC"):
        robot.click(card(name))
    robot.settle()
    assert "You win!" in robot.words()
    assert "loss" not in sounds


@pytest.mark.parametrize(
    ("undo", "redo"), [("u", "y"), ("ctrl+z", "ctrl+y"), ("cmd+z", "cmd+shift+z"), ("u", "ctrl+shift+z")]
)
def test_undo_and_redo_keys(robot, undo, redo):
    robot.start(game_on(MIXED))
    robot.click(card("5S"))
    robot.key(undo)
    assert history(robot) == ""
    robot.key(redo)
    assert history(robot) == "5S-a4"


def test_a_held_undo_key_repeats(robot):
    robot.start(game_on(NEARLY_WON))
    robot.click(card("KS"))
    robot.click(card("KH"))
    robot.send(pygame.KEYDOWN, key=pygame.K_u, mod=0)
    robot.wait(0.6)
    assert history(robot) == ""


def test_keys_work_under_a_cyrillic_layout(robot):
    robot.start(game_on(MIXED))
    robot.click(card("5S"))
    robot.send(pygame.KEYDOWN, key=ord("г"), mod=0, scancode=pygame.KSCAN_U, unicode="г")
    robot.frame()
    assert history(robot) == ""


def test_a_refused_redeal_says_why(robot):
    robot.start(game_on(MIXED))
    robot.key("r")
    assert "only when no move is left" in robot.words()
    assert history(robot) == ""


def test_being_stuck_is_announced_and_enter_redeals(robot):
    robot.start(game_on(LAST_MOVE))
    robot.click(card("7S"))
    assert "No move is left" in robot.words()
    robot.key("return")
    assert (robot.scene, robot.game.round) == ("Redeal", 2)


def test_a_redeal_with_moves_left_asks_first(robot):
    robot.start(Game(3, TWO_WAY))
    robot.key("r", "escape")
    assert (robot.scene, history(robot)) == ("Play", "")
    robot.key("r", "return")
    assert (robot.scene, history(robot)) == ("Redeal", "redeal")


def test_undo_across_a_redeal_does_not_reshuffle(robot):
    robot.start(Game(3, TWO_WAY))
    first = robot.cards_on_screen()
    robot.play(REDEAL)
    robot.settle()
    second = robot.cards_on_screen()
    robot.key("u")
    robot.settle()
    assert robot.cards_on_screen() == first != second
    robot.play(REDEAL)
    robot.settle()
    assert robot.cards_on_screen() == second
    assert robot.playthrough.attempt.help.aided


def test_restart_deals_the_same_cards(robot):
    robot.start(Game(617, replace(TWO_WAY, twos_first=True)))
    dealt = robot.cards_on_screen()
    robot.play(REDEAL)
    robot.key("space", "escape")
    robot.click("Play again")
    robot.settle()
    assert robot.cards_on_screen() == dealt


def test_the_last_two_way_round_ends_by_choice_and_counts_as_a_loss(robot):
    robot.start(Game(3, replace(TWO_WAY, redeals=0)))
    robot.click("End game")
    robot.key("return")
    assert robot.scene == "Play"
    robot.key("r", "left", "return")
    statistics = robot.app.store.statistics("house")
    assert (robot.scene, statistics.played, statistics.won) == ("Results", 1, 0)


def test_giving_up_asks_first_and_can_be_taken_back(robot):
    robot.start(game_on(MIXED))
    robot.click(card("5S"))
    robot.key("escape")
    robot.click("Give up")
    robot.click("Not now")
    assert not robot.playthrough.attempt.is_over
    robot.click("Give up")
    robot.click("Give up")
    assert robot.scene == "Results"
    robot.key("u")
    assert (robot.scene, history(robot)) == ("Play", "5S-a4")


def test_the_clock_stops_while_paused_or_unfocused(robot):
    robot.start(Game(1))
    attempt = robot.playthrough.attempt
    started = attempt.seconds
    robot.wait(2, step=0.25)
    assert attempt.seconds == pytest.approx(started + 2)
    robot.key("escape")
    robot.wait(2, step=0.25)
    robot.send(pygame.WINDOWFOCUSLOST)
    robot.key("escape")
    robot.wait(2, step=0.25)
    assert (robot.scene, attempt.seconds) == ("Play", pytest.approx(started + 2))


def test_the_home_sound_rises_along_the_run(robot, sounds):
    robot.start(game_on(MIXED))
    robot.double_click(card("2H"))
    robot.click(card("5S"))
    assert [name for name in sounds if name.startswith("home")] == ["home-1", "home-4"]


def test_pointing_previews_the_gap_and_marks_neighbours_if_asked_to(robot):
    robot.start(game_on(MIXED))
    robot.point(card("5S"))
    robot.settle()
    assert "leaves a gap for the 3 of hearts" in robot.words() and not ringed(robot)
    robot.app.settings.mark_neighbours = True
    robot.point(card("5S"))
    assert len(ringed(robot)) == 2
    robot.start(game_on(LAST_MOVE))
    robot.point(card("7S"))
    robot.settle()
    assert "leaves a dead gap" in robot.words()


@pytest.mark.parametrize("aid", ["Mark movable", "Mark neighbours", "Look", "Mark the last"])
def test_each_aid_can_be_turned_off(robot, aid):
    robot.app.settings.mark_neighbours = robot.app.settings.mark_last_move = True

    def picture():
        robot.point(card("5S"))
        robot.settle()
        area = robot.grid.area.union(robot.layout.status)
        return pygame.image.tobytes(robot.app.window.surface.subsurface(area), "RGB")

    def flip():
        robot.key("escape")
        robot.click("Settings")
        robot.click("Aids")
        robot.click(aid)
        robot.key("escape", "escape")

    robot.start(game_on(MIXED))
    robot.double_click(card("2C"))
    with_aid = picture()
    flip()
    assert picture() != with_aid
    flip()
    assert picture() == with_aid


def test_extra_presses_of_enter_do_not_run_through_the_results(robot):
    robot.start(game_on(NEARLY_WON))
    robot.is_hasty = True
    robot.key(*["tab", "return"] * 6)
    robot.wait(1, step=0.25)
    robot.key("return", "return")
    assert robot.scene == "Results" and robot.front.buttons()


def test_a_redeal_that_wins_shows_the_results_once(robot, sounds):
    robot.start(game_on(NEARLY_WON, PRESETS["station"]))
    for name in ("KS", "KH"):
        robot.click(card(name))
    robot.play(REDEAL)
    assert robot.scene == "Redeal"
    robot.settle()
    assert (robot.scene, sounds.count("win"), len(robot.app.shell.scenes)) == ("Results", 1, 2)


def test_moves_that_only_go_round_allow_the_redeal_and_say_so(robot):
    robot.start(shuttling_game())
    assert "only go round in a circle, so you may redeal" in robot.words()
    robot.key("r")
    assert robot.game.round == 2


def test_with_no_redeal_left_going_round_offers_the_end(robot):
    robot.start(shuttling_game(redeals=0))
    assert "Undo, or end the game" in robot.words()
    assert [button.label for button in robot.front.buttons() if button.style is Style.PRIMARY] == ["End game"]


def test_a_pasted_game_is_not_said_to_be_played_for_you_and_sets_no_record(robot):
    game, line = winning_game()
    for move in line[:-1]:
        game.play(move)
    robot.start(game)
    robot.play(line[-1])
    robot.settle()
    words = robot.words()
    assert "You win!" in words and "70 steps already made" in words
    assert "played for you" not in words and "Personal best" not in words


def test_a_hinted_win_sets_no_personal_best(robot):
    game, line = winning_game()
    robot.start(game)
    for move in line[:-1]:
        robot.play(move)
    hinted(robot)
    robot.key("return")
    robot.settle()
    assert "1 hint" in robot.words() and "Personal best" not in robot.words()


def test_the_preview_names_the_fifth_card_that_a_first_gap_would_take(robot):
    robot.start(game_on(MIXED.replace("2S 3S 4S -- 9H", "5S 9H 4S -- 3S").replace("2H 5S", "2H 2S"), TWO_WAY))
    robot.point(card("5S"))
    robot.settle()
    assert "any 2 or the 8 of hearts" in robot.words()


def test_one_more_redeal_counts_as_help_and_its_record_replays(robot):
    robot.start(game_on(LAST_MOVE, NO_REDEALS))
    robot.click(card("7S"))
    robot.settle()
    robot.click("Try again")
    robot.click("One more redeal")
    robot.settle()
    played = robot.game
    assert (robot.scene, played.round, robot.playthrough.attempt.help.aided) == ("Play", 2, True)
    robot.key("ctrl+c", "ctrl+v")
    assert robot.game is not played and robot.game.position == played.position


def test_a_second_go_at_a_deal_is_measured_against_the_first(robot):
    robot.start(Game(1, NO_REDEALS))
    said = []
    for _ in range(2):
        while robot.game.position.legal_moves:
            robot.play(thoughtless_step(robot.game.position))
        robot.settle()
        said.append("Your best on this deal: " in robot.words())
        robot.key("a")
        robot.settle()
    assert said == [False, True]


@pytest.mark.parametrize("quiet", [False, True])
def test_a_quiet_table_shows_no_clock_and_no_points(robot, quiet):
    robot.app.settings.hide_clock = robot.app.settings.hide_score = quiet
    robot.start(game_on(NEARLY_WON))
    robot.click(card("KS"))
    robot.wait(0.5, step=0.1)
    assert "Row complete" in robot.words()
    assert [sign in robot.words() for sign in ("TIME", "0:0", "SCORE", "+")] == [not quiet] * 4


def test_a_short_table_is_named_as_the_statistics_file_it(robot):
    robot.start(Game(1, replace(TWO_WAY, columns=7)))
    assert "Two-way, 7 columns" in robot.words()


def test_hints_work_as_tables_change_their_shape(robot):
    for rules in (replace(CLASSIC, columns=5), PRESETS["blue-moon"], replace(CLASSIC, columns=6)):
        robot.start(Game(2, rules))
        assert hinted(robot).step in (*robot.game.position.legal_moves, REDEAL)
