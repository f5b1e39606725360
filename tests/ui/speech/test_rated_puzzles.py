from tests.ui.puzzling import earn_a_rating, lose
from tests.ui.speech.test_ways_of_playing import heard_at_rest, tab_to
from tools.drive import by_ear


def test_a_rated_puzzle_tells_its_terms_and_what_a_miss_changed(robot, hear):
    earn_a_rating(robot)
    hear("p")
    tab_to(hear, "Rated puzzle")
    assert "no undo and no hint" in hear("return") and "Your rating: about" in robot.voice.heard
    assert "That counts as a miss" in hear("h")
    hear("escape")
    lose(robot)
    assert "Missed. Rating −" in heard_at_rest(robot)


def test_a_rated_puzzle_is_solved_by_ear(robot, hear):
    earn_a_rating(robot)
    hear("p", "r")
    by_ear.win(hear)
    assert "Your rating is now" in heard_at_rest(robot)
