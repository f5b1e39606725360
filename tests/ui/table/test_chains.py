import pygame

from gaps.core.chains import chain_of
from gaps.core.game import Game
from gaps.core.rules import TWO_WAY
from gaps.play.wording.names import card_title
from gaps.ui.style import timing
from tests.ui.tables import card, cell


def numbered(robot):
    """The numbers that lie on the cards."""
    on_table = (
        item.shows
        for item in robot.app.shell.screen.items
        if robot.grid.cell_at(pygame.Rect(item.area).center) is not None
    )
    return [int(words) for words in on_table if isinstance(words, str) and words.isdigit()]


def test_a_gap_shows_three_moves_once_the_pointer_rests_and_the_rest_on_request(robot):
    robot.start(Game(20261229, TWO_WAY))
    robot.point(cell("d6"))
    robot.wait(timing.POINTER_REST / 2)
    assert not numbered(robot) and robot.app.moving
    robot.settle()
    assert numbered(robot) == [1, 2, 3]
    robot.app.settings.preview_whole = True
    robot.point(cell("d6"))
    assert numbered(robot) == list(range(1, 35))


def test_the_gap_that_a_click_leaves_under_the_pointer_shows_nothing_until_it_is_pointed_at(robot):
    robot.start(Game(20261229, TWO_WAY))
    left = robot.game.board.cell_of(card("9S"))
    robot.click(card("9S"))
    robot.wait(3, step=0.5)
    assert not numbered(robot) and not robot.app.moving
    robot.point((0, 0))
    robot.point(left)
    robot.settle()
    assert numbered(robot)


def test_the_line_says_how_long_a_gap_lasts_unless_the_aid_is_off(robot):
    robot.start(Game(1))
    robot.point(cell("a13"))
    robot.settle()
    assert "This gap lasts 15 moves, and then is dead." in robot.words()
    robot.app.settings.preview_gap = False
    robot.point(cell("a13"))
    assert "dead" not in robot.words() and not numbered(robot)


def test_speech_reads_the_next_three_cards_of_the_gap_at_the_cursor(robot):
    robot.start(Game(1))
    robot.key("f2", "right", "left")
    cards = [card_title(move.card) for move in chain_of(robot.game.position, cell("a13")).moves]
    assert f"In turn: {', '.join(cards[:3])}." in robot.voice.heard
