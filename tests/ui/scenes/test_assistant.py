import multiprocessing
from dataclasses import replace

import pygame

from gaps.core.game import Game
from gaps.core.rules import CLASSIC, TWO_WAY
from gaps.play.session import opening
from tests.ui.tables import (
    LAST_MOVE,
    NEARLY_WON,
    card,
    game_on,
    hinted,
    history,
    late_game,
    ringed,
    shuttling_game,
)


def test_a_hint_says_what_it_knows_and_enter_plays_it(robot):
    robot.start(game_on(NEARLY_WON))
    step = hinted(robot).step
    assert "This round can be won." in robot.words()
    robot.key("h")
    assert robot.playthrough.attempt.help.hints == 1
    robot.key("return")
    assert robot.game.history == (step,)
    assert "can be won" not in robot.words()
    hinted(robot)
    assert "This round can be won." in robot.words()


def test_enter_before_the_hint_arrives_plays_it_when_it_does(robot):
    opening.start(robot.session, late_game(30))  # the worker is only now starting
    place = robot.game.place
    robot.key("h")
    robot.frame(0.25)
    assert "Thinking" in robot.words()
    robot.key("return")
    robot.wait_until(lambda: robot.game.place == place + 1)


def test_the_hint_speaks_when_only_a_redeal_is_left(robot):
    robot.start(game_on(LAST_MOVE))
    hinted(robot)
    robot.wait_until(lambda: robot.app.hints.advice.is_settled)
    assert "Move the 7 of spades. It is the only move. This round cannot be won." in robot.words()
    robot.key("return")
    hinted(robot)
    assert "Time to redeal." in robot.words()
    robot.key("return")
    assert history(robot) == "7S-a6 redeal"


def test_the_last_round_gets_the_most_cards_home(robot):
    robot.start(game_on(LAST_MOVE, replace(CLASSIC, redeals=0)))
    hinted(robot)
    robot.wait_until(lambda: robot.app.hints.advice.is_settled)
    assert "It is the only move. This round cannot be won." in robot.words()


def test_a_hint_asked_for_before_a_move_is_not_shown_after_it(robot):
    robot.start(late_game(30))
    robot.key("h", "u")
    robot.wait_until(lambda: not robot.app.hints.thinking)
    assert robot.suggestion is None


def test_play_goes_on_when_the_worker_is_killed(robot):
    robot.start(Game(5, TWO_WAY))
    for worker in multiprocessing.active_children():
        worker.kill()
    assert hinted(robot).step


def test_show_me_plays_until_a_key_takes_over_and_sets_no_record(robot):
    robot.start(game_on(NEARLY_WON))
    robot.key("s")
    robot.wait_until(lambda: robot.game.place)
    robot.key("n")
    robot.wait(2, step=0.25)
    assert (robot.scene, robot.game.place) == ("Play", 1)
    robot.click("Tools")
    robot.double_click("Show me")
    robot.wait_until(lambda: robot.scene == "Results", step=0.1)
    robot.settle()
    assert "3 steps played for you" in robot.words()
    assert robot.playthrough.attempt.result.self_played


def test_finish_plays_the_obvious_moves_and_is_no_help(robot):
    robot.start(game_on(NEARLY_WON))
    assert "Only obvious moves are left" in robot.words()
    robot.click("Finish")
    robot.settle()
    assert "You win!" in robot.words() and "No help taken" in robot.words()


def test_undo_does_not_erase_a_hint(robot):
    robot.start(game_on(NEARLY_WON))
    hinted(robot)
    robot.key("return", "u")
    for name in ("KS", "KH", "KC"):
        robot.click(card(name))
    statistics = robot.app.store.statistics("classic")
    assert (statistics.won, statistics.unaided_wins) == (1, 0)


def test_a_hint_outlasts_a_pause_and_a_click_on_its_gap(robot):
    robot.start(game_on(NEARLY_WON))
    step = hinted(robot).step
    robot.key("escape", "escape")
    robot.click(step.cell)
    robot.key("return")
    assert robot.game.history == (step,)


def test_a_double_click_on_hint_does_not_play_it(robot):
    robot.start(game_on(NEARLY_WON))
    hinted(robot)
    robot.key("return")
    robot.double_click("Hint")
    assert robot.game.place == 1


def test_a_key_during_its_redeal_takes_over_from_show_me(robot):
    robot.start(game_on(LAST_MOVE))
    robot.key("s")
    robot.wait_until(lambda: robot.scene == "Redeal", step=0.05)
    robot.key("escape")
    assert robot.scene == "Play" and not robot.has_button("Stop")


def test_a_hint_with_nothing_to_gain_says_what_to_do(robot):
    robot.start(shuttling_game(redeals=0))
    assert hinted(robot).step is None
    assert "Undo to try another way, or end the game." in robot.words()


def test_the_stop_button_stops(robot):
    robot.start(game_on(NEARLY_WON))
    robot.key("s")
    next(button for button in robot.front.buttons() if button.label == "Stop").run()
    assert not robot.has_button("Stop")


def test_show_me_waits_while_the_window_is_minimised(robot):
    robot.start(game_on(NEARLY_WON))
    robot.key("s")
    robot.wait_until(lambda: robot.game.place)
    robot.send(pygame.WINDOWMINIMIZED)
    robot.wait(5, step=0.25)
    assert (robot.game.place, robot.app.moving) == (1, False)
    robot.send(pygame.WINDOWRESTORED)
    robot.wait_until(lambda: robot.scene == "Results", step=0.1)


def test_pointing_at_a_neighbour_leaves_the_hinted_cards_edge_in_view(robot):
    def edge():
        robot.settle()
        [area] = [item.area for item in robot.app.shell.screen.items if item.shows == step.card]
        return robot.app.window.surface.get_at(pygame.Rect(area).midleft)

    robot.app.settings.mark_neighbours = True
    robot.start(game_on(NEARLY_WON))
    step = hinted(robot).step
    before = edge()
    robot.point(step.card._replace(rank=12))
    assert edge() == before and ringed(robot)
