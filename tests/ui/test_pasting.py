import pytest

from tests.core.examples import DEAL_1, FIXTURES
from tests.ui.tables import paste

GREETING = (FIXTURES / "table-with-a-greeting.txt").read_text()


def test_a_paste_says_its_rules_and_how_to_ask_for_those_that_talk_names(robot):
    robot.key("f2")
    paste(robot, GREETING)
    assert (str(robot.game.board), robot.game.rules.name) == (DEAL_1, "classic")
    for words in (robot.words(), robot.voice.heard):
        assert "Rules: Classic" in words
        assert "Montana is only mentioned. To play it, add the line “rules: montana”" in words
    paste(robot, f"rules: montana\n{GREETING}")
    assert robot.game.rules.name == "montana"
    assert "Rules: Montana · 2 redeals left" in robot.words()
    assert "mentioned" not in robot.words()


@pytest.mark.parametrize("name", ["reply", "suggestion"])
def test_a_pasted_record_opens_at_its_own_last_move(robot, name):
    paste(robot, (FIXTURES / f"record-with-a-{name}.txt").read_text())
    assert robot.game.moves == 2


def test_a_short_table_headed_by_aces_opens_in_the_editor_with_the_cause(robot):
    paste(robot, (FIXTURES / "short-table-with-aces.txt").read_text())
    assert "an Ace heads each row" in robot.words()
    editor = robot.front
    robot.key("return")
    assert robot.front is editor
