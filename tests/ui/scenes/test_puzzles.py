import pytest
from pygame import Rect

from gaps.core.puzzles.catalogue import chapters
from gaps.core.stars import Stars
from gaps.play.wording.table import Tone
from tests.ui.pages import click
from tests.ui.puzzling import lose, solve
from tests.ui.tables import hinted
from tools.training.puzzles.search import Search

FIRST, SECOND, *_, LAST_OF_FIRST = chapters()[0].puzzles * 2
ALL_STARS = Stars.SOLVED | Stars.NO_HINT | Stars.NO_UNDO


def test_a_clean_solution_earns_three_stars_and_leads_to_the_next(robot):
    click(robot, "Puzzles", "Chapters", "Play")
    solve(robot)
    assert "Solved!" in robot.words() and robot.app.store.puzzles.stars() == {FIRST.id: ALL_STARS}
    robot.key("return")
    assert robot.playthrough.puzzle == SECOND and robot.app.store.count() == 0
    robot.key("escape", "escape")
    robot.wait(0.5, step=0.25)
    assert "3 stars" in robot.words()


def test_a_hint_and_an_undo_each_cost_a_star_and_only_the_undo_is_forgiven_the_same_day(robot):
    robot.start(FIRST)
    robot.play(hinted(robot).step)
    robot.key("u")
    solve(robot)
    assert "Hint taken" in robot.words() and "Undo used" in robot.words()
    assert robot.app.store.puzzles.stars() == {FIRST.id: Stars.SOLVED}
    robot.key("r")
    solve(robot)
    assert robot.app.store.puzzles.stars() == {FIRST.id: Stars.SOLVED | Stars.NO_UNDO}


def test_a_failed_puzzle_stays_on_the_table_and_one_key_retries_it(robot):
    puzzle = chapters()[2].puzzles[0]
    robot.start(puzzle)
    lose(robot)
    assert robot.scene == "Puzzle" and robot.front.message().tone is Tone.WARNING
    robot.key("r")
    assert robot.game.board == puzzle.game().board and not robot.app.store.puzzles.stars()


@pytest.mark.parametrize("by_key", [False, True])
def test_a_failed_puzzle_says_why_for_nothing_and_shows_the_better_move_for_a_star(robot, by_key):
    puzzle = chapters()[2].puzzles[0]
    robot.start(puzzle)
    lose(robot)
    robot.wait_until(lambda: "never" in robot.words())
    assert not robot.playthrough.attempt.help.aided
    robot.key("h") if by_key else click(robot, "Hint: the better move")
    robot.settle()
    board, search = robot.game.board, Search(puzzle.rules)
    [tag] = (item for item in robot.app.shell.screen.items if item.shows == "better")
    cell = robot.grid.cell_at((Rect(tag.area).centerx, Rect(tag.area).top - robot.layout.px(10)))
    marked = [
        move for move in robot.game.position.legal_moves if cell in (move.cell, board.cell_of(move.card))
    ]
    assert any(search.wins(board, move) for move in marked)
    assert robot.playthrough.attempt.help.aided


def test_every_puzzle_is_open_and_a_new_chapter_begins_with_its_picture(robot):
    click(robot, "Puzzles", "Chapters", "Two-way", "2")
    assert robot.game.rules.two_way
    robot.start(LAST_OF_FIRST)
    click(robot, "Skip")
    assert robot.scene == "Chapters" and "CHAPTER 2" in robot.words()
