"""The review, and the coach, which explains a move in the same way."""

import pygame
import pytest

from gaps.core.game import Game
from gaps.core.moves import parse_step
from gaps.core.puzzles.catalogue import chapters
from gaps.play.session import puzzles
from gaps.ui.modes.parts.chance_graph import plot_area
from tests.ui.pages import click
from tests.ui.reviewing import (
    BETTER,
    COSTLY,
    COSTLY_AT,
    SHORT,
    UNLUCKY,
    WRONG_TWO,
    play,
    wait_for_a_costly_move,
)
from tools.drive.virtual_pad import VirtualPad

MAXIM, TAKEAWAY = "See what can follow a 2 before you choose.", "Row C is the place for the 2 of hearts."


@pytest.fixture
def played(robot):
    """The attempt under review, which has opened at its costliest move."""
    play(robot, *WRONG_TWO)
    attempt = robot.playthrough.attempt
    robot.click("Review")
    wait_for_a_costly_move(robot)
    return attempt


def lines(robot):
    robot.settle()
    return robot.words().splitlines()


def test_it_opens_at_the_costliest_move_and_keeps_the_quality_and_the_second_chances(robot, played):
    words, store = robot.words(), robot.app.store
    assert robot.game.place == COSTLY_AT and "Moving the 2 of spades leaves you a chance" in words
    assert "you played" in words and "Unlucky redeal" in words and TAKEAWAY not in words
    assert f"{MAXIM} Can you find a better move?" in words
    [(_, quality)] = store.qualities()
    assert f"Quality of play: {quality:.0f} of 100" in words
    assert f"{len(store.puzzles.tries())} moves cost you the most." in words
    robot.key("f")
    assert robot.game.place > COSTLY_AT and "find a better move" in robot.words()
    robot.click("Play on from here")
    attempt = robot.playthrough.attempt
    assert robot.scene == "Play" and attempt.help.aided and store.load(played.id).is_over


def test_a_try_is_judged_at_once_and_only_a_good_one_is_made(robot, played):
    for move, answer in (COSTLY, "That is the move you played."), (parse_step("2D-c1"), "No better"):
        robot.play(move)
        assert answer in robot.words() and robot.game.place == COSTLY_AT
    robot.play(BETTER)
    assert "Yes!" in robot.words() and robot.game.last_step == BETTER
    robot.play(robot.game.position.legal_moves[0])
    robot.wait_until(lambda: "Your chance" in robot.words().replace("Your chance of winning", ""))
    robot.key("left", "left", "right")
    assert robot.game.last_step == COSTLY


def test_one_button_shows_both_moves_and_a_line_after_each_and_leads_to_the_chapter(robot, played):
    history = played.game.history
    click(robot, "Better move")
    assert {f"{MAXIM} {TAKEAWAY}", "you played", "better"} <= set(lines(robot))
    assert "usually come home" in robot.words()
    click(robot, "After your move")
    assert robot.game.last_step == COSTLY and "blocks" in lines(robot)
    click(robot, "After the better move")
    assert robot.game.last_step == BETTER and "usually come home" in robot.words()
    while move := robot.suggestion:
        robot.key("return")
        assert robot.game.last_step == move
    assert robot.game.place > COSTLY_AT + 3 and played.game.history == history and not played.help.aided
    click(robot, "Practise this")
    assert robot.scene == "Chapters" and "CHAPTER 4\nWhich 2?" in robot.words()


def test_the_graph_is_clicked_and_dragged_and_the_game_stepped_and_watched(robot, played):
    plot, last = plot_area(robot.layout), played.game.place
    robot.click(plot.midleft)
    assert robot.game.place == 0
    robot.drag(plot.midleft, plot.center)
    assert abs(robot.game.place - last / 2) <= 1
    robot.key("end", *["left"] * 5)
    robot.send(pygame.MOUSEWHEEL, x=0, y=-1, precise_x=0, precise_y=-1, flipped=False)
    robot.settle()
    assert robot.game.place == last - 4 and "redeal" in robot.words() and robot.shows_the_game()
    robot.key("w")
    robot.wait(8, step=0.25)
    assert robot.game.history == played.game.history
    robot.key("home")
    robot.wait_until(lambda: "With perfect play" in robot.words() or "Nobody could" in robot.words())
    robot.key("escape", "u")
    assert robot.scene == "Play" and played.help.aided


def test_a_player_who_has_set_off_is_left_there(robot):
    play(robot, *WRONG_TWO)
    robot.key("v", "home")
    robot.wait_until(lambda: "cost you the most" in robot.words())
    assert robot.game.place == 0


def test_a_game_that_was_well_played_and_unlucky_is_told_so(robot):
    play(robot, *UNLUCKY)
    robot.key("v")
    robot.wait_until(lambda: "Well played, and unlucky" in robot.words())
    assert not robot.has_button("Next mistake")
    robot.key("f")
    assert "No move cost much." in robot.words()


def test_a_won_game_is_reviewed_and_a_pasted_one_keeps_no_quality(robot):
    puzzle = chapters()[-1].puzzles[0]
    game, (*pasted, last) = puzzle.game(), puzzle.line
    for move in pasted:
        game.play(move)
    robot.start(game)
    robot.play(last)
    robot.settle()
    robot.key("v")
    robot.wait_until(lambda: "Quality of play" in robot.words())
    assert not robot.app.store.qualities()


def test_a_stuck_round_is_looked_back_on_as_help_and_then_played_on(robot):
    play(robot, *WRONG_TWO, stop=17)
    attempt = robot.playthrough.attempt
    click(robot, "Look back")
    assert "counts as help" in robot.words() and not attempt.help.aided
    click(robot, "Review")
    wait_for_a_costly_move(robot)
    assert robot.game.place == COSTLY_AT
    click(robot, "Done", "Redeal")
    assert robot.game.round == 2 and attempt.help.aided and not robot.app.store.qualities()


def test_the_coach_is_silent_until_a_move_costs_much_and_then_shows_the_better_one(robot):
    play(robot, *WRONG_TWO, stop=COSTLY_AT)
    robot.key("c")
    robot.wait_until(lambda: not robot.app.hints.thinking)
    assert "your chance" not in robot.words()
    robot.play(COSTLY)
    robot.wait_until(lambda: "Moving the 2 of spades leaves you a chance" in robot.words())
    assert len(robot.app.store.puzzles.tries()) == 1
    click(robot, "Take me back")
    assert robot.game.place == COSTLY_AT and TAKEAWAY in robot.words() and robot.has_button("Practise this")


def test_a_gamepad_goes_through_a_costly_move_with_one_button(robot, played):
    pad = VirtualPad(robot)
    pad.plug_in()
    pad.press("A")
    assert TAKEAWAY in robot.words()
    pad.press("A", "A", "right")
    assert robot.game.history[COSTLY_AT:-1] == (BETTER,)
    pad.press("RT")
    assert "find a better move" in robot.words() and robot.game.place != COSTLY_AT
    pad.unplug()


def test_a_second_chance_is_solved_by_a_better_move_that_ends_the_round(robot, clock):
    games = (Game(deal, SHORT) for deal in range(1, 500))
    position, better = next(
        (position, move)
        for position in (game.position for game in games)
        for move in position.legal_moves
        if len(position.legal_moves) > 1 and not position.after(move).legal_moves
    )
    store = robot.app.store
    store.puzzles.add_mistake(
        position, next(move for move in position.legal_moves if move != better), (better,)
    )
    clock.advance(days=2)
    puzzles.come_back(robot.session)
    robot.play(better)
    robot.settle()
    assert robot.game.history == (better,) and store.puzzles.tries()[-1].solved
