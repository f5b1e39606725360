"""The ladder of levels, the twists and the targets, as the window shows them."""

from itertools import combinations, count, takewhile

import pygame
import pytest

from gaps.core.arcade.edition import FIRST, NEWEST, SECOND
from gaps.core.arcade.run import Run
from gaps.core.arcade.twists import TWISTS
from gaps.core.deals import daily_deal
from gaps.language import number
from gaps.play.session import opening
from gaps.play.wording import perks
from gaps.ui.shell.routes import Route
from gaps.ui.widgets.badge import badge
from tests.clocks import TODAY
from tests.ui.runs import (
    at_stage,
    begin,
    choose,
    chosen,
    clear,
    ended,
    finish_the_table,
    keep,
    start_the_clock,
    take_up,
    winning_line,
)
from tests.ui.tables import clear_the_table, through_interludes

TOP = len(NEWEST.levels)


@pytest.fixture(autouse=True)
def needs_no_guide(robot):
    robot.app.settings.lesson_offered = True


def lobby(robot):
    robot.go(Route.LOBBY)
    robot.frame()
    return robot.words()


def open_levels(robot):
    return [int(button.label) for button in robot.front.buttons() if button.label.isdigit()]


def twisted(id):
    """A run on the table before one with that twist."""
    stage = NEWEST.tuning_at(2).twisted_stages[0]
    return chosen(
        at_stage(stage - 1, next(n for n in count(1) if NEWEST.twist(n, stage) is TWISTS[id]), level=2)
    )


def test_a_newcomer_has_one_level_and_an_invitation(robot):
    words = lobby(robot)
    assert "Level 1 · Warm-up" in words and perks.sentence(NEWEST.levels[0]) in words
    assert "First place at this level" in words and "10" not in words.splitlines()
    assert open_levels(robot) == [1] and not robot.has_button("Earlier scores")
    robot.key("return")
    assert (robot.playthrough.run.edition, robot.playthrough.run.level) == (NEWEST, 1)


def test_a_victory_opens_the_next_level_and_its_main_button_plays_it(robot, sounds):
    finish_the_table(robot, chosen(at_stage(NEWEST.last_stage(1))))
    robot.wait(6, step=0.5)
    assert {"LEVEL 1 WON!", "Level 2 is open"} <= set(robot.words().splitlines())
    assert perks.sentence(NEWEST.levels[1]) in robot.words() and "victory" in sounds and "win" not in sounds
    robot.key("return")
    assert robot.playthrough.run.level == 2
    assert "Level 2 · Twists" in lobby(robot) and open_levels(robot) == [1, 2]


def test_a_lower_level_can_be_chosen_and_has_its_own_scores(robot):
    won, lost = keep(robot, at_stage(99)), keep(robot, ended(at_stage(2, level=2)))
    assert number(lost.score) in lobby(robot) and number(won.score) not in robot.words()
    robot.click("1")
    assert number(won.score) in robot.words() and number(lost.score) not in robot.words().splitlines()
    robot.click("Run number")
    robot.key("5", "return")
    assert (robot.playthrough.run.number, robot.playthrough.run.level) == (5, 1)


def test_older_editions_set_the_starting_level_and_keep_their_top_tens(robot):
    first, second = (keep(robot, ended(at_stage(4, edition=each))) for each in (FIRST, SECOND))
    level = NEWEST.open_level(0, 3)
    assert level > 1 and f"Level {level} · " in lobby(robot)
    for label, run in (("Earlier scores", second), ("First edition", first)):
        robot.click(label)
        assert number(run.score) in robot.words().splitlines()
    robot.click("Watch the best")
    through_interludes(robot)
    robot.click("Race this run")
    assert (robot.playthrough.run.edition, robot.playthrough.race.rival.score) == (FIRST, first.score)


@pytest.mark.parametrize(("route", "key"), [(Route.LOBBY, "d"), (Route.DAILY, "a")])
def test_the_daily_run_is_at_one_level_whatever_is_open(robot, route, key):
    robot.go(route)
    robot.key(key)
    run = robot.playthrough.run
    assert (run.number, run.level) == (daily_deal(TODAY), NEWEST.daily_level)


def test_the_command_line_opens_a_level_that_the_lobby_has_shut(robot):
    opening.start(robot.session, Run(5, edition=NEWEST, level=TOP))
    robot.wait(0.5, step=0.25)
    assert robot.playthrough.run.level == TOP and f"LEVEL {TOP}" in robot.words()


