from tests.ui.reviewing import COSTLY_AT, WRONG_TWO, play


def test_the_review_tells_the_game_judges_a_try_and_explains(robot, hear):
    play(robot, *WRONG_TWO)
    hear("v")
    robot.wait_until(lambda: "Can you find a better move?" in robot.voice.heard)
    assert "cost you the most" in robot.voice.heard and "Quality of play" in robot.voice.heard
    assert "An unlucky redeal" in hear("7")
    assert "2 of hearts" in hear("h") and "to C1" in robot.voice.heard
    assert "which the 2 of hearts needed" in hear("h")
    assert "usually come home" in hear("h")
    assert "Yes!" in hear("left", "/", "2", "h", "return")


def test_the_coach_speaks_once(robot, hear):
    play(robot, *WRONG_TWO, stop=COSTLY_AT + 1)
    hear("c")
    robot.wait_until(lambda: "leaves you a chance" in robot.voice.heard)
    robot.settle()
    assert robot.voice.heard.count("leaves you a chance") == 1
    assert "Better: move the 2 of hearts" in hear("b")
