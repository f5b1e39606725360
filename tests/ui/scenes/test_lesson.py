import pytest

from gaps.core.puzzles.catalogue import chapters
from gaps.core.rules import CLASSIC, PRESETS, TWO_WAY
from gaps.play import lesson
from gaps.play.session import games
from tests.ui.tables import card, game_on


def take_the_lesson(robot):
    games.start_lesson(robot.session)
    robot.settle()


def heading(robot):
    robot.frame()
    return next(line for line in robot.words().splitlines() if " · " in line)


@pytest.mark.parametrize("rules", [CLASSIC, TWO_WAY, PRESETS["blue-moon"], PRESETS["house-of-commons"]])
def test_the_lesson_states_the_goal_first_and_shows_every_step_for_the_chosen_rules(robot, rules):
    robot.app.settings.rules = rules
    robot.key("n")
    robot.settle()
    robot.click("Take the lesson")
    assert (robot.game.rules.two_way, robot.game.rules.moon) == (rules.two_way, rules.moon)
    count, seen = 7 + rules.two_way, [heading(robot)]
    assert seen == [f"1 of {count} · The goal"] and "Put every row in order" in robot.words()
    while robot.game.round == 1:
        robot.key("return")
        robot.settle()
        seen.append(heading(robot))
    assert list(dict.fromkeys(int(line[0]) for line in seen)) == list(range(1, count + 1))
    for _ in range(200):
        position = robot.game.position
        if robot.scene != "Lesson":
            break
        robot.play(max(position.legal_moves, key=lambda move: position.after(move).board.home, default=None))
        robot.settle()
    assert "You win!" in robot.words() and robot.app.store.count() == 0
    robot.click("First puzzle")
    assert robot.playthrough.puzzle == chapters()[0].puzzles[0]


def test_a_move_out_of_turn_skips_no_step(robot):
    take_the_lesson(robot)
    robot.double_click(card("7S"))
    assert (heading(robot), robot.game.place) == ("1 of 7 · The goal", 0)
    robot.double_click("Next")
    robot.click(card("7S"))
    robot.click(card("2H"))
    assert (heading(robot), robot.game.place) == ("3 of 7 · Look ahead", 1) and "Not yet" in robot.words()
    robot.key("u")
    assert heading(robot) == "2 of 7 · Fill a gap"


def test_a_double_click_on_a_card_skips_no_step(robot):
    take_the_lesson(robot)
    robot.click("Next")
    for name in ("7S", "7H", "7C", "7D", "2H"):
        robot.double_click(card(name))
    assert heading(robot) == "5 of 7 · Meet a King"


def test_a_first_game_is_dealt_at_once_with_the_lesson_on_offer_once(robot):
    robot.app.settings.rules = TWO_WAY
    robot.key("n")
    robot.settle()
    assert robot.scene == "Play" and "The lesson takes a minute" in robot.words()
    robot.click("Take the lesson")
    robot.click("Skip the lesson")
    robot.settle()
    assert (robot.scene, robot.game.rules) == ("Play", TWO_WAY) and not robot.has_button("Take the lesson")


def test_the_classic_lesson_cannot_be_lost_after_its_redeal():
    def always_wins(position):
        moves = position.legal_moves
        return all(always_wins(position.after(move)) for move in moves) if moves else position.board.is_won

    game = game_on(lesson.TABLE)
    game.play_all(["7S-a6", "7H-b6", "7C-c6", "7D-d6", "2H-b1", "redeal"])
    assert always_wins(game.position)