def test_a_twist_is_seen_and_heard_before_its_table_and_on_it(robot, sounds):
    robot.key("f2")
    run = finish_the_table(robot, twisted("rush"))
    rule = perks.sentence(run.twist)
    robot.settle()
    assert "Next table: Rush hour" in robot.words() and rule in robot.words() and rule in robot.voice.heard
    choose(robot, 3)
    assert {"Rush hour", rule} <= set(robot.words().splitlines()) and "twist" in sounds
    robot.key("7")
    assert rule in robot.voice.heard


def test_every_twist_is_come_to_and_played(robot, sounds):
    for twist in NEWEST.twists:
        finish_the_table(robot, twisted(twist.id))
        robot.wait(4, step=4)
        robot.key("2")
        robot.wait(12, step=4)
        start_the_clock(robot)
        assert perks.name(twist) in robot.words().splitlines()


def test_a_toll_is_on_the_button_and_is_refused_if_it_would_end_the_run(robot):
    run = finish_the_table(robot, twisted("toll"))
    choose(robot, 3)
    toll, redeals = run.tuning.redeal_seconds, run.redeals_left
    start_the_clock(robot)
    robot.frame(robot.playthrough.clock - toll + 5)
    robot.click(f"Redeal ({redeals}) −{toll} s")
    robot.key("return")
    assert "not enough time" in robot.words() and (run.redeals_left, run.is_over) == (redeals, False)


def test_the_target_shows_its_progress_and_is_heard_when_met_and_the_tally_adds_up(robot, sounds):
    run = begin(robot)
    assert {"TARGET", number(run.target), f"+{run.tuning.target_seconds} s"} <= set(
        robot.words().splitlines()
    )
    clear_the_table(robot)
    robot.wait(2.5, step=0.25)
    lines, [tally] = robot.words().splitlines(), run.tallies
    first, total = lines.index("Points for cards"), lines.index("This table")
    figures = [int(line.replace(",", "")) for line in lines[first + 1 : total + 2 : 2]]
    assert sum(figures[:-1]) == figures[-1] == run.score
    assert tally.met_target and "Target met" in lines and sounds.count("target") == 1
    assert number(tally.target) in lines and number(run.target) not in lines


def test_locked_powers_say_why_and_open_with_the_target(robot):
    offers = (
        (n, *(NEWEST.offer(n, stage)[family].id for stage, family in ((1, 2), (2, 2), (3, 0))))
        for n in count(1)
    )
    run = at_stage(4, next(n for n, *ids in offers if ids == ["haste", "haste", "swap"]), level=TOP, family=2)
    run = take_up(robot, chosen(run, run.offer[0]))
    robot.key("x")
    assert "Powers are locked until" in robot.words() and not robot.is_aiming
    for move in takewhile(lambda _: not run.table.met_target, winning_line(run.game.position)):
        robot.play(move)
    robot.key("x")
    assert run.stage == 4 and robot.is_aiming


def test_a_toast_leaves_the_clock_in_sight(robot):
    begin(robot)
    robot.key("ctrl+c")
    words = [item for item in robot.app.shell.screen.items if isinstance(item.shows, str)]
    assert "opied" in words[-1].shows and pygame.Rect(words[-1].area).top > robot.layout.header.bottom


def test_a_full_table_keeps_its_twist_and_target_and_every_badge_apart_in_german(robot):
    run = Run(3, edition=NEWEST, level=TOP)
    while run.stage < run.last_stage:
        clear(run, pace=0)
        chosen(run, min(run.offer, key=run.rank))
    robot.app.settings.language = "de"
    robot.key("f9")
    take_up(robot, run)
    start_the_clock(robot)
    robot.settle()
    shown = [run.twist, *run.perks]
    badges = [
        pygame.Rect(item.area)
        for item in robot.app.shell.screen.items
        if 20 < item.image.width == item.image.height < 50
        and any(item.image is badge(each, item.image.width) for each in shown)
    ]
    buttons = [button.rect for button in robot.front.buttons()]
    assert len(badges) == len(shown) == 8
    assert not any(one.colliderect(other) for one, other in combinations(badges + buttons, 2))
    robot.point((0, 0))
    assert perks.sentence(run.twist) in robot.words() and f"Ziel {number(run.target)}" in robot.words()
