from gaps.core.chains import chain_of
from gaps.core.game import Game
from gaps.play.wording.names import card_title
from tests.ui.tables import cell


def test_pointing_at_a_gap_traces_its_chain_unless_the_aid_is_off(robot):
    robot.start(Game(1))
    robot.point(cell("a13"))
    assert "This gap lasts 15 moves, and then is dead." in robot.words()
    assert "then dead" in robot.words().splitlines()
    robot.app.settings.preview_gap = False
    robot.point(cell("a13"))
    assert "dead" not in robot.words()


def test_speech_reads_the_chain_of_the_gap_at_the_cursor(robot):
    robot.start(Game(1))
    robot.key("f2", "right", "left")
    cards = [card_title(move.card) for move in chain_of(robot.game.position, cell("a13")).moves]
    assert f"In turn: {', '.join(cards)}." in robot.voice.heard
