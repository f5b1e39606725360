from datetime import date, timedelta

import pygame

from gaps.core.deals import daily_deal
from gaps.core.game import Game
from gaps.core.rules import CLASSIC, TWO_WAY
from tests.ui.pages import click


def give_up(robot):
    robot.settle()
    robot.play(robot.game.position.legal_moves[0])
    robot.key("escape")
    click(robot, "Give up", "Give up")
    robot.settle()


def test_the_daily_deal_is_the_date_for_everyone_and_resumes(robot):
    click(robot, "Classic", "Twos first", "Back")
    robot.key("d", "d", "space")
    assert robot.game.board == Game(daily_deal(date.today())).board
    robot.play(robot.game.position.legal_moves[0])
    started = robot.mode.attempt.id
    robot.key("escape", "t", "d", "d")
    assert (robot.scene, robot.mode.attempt.id) == ("Play", started)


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


def test_a_missed_day_is_played_from_the_calendar(robot):
    day = date.today().replace(day=1) - timedelta(days=1)
    click(robot, "Daily", "Earlier", str(day.day), "Play")
    assert (robot.game.start, robot.mode.attempt.daily) == (daily_deal(day), True)
    give_up(robot)
    assert list(robot.app.store.daily_medals()) == [day]


def test_no_day_to_come_can_be_played(robot):
    click(robot, "Daily", "Later")
    days = [int(button.label) for button in robot.front.buttons() if button.label.isdigit()]
    assert days == list(range(1, date.today().day + 1))
