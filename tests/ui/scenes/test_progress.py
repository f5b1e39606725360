"""The page of progress."""

from gaps.core.attempt import Attempt
from gaps.core.game import Game
from gaps.core.puzzles.tries import Try
from gaps.core.rules import PRESETS, Rules
from gaps.play.feats import FEATS, Career
from gaps.ui.shell.routes import Route
from tests.store.test_statistics import record
from tests.ui.careers import fill
from tests.ui.pages import assert_arrows_reach_every_button, assert_tidy, click
from tests.ui.scenes.test_daily import give_up
from tests.ui.tables import thoughtless_step


def labels(robot):
    return [button.label for button in robot.front.buttons()]


def test_with_nothing_played_the_page_invites_and_leads_to_the_feats(robot):
    robot.go(Route.PROGRESS)
    robot.settle()
    assert labels(robot) == [f"Feats: 0 of {len(FEATS)}", "Back"]
    assert "a score to beat" in robot.words() and f"Next feat: {FEATS[0].name}" in robot.words()
    assert_tidy(robot)
    click(robot, "Feats")
    for feat in FEATS[:: len(FEATS) - 1]:
        robot.point(feat.name)
        assert feat.task in robot.words()
    robot.key("left")
    assert FEATS[-2].task in robot.words()


def test_the_page_shows_and_says_every_part_and_can_hide_the_rating(robot):
    fill(robot.app.store)
    rating = f"{Career(robot.app.store).standing.rating.points}"
    robot.go(Route.TITLE)
    click(robot, "Progress")
    for text in (robot.words(), " ".join(robot.front.read_out())):
        for part in (
            rating,
            "Your strength",
            "To practise",
            "5-day streak",
            "Stars",
            "9 of 28",
            "High score",
        ):
            assert part in text or part in text.replace(",", "")
        assert text.count("simulated") == 1
    assert_arrows_reach_every_button(robot.front)
    click(robot, "Back", "Settings", "Progress", "Hide the puzzle rating", "Back", "Progress")
    text = " ".join([robot.words(), *robot.front.read_out()])
    assert "Your strength" in text and "rating" not in text and rating not in text.replace(",", "")
    assert_tidy(robot)


def test_no_rating_shows_until_ten_puzzles_are_tried(robot):
    def page_after(*tries):
        for n in tries:
            robot.app.store.puzzles.add_try(Try(f"puzzle-{n}", 1.7e9 + n, n % 3 > 0, 700))
        robot.go(Route.PROGRESS)
        robot.settle()
        return robot.words()

    words = page_after(*range(9))
    assert "Play 1 more rated puzzle to get a rating." in words and "Puzzle rating" not in words
    assert "Puzzle rating: " in page_after(9)


def test_the_quality_of_reviewed_games_is_drawn_over_time(robot):
    for deal, quality in enumerate((41.0, 67.0), 1):
        attempt = record(robot.app.store, deal)
        attempt.quality = quality
        robot.app.store.save(attempt)
    robot.go(Route.PROGRESS)
    robot.settle()
    assert "Last game: 67" in robot.words() and {"40", "70"} <= set(robot.words().splitlines())


def test_statistics_list_only_what_was_played_and_keep_each_length_apart(robot):
    for rules, games in ((Rules(columns=4), 3), (Rules(columns=5), 2), (PRESETS["blue-moon"], 1)):
        for deal in range(1, games + 1):
            attempt = Attempt(Game(deal, rules), given_up=True)
            attempt.game.play(thoughtless_step(attempt.game.position))
            attempt.conclude()
            robot.app.store.save(attempt)
    robot.go(Route.PROGRESS)
    click(robot, "Statistics")
    assert labels(robot) == ["Classic", "Blue Moon", "4", "5", "Back"]
    for label, played in (("4", 3), ("5", 2), ("Blue Moon", 1), ("Classic", 2)):
        click(robot, label)
        assert f"\n{played}\nPlayed\n" in robot.words()
    assert_tidy(robot)
    assert_arrows_reach_every_button(robot.front)


def test_a_result_says_what_it_changed(robot):
    robot.key("d", "d")
    give_up(robot)
    assert "1-day streak" in robot.words() and "1-day streak" in " ".join(robot.front.read_out())
    assert_tidy(robot)
    click(robot, "Try again", "Play again")
    give_up(robot)
    assert "streak" not in robot.words()
