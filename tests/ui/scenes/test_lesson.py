from itertools import permutations

import pytest

from gaps.core.puzzles import chapters
from gaps.core.rules import CLASSIC, PRESETS, TWO_WAY
from gaps.play import lesson
from tests.ui.tables import game_on


def follow(robot, part):
    if part.moves:
        for move in part.moves:
            robot.play(move)
    elif part is lesson.TAGS:
        robot.click("Next")
    elif part is lesson.KING:
        robot.click(robot.game.board.gaps[0])
    elif part is lesson.REDEAL:
        robot.click("Redeal")
    else:
        for _ in range(200):
            if robot.scene != "Lesson":
                break
            robot.key("r") if not robot.game.position.legal_moves else robot.play(_next_move(robot))
            robot.settle()


def _next_move(robot):
    position = robot.game.position
    return max(position.legal_moves, key=lambda move: position.after(move).board.home)


@pytest.mark.parametrize("rules", [CLASSIC, TWO_WAY, PRESETS["blue-moon"], PRESETS["house-of-commons"]])
def test_the_lesson_teaches_the_chosen_rules_and_leads_to_the_first_puzzle(robot, rules):
    robot.app.settings.rules = rules
    robot.key("n")
    robot.click("Take the lesson")
    assert (robot.game.rules.two_way, robot.game.rules.moon) == (rules.two_way, rules.moon)
    for part in lesson.parts(rules):
        robot.point((0, 0))
        robot.settle()
        assert part.title in robot.words()
        follow(robot, part)
    assert "You win!" in robot.words() and robot.app.store.count() == 0
    robot.key("return")
    assert robot.mode.puzzle == chapters()[0].puzzles[0]


@pytest.mark.parametrize("rules", [CLASSIC, TWO_WAY])
def test_the_lessons_moves_may_come_in_any_order(robot, rules):
    robot.app.settings.rules = rules
    fill, chain, *others = (part.moves for part in lesson.parts(rules) if part.moves)
    for groups in permutations([fill + chain, *others]):
        moves = [move for group in groups for move in group]
        robot.app.go.lesson()
        robot.settle()
        for move in moves:
            robot.play(move)
        robot.point((0, 0))
        robot.settle()
        assert lesson.KING.title in robot.words()


def test_the_lesson_is_offered_once_and_skipping_it_leads_to_the_game_asked_for(robot):
    for label in ("Classic", "Two-way", "Take the lesson", "Skip the lesson"):
        robot.click(label)
    assert (robot.scene, robot.game.rules) == ("Deal", TWO_WAY)
    robot.key("n")
    assert robot.scene == "Deal"


def test_the_classic_lesson_cannot_be_lost_after_its_redeal():
    def always_wins(position):
        moves = position.legal_moves
        return all(always_wins(position.after(move)) for move in moves) if moves else position.board.is_won

    game = game_on(lesson.TABLE)
    game.play_all(["7S-a6", "7H-b6", "7C-c6", "7D-d6", "2H-b1", "redeal"])
    assert always_wins(game.position)
