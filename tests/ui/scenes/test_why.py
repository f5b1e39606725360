"""A losing move explained, in the review and by the coach."""

import pygame
import pytest

from gaps.core.attempt import Attempt
from gaps.core.moves import parse_step
from gaps.core.rules import Rules
from gaps.play.session import games
from tests.ui.tables import game_on, thoughtless_step

TABLE = """
5C 3H 4H 5H 2H
2C 3C 4S 3D 4D
2D 3S -- -- --
4C -- 5S 2S 5D
"""
MISTAKE = parse_step("5C-d2")
WHY = "Moving the 5 of clubs lost the round. The 3 of diamonds can now never move."
LATER = "Move 1 lost the round: the 5 of clubs. After it, the 3 of diamonds could never move."
BETTER = "Better: move the 4 of spades."


def lose(robot, redeals=0):
    robot.start(game_on(TABLE, Rules(redeals=redeals)))
    robot.play(MISTAKE)
    for _ in range(3):
        robot.play(thoughtless_step(robot.game.position))


@pytest.fixture
def lost(robot):
    lose(robot)
    robot.playthrough.give_up()
    robot.settle()
    return robot.playthrough.attempt


def turn_the_wheel(robot, down):
    robot.send(pygame.MOUSEWHEEL, x=0, y=-down, precise_x=0, precise_y=-down, flipped=False)
    robot.wait(0.5, step=0.25)


def test_the_review_is_ready_when_it_opens_on_the_mistake_and_leads_to_the_chapter(robot, lost):
    hints = robot.app.hints
    robot.wait_until(lambda: not hints.idle_task)
    assert not lost.help.aided and not robot.app.store.puzzles.tries()
    robot.click("Review")
    robot.frame()
    assert not hints.is_busy and robot.game.history == (MISTAKE,)
    assert WHY in robot.words() and robot.words().splitlines().count("blocks") == 2
    assert len(robot.app.store.puzzles.tries()) == 1
    robot.click("Better move")
    assert robot.game.place == 0 and BETTER in robot.words()
    robot.click("Practise this")
    robot.settle()
    assert robot.scene == "Chapters" and "CHAPTER 1\nMake room" in robot.words()


def test_a_review_from_cold_makes_for_the_mistake_and_the_wheel_steps_on(robot, lost):
    games.review(robot.session, Attempt(lost.game, given_up=True))
    robot.wait_until(lambda: WHY in robot.words())
    for down, place in (1, 2), (1, 3), (-1, 2):
        turn_the_wheel(robot, down)
        assert robot.game.place == place and WHY not in robot.words()
    robot.key("f")
    assert WHY in robot.words()


def test_the_ring_is_read_out(robot, lost):
    robot.key("f2", "v")
    robot.wait_until(lambda: "In its way: 5 of clubs. They block one another." in robot.voice.heard)


def test_the_coach_explains_once_and_then_shows_the_better_move(robot):
    lose(robot, redeals=1)
    robot.key("c")
    robot.wait_until(lambda: LATER in robot.words())
    assert len(robot.app.store.puzzles.tries()) == 1
    robot.key("u")
    assert LATER not in robot.words() and "blocks" not in robot.words()
    robot.key("b")
    assert robot.game.place == 0 and BETTER in robot.words() and "Practise this" in robot.words()
