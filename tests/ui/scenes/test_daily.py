from datetime import date, timedelta

import pygame
import pytest

from gaps import language
from gaps.core.arcade.edition import NEWEST
from gaps.core.arcade.run import Run, RunAttempt
from gaps.core.arcade.steps import END
from gaps.core.deals import daily_deal
from gaps.core.game import Game
from gaps.core.par import par
from gaps.core.rules import CLASSIC, TWO_WAY, Rules
from gaps.store import transfer
from gaps.ui.shell.routes import Route
from tests.clocks import TODAY
from tests.core.examples import FIXTURES
from tests.store.support import score_in
from tests.store.test_statistics import play_daily
from tests.ui.pages import click


def give_up(robot):
    robot.settle()
    robot.play(robot.game.position.legal_moves[0])
    robot.key("escape")
    click(robot, "Give up", "Give up")
    robot.settle()


def test_the_daily_deal_is_the_date_for_everyone_and_resumes(robot):
    click(robot, "Classic", "More games", "Twos first", "Back", "Back")
    robot.key("d", "d", "space")
    assert robot.game.board == Game(daily_deal(TODAY)).board
    robot.play(robot.game.position.legal_moves[0])
    started = robot.playthrough.attempt.id
    robot.key("escape", "t", "d", "d")
    assert (robot.scene, robot.playthrough.attempt.id) == ("Play", started)


def test_the_daily_is_played_under_the_rules_that_are_chosen_now(robot):
    robot.key("d", "d", "space")
    robot.play(robot.game.position.legal_moves[0])
    assert robot.game.rules == CLASSIC
    robot.key("escape", "t")
    robot.app.settings.rules = TWO_WAY
    robot.key("d", "d")
    assert (robot.game.rules, robot.game.place) == (TWO_WAY, 0)


def test_finishing_keeps_a_streak_and_the_result_is_a_few_lines_of_text(robot):
    robot.key("d", "d")
    give_up(robot)
    robot.click("Copy result")
    heading, *rows, effort, _ = pygame.scrap.get_text().splitlines()
    assert heading.startswith("Gaps") and heading.endswith("Classic") and "1 move" in effort
    assert [row.count("🟨") for row in rows] == list(robot.game.board.runs)
    robot.key("escape")
    robot.wait(0.5, step=0.25)
    assert "1-day streak" in robot.words()


def test_the_page_opens_before_its_par_is_worked_out_and_then_comes_to_rest(robot):
    par.cache_clear()
    robot.app.shell.go(Route.DAILY)
    robot.frame()
    assert "Daily deal" in robot.words() and not par.cache_info().currsize
    robot.wait(0.5)
    assert "Par: " in robot.words() and not robot.app.moving


def test_the_page_sets_a_par_for_each_game_and_says_how_the_player_did(robot):
    click(robot, "Daily")
    for label, rules in (("Two-way", TWO_WAY), ("Classic", CLASSIC)):
        click(robot, label)
        line = f"Par: {par(daily_deal(TODAY), rules):,} points"
        assert line in robot.words() and line in robot.front.read_out()
    robot.key("d")
    give_up(robot)
    short = par(robot.game.start, CLASSIC) - robot.playthrough.score
    robot.go(Route.DAILY)
    robot.settle()
    assert f"{short:,} points short of par" in robot.words()


def test_a_missed_day_is_played_from_the_calendar(robot):
    day = TODAY.replace(day=1) - timedelta(days=1)
    click(robot, "Daily", "Earlier", str(day.day), "Play")
    assert (robot.game.start, robot.playthrough.attempt.daily) == (daily_deal(day), True)
    give_up(robot)
    assert list(robot.app.store.daily_medals()) == [day]


def test_no_day_to_come_can_be_played(robot):
    click(robot, "Daily", "Later")
    days = [int(button.label) for button in robot.front.buttons() if button.label.isdigit()]
    assert days == list(range(1, TODAY.day + 1))


def test_the_page_copies_the_result_that_it_shows_and_not_a_later_loss(robot, clock):
    transfer.add_to(robot.app.store, transfer.load(FIXTURES / "progress-1.json"))
    clock.set(date(2026, 12, 22))
    click(robot, "Daily", "Two-way", "Play again")
    give_up(robot)
    robot.go(Route.TITLE)
    click(robot, "Daily", "Copy result")
    assert "Silver" in robot.words()
    assert "Silver" in pygame.scrap.get_text() and "48 of 48 home" in pygame.scrap.get_text()


def test_a_page_left_open_over_midnight_moves_on(robot, clock):
    tomorrow = TODAY + timedelta(1)
    click(robot, "Daily")
    clock.set(tomorrow)
    robot.wait(0.5, step=0.25)
    assert language.day_name(tomorrow) in robot.words()
    robot.key("d")
    assert robot.game.start == daily_deal(tomorrow)


def test_rules_that_earn_no_medal_are_not_the_default_and_say_so(robot):
    robot.app.settings.rules = Rules(columns=4)
    click(robot, "Daily")
    assert "earn medals" not in robot.words()
    click(robot, "House rules")
    assert "earn medals" in robot.words()


def test_a_day_played_late_says_that_it_is_not_in_the_streak(robot):
    last_month = TODAY.replace(day=1) - timedelta(1)
    play_daily(robot.app.store, 0, today=last_month)
    click(robot, "Daily", "Earlier", str(last_month.day))
    assert "only if you began" not in robot.words()
    click(robot, str(last_month.day - 1))
    assert "only if you began" in robot.words()


def test_the_calendar_shows_and_starts_the_daily_run(robot):
    attempt = RunAttempt(Run(daily_deal(TODAY), edition=NEWEST, level=NEWEST.daily_level))
    score_in(attempt.run)
    attempt.run.take(attempt.run.time, END)
    robot.app.store.runs.save(attempt)
    robot.app.settings.lesson_offered = True
    click(robot, "Daily")
    assert f"Best {attempt.run.score}" in robot.words()
    click(robot, "Daily run")
    assert robot.app.shell.front.music == "arcade"


@pytest.mark.parametrize(
    ("variables", "first"),
    [
        ({"LANG": "en_US.UTF-8"}, 6),
        ({"LANG": "en_GB.UTF-8"}, 0),
        ({"LANG": "en_US.UTF-8", "LC_TIME": "de_DE@euro"}, 0),
        ({"LC_ALL": "ar_EG", "LC_TIME": "en_US"}, 5),
        ({"LANG": "C.UTF-8"}, 0),
    ],
)
def test_the_week_starts_as_the_locale_has_it(robot, monkeypatch, variables, first):
    for name in ("LC_ALL", "LC_TIME", "LANG"):
        monkeypatch.setenv(name, variables.get(name, ""))
    click(robot, "Daily", "Earlier")
    month = TODAY.replace(day=1) - timedelta(1)
    days = {int(button.label): button.rect.left for button in robot.front.buttons() if button.label.isdigit()}
    leftmost = {month.replace(day=day).weekday() for day, left in days.items() if left == min(days.values())}
    initials = sorted(
        (item.area[0], item.shows) for item in robot.app.shell.screen.items if item.shows in set("MTWFS")
    )
    assert (leftmost, "".join(shown for _, shown in initials)) == (
        {first},
        ("MTWTFSS" * 2)[first : first + 7],
    )


def test_french_dates_say_premier():
    language.use(["fr"])
    assert [language.day_name(date(2027, 1, day)) for day in (1, 21)] == [
        "1er janvier 2027",
        "21 janvier 2027",
    ]
