from gaps.core.moves import row_and_column
from gaps.play.wording.names import card_name
from tests.ui.tables import MIXED, NEARLY_WON, card, game_on, hinted


def test_a_hint_gives_its_reason(robot):
    robot.start(game_on(NEARLY_WON))
    step = hinted(robot).step
    assert f"Move the {card_name(step.card)}. It goes home." in robot.words()


def test_a_nudge_gives_the_goal_then_the_gap_and_only_h_the_move(robot):
    robot.start(game_on(NEARLY_WON))
    robot.key("g")
    robot.wait_until(lambda: "Aim to" in robot.words())
    assert "Start at the gap" not in robot.words() and robot.suggestion is None
    robot.key("g")
    move = robot.app.hints.advice.step
    row, column = row_and_column(move.cell)
    assert f"Start at the gap in row {'ABCD'[row]}, column {column + 1}." in robot.words()
    assert robot.suggestion is None
    assert hinted(robot).step == robot.suggestion == move
    assert robot.playthrough.attempt.help.hints == 1


def test_a_pin_names_what_blocks_a_card_and_is_no_help(robot):
    robot.start(game_on(MIXED))
    for target in ("Tools", "Pin a card", card("TH"), (0, 0)):
        robot.click(target)
    assert "In its way: 6 of clubs" in robot.words()  # it stands after the 9 of hearts
    assert robot.game.place == 0 and not robot.playthrough.attempt.help.aided


def test_a_card_chosen_for_the_pin_is_not_played(robot):
    robot.start(game_on(MIXED))
    robot.key("p")
    robot.double_click(card("5S"))
    assert robot.game.place == 0
