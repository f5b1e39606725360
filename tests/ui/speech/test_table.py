import pytest

from gaps.core.game import Game
from gaps.core.rules import PRESETS, Rules
from gaps.play.session import games, opening
from tests.ui.tables import LAST_MOVE, MIXED, NEARLY_WON, game_on, hinted, history
from tools.drive import by_ear


@pytest.fixture
def mixed(robot, hear):
    robot.start(game_on(MIXED))


def test_a_game_is_won_with_only_keys_and_what_was_spoken(robot, hear):
    robot.start(Game(2, Rules(columns=5)))
    assert "Every card is home." in by_ear.win(hear)
    assert robot.game.board.is_won
    robot.wait(10, step=0.25)
    assert robot.voice.heard.count("You win!") == 1
    assert f"{robot.table.playthrough.score:,}" in robot.voice.heard


@pytest.mark.parametrize(
    ("keys", "words"),
    [
        (["right"], "A1, 2 of spades, home."),
        (["right"] * 4, "A4, gap, takes the 5 of spades from B4."),
        (["right"] * 5, "A5, 9 of hearts."),
        (["right", "down"], "B1, gap, takes the 2 of clubs from C4 or the 2 of hearts from B3."),
        (["right", "up", "left"], "D13, dead gap."),
        (
            ["tab", "tab"],
            "B4, 5 of spades, can move to A4. Moving the 5 of spades leaves a gap for the 3 of hearts.",
        ),
        (["/", "5", "s", "return"], "5 of spades to A4, home. B4, gap, takes the 3 of hearts from C2."),
        (["/", "5", "s", "return", "u"], "The 5 of spades is now at B4."),
        (["/", "1", "0", "c"], "A11, 10 of clubs."),
        (
            ["/", "q", "d", "return", "return"],
            "The Queen of diamonds needs a gap right of the Jack of diamonds.",
        ),
        (["/", "a", "s"], "The Ace of spades is not on this table."),
        (["/", "escape"], "Search cancelled."),
        (
            ["tab", "return"],
            "C1, gap, takes the 2 of clubs from C4 or the 2 of hearts from B3. Choose a lit gap",
        ),
        (["m"], "Sound off."),
    ],
)
def test_what_a_key_says(mixed, hear, keys, words):
    assert hear(*keys).startswith(words)


def test_the_reading_keys(mixed, hear):
    assert hear("1").startswith("Row A. Home up to the 4 of spades. From A4: gap, 9 of hearts, 6 of clubs,")
    assert hear("4").endswith("King of clubs, gap.")
    assert [part for part in hear("5").split() if part[:2] in ("A4", "B1", "C1", "D1")] == [
        "A4,",
        "B1,",
        "C1,",
        "D13,",
    ]
    assert hear("6").startswith("5 moves. 2 of hearts, B3 to B1, home.")
    assert hear("7") == hear("0") == hear("0") and "5 of 48" in hear("0")
    assert "Undo, unavailable, key U." in hear("8")
    assert "5: the gaps." in hear("9")


def test_the_reading_keys_do_nothing_with_speech_off(robot, mixed, hear):
    assert hear("f2") == "Speech is off."
    assert hear("1", "tab", "tab", "return") == "Speech is off."
    assert history(robot) == "5S-a4"


def test_a_key_with_nothing_to_say_still_interrupts(mixed, hear):
    assert hear("1") and not hear("x")
    assert hear("0").startswith("Row A.")


def test_the_first_key_is_not_spent_on_the_deal(robot, hear):
    opening.start(robot.session, Game(1, PRESETS["red-moon"]))
    robot.wait(0.05)
    assert hear("right").startswith("A1, Ace of clubs")
    assert hear("1").startswith("Row A. Home up to the Ace of clubs. From A2: gap,")


def test_being_stuck_and_the_redeal_are_spoken(robot, hear):
    robot.start(game_on(LAST_MOVE))
    stuck = hear("tab", "return")
    assert "No move is left." in stuck and stuck.endswith("key R.")
    assert hear("r").startswith("Redealt.")


def test_a_hint_says_where_the_card_is_and_how_to_play_it(robot, hear):
    robot.start(game_on(NEARLY_WON))
    move = hinted(robot).step
    assert f"Move the {move.card.name}." in robot.voice.heard
    assert "13 to " in robot.voice.heard and "Play, key Enter." in robot.voice.heard


def test_the_lesson_says_each_task(robot, hear):
    games.start_lesson(robot.session)
    robot.settle()
    assert "Put every row in order" in robot.voice.heard
    assert "A gap takes the next card up" in hear("return")
    assert "Each move opens a new gap" in hear("return")
