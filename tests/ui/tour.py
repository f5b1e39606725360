"""A walk that stops at each scene, with its longest words showing. It works in any language."""

from gaps.core.deals import LAST_DEAL
from gaps.core.game import Game
from gaps.core.puzzles import chapters
from gaps.core.rules import Rules
from gaps.language import tr
from tests.ui.tables import LAST_MOVE, NEARLY_WON, card, clear_the_table, game_on, through_interludes


def tour(robot):
    for leg in (_free_play, _puzzles, _arcade, _pages):
        for _ in leg(robot):
            robot.point((0, 0))
            robot.wait(0.5, step=0.25)
            yield robot.scene


def _free_play(robot):
    robot.app.settings.coach = True
    yield robot.start(game_on(NEARLY_WON))
    for name in ("KS", "KH", "KC"):
        robot.click(card(name))
    yield robot.wait(9, step=1.5)
    robot.start(game_on(LAST_MOVE, Rules(redeals=0)))
    robot.click(card("7S"))
    yield robot.settle()
    yield robot.key("v")
    robot.start(Game(LAST_DEAL, Rules(two_way=True, twos_first=True)))
    yield robot.click(card("9H"))
    yield robot.key("t")
    yield robot.key("escape", "escape")
    yield robot.key("t")


def _puzzles(robot):
    yield robot.key("p")
    puzzle = chapters()[0].puzzles[0]
    yield robot.start(puzzle)
    for move in puzzle.line:
        robot.play(move)
    yield robot.settle()


def _arcade(robot):
    robot.app.go.new_run(1)
    through_interludes(robot)
    clear_the_table(robot)
    through_interludes(robot)
    yield robot.wait(3, step=0.5)
    robot.wait(120, step=20)
    yield robot.settle()
    yield robot.app.go.arcade()


def _pages(robot):
    for page in ("Daily", "Classic", "Statistics", "Your games", "Settings", "How to play"):
        robot.app.go.title()
        yield robot.click(tr(page))
    for label in ("Two-way", "Arcade", "Mouse and keys", "Take the lesson"):
        yield robot.click(tr(label))
