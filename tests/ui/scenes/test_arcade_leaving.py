"""A run that is left: nothing ends it unasked, and nothing that it earns goes untold."""

from datetime import date, datetime

import pytest

from gaps.core.arcade.edition import NEWEST
from gaps.core.deals import daily_deal
from gaps.language import number
from gaps.ui.shell.routes import Route
from tests.ui.runs import (
    at_stage,
    begin,
    choose,
    chosen,
    ended,
    keep,
    run_out_of_time,
    start_the_clock,
    take_up,
)
from tests.ui.tables import clear_the_table, through_interludes


def end_the_run(robot):
    through_interludes(robot)
    start_the_clock(robot)
    robot.key("escape")
    robot.click("End the run")
    robot.click("End the run")
    robot.settle()


def continue_from_the_title(robot):
    robot.go(Route.TITLE)
    robot.click("Continue")
    robot.click("Resume")


def test_a_lobby_left_open_over_midnight_starts_the_new_days_run(robot, clock):
    clock.set(datetime(2026, 3, 1, 23, 59))
    yesterdays = keep(robot, ended(at_stage(2, daily_deal(date(2026, 3, 1)), level=NEWEST.daily_level)))
    robot.click("Arcade")
    assert f"today’s run: {number(yesterdays.score)}" in robot.words()
    clock.set(datetime(2026, 3, 2, 0, 1))
    robot.frame()
    assert "today’s run" not in robot.words()
    robot.click("Daily run")
    assert robot.playthrough.run.number == 20260302


@pytest.mark.parametrize("way", ["New run", "Same tables again"])
def test_the_pause_menu_asks_before_it_ends_a_run(robot, way):
    run = take_up(robot, chosen(at_stage(2)))
    robot.key("escape")
    robot.click(way)
    assert "End this run?" in robot.words()
    robot.click("Not now")
    assert robot.playthrough.run is run and not run.is_over
    robot.click(way)
    robot.click(way)
    fresh = robot.playthrough.run
    assert run.is_over and not fresh.steps and (fresh.number == run.number) is (way != "New run")


@pytest.mark.parametrize("way", [("Practice", "Play"), ("Daily run",)])
@pytest.mark.parametrize("page", [Route.LOBBY, Route.TITLE])
def test_a_practice_or_daily_run_leaves_a_paused_run_to_be_continued(robot, way, page):
    paused = take_up(robot, chosen(at_stage(2)))
    robot.go(Route.LOBBY)
    for label in way:
        robot.click(label)
    end_the_run(robot)
    robot.go(page)
    robot.click("Continue")
    assert (robot.scene, robot.playthrough.run.steps) == ("RunPause", paused.steps)


def test_the_lobby_offers_the_paused_run_and_the_daily_run_that_were_both_left(robot):
    paused = take_up(robot, chosen(at_stage(2)))
    robot.go(Route.LOBBY)
    robot.click("Daily run")
    through_interludes(robot)
    start_the_clock(robot)
    daily = robot.playthrough.run
    for label, run in (("Continue", paused), ("Daily run", daily)):
        robot.go(Route.LOBBY)
        robot.click(label)
        assert (robot.scene, robot.playthrough.run.steps) == ("RunPause", run.steps)


def test_a_feat_is_told_once_whether_it_is_earned_before_a_continue_or_after(robot):
    begin(robot)
    clear_the_table(robot)
    assert "New feat: Against the clock" in robot.words()
    for family in (0, 1):
        choose(robot, family)
        clear_the_table(robot)
        robot.wait(4, step=2)
    continue_from_the_title(robot)
    robot.key("3")
    assert "New feat: A bit of everything" in robot.words()
    robot.wait(4, step=1)
    run_out_of_time(robot)
    assert robot.scene == "GameOver" and "New feat" not in robot.words()


def test_a_feat_that_comes_with_the_end_of_a_continued_run_is_on_its_card(robot):
    keep(robot, ended(at_stage(2)))
    take_up(robot, chosen(at_stage(3)))
    continue_from_the_title(robot)
    run_out_of_time(robot)
    assert "New feat: Your own rival" in robot.words()
