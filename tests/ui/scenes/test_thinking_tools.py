from gaps.core.moves import row_and_column
from gaps.play.wording.names import card_name
from tests.ui.tables import MIXED, NEARLY_WON, card, game_on, hinted, history, late_game, thoughtless_step


def brightness(robot, name):
    robot.point((0, 0))
    robot.settle()
    return sum(robot.app.window.surface.get_at(_corner(robot, name))[:3])


def _corner(robot, name):
    rect = robot.grid.cell_rect(robot.game.board.cell_of(card(name)))
    return rect.left + 5, rect.centery


def test_a_hint_gives_its_reason(robot):
    robot.start(game_on(NEARLY_WON))
    step = hinted(robot).step
    assert f"Move the {card_name(step.card)}. It goes home." in robot.words()


def test_a_nudge_gives_the_goal_then_the_gap_and_only_h_the_move(robot):
    robot.start(late_game(30))
    robot.key("g")
    robot.wait_until(lambda: "Aim to" in robot.words())
    assert "Start at the gap" not in robot.words() and robot.mode.suggestion() is None
    robot.key("g")
    move = robot.mode.assistant.hint.step
    row, column = row_and_column(move.cell)
    assert f"Start at the gap in row {'ABCD'[row]}, column {column + 1}." in robot.words()
    assert robot.mode.suggestion() is None
    assert hinted(robot).step == robot.mode.suggestion() == move
    assert robot.mode.attempt.help.hints == 1


def test_a_pin_names_what_blocks_a_card_and_is_no_help(robot):
    robot.start(game_on(MIXED))
    for target in ("Tools", "Pin a card", card("TH"), (0, 0)):
        robot.click(target)
    assert "In its way: 6 of clubs" in robot.words()  # it stands after the 9 of hearts
    assert robot.game.place == 0 and not robot.mode.attempt.help.aided


def test_a_card_chosen_for_the_pin_is_not_played(robot):
    robot.start(game_on(MIXED))
    robot.key("p")
    robot.double_click(card("5S"))
    assert robot.game.place == 0


def test_lighting_a_suit_shades_the_others(robot):
    robot.start(game_on(MIXED))
    heart, club = brightness(robot, "9H"), brightness(robot, "6C")
    robot.point(card("JH"))
    robot.key("l")
    assert brightness(robot, "9H") == heart and brightness(robot, "6C") < 0.8 * club


def test_a_bookmark_comes_back_after_a_line_is_tried(robot):
    robot.start(game_on(MIXED))
    robot.click(card("5S"))
    robot.key("k")
    for _ in range(2):
        robot.play(thoughtless_step(robot.game.position))
    robot.key("k")
    robot.settle()
    assert history(robot) == "5S-a4" and robot.shows_the_game()
    assert not robot.mode.attempt.help.aided


def test_a_bookmark_on_a_line_that_was_left_is_forgotten(robot):
    robot.start(game_on(MIXED))
    robot.click(card("5S"))
    robot.key("k", "u")
    robot.play(next(move for move in robot.game.position.legal_moves if move.card != card("5S")))
    played = history(robot)
    robot.key("k")
    assert history(robot) == played
