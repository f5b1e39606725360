"""Each way of playing, reached from the title with keys alone."""

from gaps.core.game import Game
from gaps.language import day_name
from gaps.play.session.runs import watch
from gaps.ui.shell.routes import Route
from tests.clocks import TODAY
from tests.ui import runs
from tests.ui.tables import MIXED, game_on, through_interludes
from tools.drive import by_ear


def tab_to(hear, words):
    assert any(words in hear("tab") for _ in range(50)), f"Tab never reached {words!r}"


def heard_at_rest(robot):
    robot.wait(4, step=0.25)
    return robot.voice.heard


def test_a_puzzle_is_solved_by_ear_and_the_map_has_its_stars(robot, hear):
    hear("p")
    tab_to(hear, "Chapters")
    assert "Chapter 1: Make room." in hear("return")
    hear("return")
    assert "3 stars at stake" in heard_at_rest(robot)
    by_ear.win(hear)
    assert "3 stars. No hint. No undo." in heard_at_rest(robot)
    assert "1 of 14 solved" in hear("escape")
    tab_to(hear, "Puzzle 1, 3 stars.")


def test_the_lesson_is_finished_by_ear(robot, hear):
    hear("f1")
    tab_to(hear, "Take the lesson")
    hear("return")
    assert "and Enter clicks." in heard_at_rest(robot)
    assert "Nothing follows a King" in hear(*["return"] * 6)
    assert hear("right", "left").startswith("A13, dead gap.")
    assert "Redeal, key R." in hear("return")
    hear("r")
    robot.settle()
    for _ in range(60):
        if "Every card is home." in hear(*(["r"] if "No move" in hear("6") else ["tab", "return"])):
            break
    assert "You win!" in heard_at_rest(robot) + heard_at_rest(robot)


def test_the_calendar_says_each_day_and_plays_the_one_chosen(robot, hear):
    assert f"{day_name(TODAY)}. Not played yet." in hear("d")
    assert hear("page up").startswith("Calendar: ")
    assert "Not played yet" in hear("tab", "tab") and robot.voice.heard.startswith("1 ")
    assert hear("return").endswith("Not played yet, chosen.")
    hear("d")
    assert f"Daily deal {robot.game.start}." in heard_at_rest(robot)
    assert robot.playthrough.attempt.daily and robot.game.start % 100 == 1


def test_a_stage_of_practice_is_cleared_by_ear(robot, hear):
    robot.app.settings.lesson_offered = True
    assert "turn on Practice" in hear("a")
    tab_to(hear, "Practice, with no clock, off.")
    hear("return")
    tab_to(hear, "Run number")
    hear("return", "5", "return")
    assert "Table 1 of 4." in heard_at_rest(robot) and "seconds" not in robot.voice.heard
    by_ear.win(hear)
    assert "Table 1 cleared" in heard_at_rest(robot) and "Choose a perk" in robot.voice.heard
    hear("return")
    assert "from 2 to 6" in heard_at_rest(robot)


def test_initials_are_read_back(robot, hear):
    run = runs.begin(robot, 5)
    heard = hear("tab", "return", "tab", "return")
    assert f" {run.score} points." in heard
    hear("escape")
    tab_to(hear, "End the run")
    hear("return", "left", "return")
    assert "New high score" in heard_at_rest(robot)
    tab_to(hear, "Sign this run")
    assert hear("return", "a").startswith("Initials: A.")
    assert "Initials: A." in hear("7")
    hear("return")
    assert robot.app.store.runs.top_ten()[0].initials == "A"


def test_the_tools_answer_in_words(robot, hear):
    robot.start(game_on(MIXED))
    assert hear("/", "6", "s", "p").startswith("Pinned: 6 of spades. In its way: King of diamonds")
    assert hear("p").startswith("The pin is out.")
    assert hear("c").startswith("The coach is on.")
    assert hear("t").startswith("Tools. Nudge, key G.")


def test_a_saved_game_is_read_with_its_first_button(robot, hear):
    robot.start(Game(1))
    hear("tab", "return")
    robot.go(Route.YOUR_GAMES)
    tab_to(hear, "Classic, Deal 1")
    assert "Resume" in hear("return")


def test_the_lobby_says_whose_top_ten_it_reads(robot, hear):
    runs.keep(robot, runs.ended(runs.chosen(runs.at_stage(2))), "ABC")
    robot.app.shell.go(Route.LOBBY)
    assert "Top ten" in hear("7").split("Place 1")[0]


def test_a_watched_run_says_that_it_is_paused_or_faster(robot, hear):
    watch(robot.session, runs.ended(runs.chosen(runs.at_stage(2))))
    through_interludes(robot)
    assert "Faster" in hear("f") and "Paused" in hear("w") and "Playing" in hear("w")
