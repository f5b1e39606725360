import pytest

from gaps import language
from gaps.core.arcade.edition import FIRST, NEWEST, SECOND
from gaps.core.arcade.run import Run, RunAttempt
from gaps.core.reading import read_all
from gaps.language import number
from gaps.play.run_playthrough import RunPlaythrough
from gaps.play.session import runs
from gaps.ui.shell.routes import Route
from tests.store.support import score_in
from tests.ui.runs import (
    at_stage,
    begin,
    chosen,
    clear,
    ended,
    holding,
    keep,
    run_out_of_time,
    start_the_clock,
    take_up,
    winning_line,
)
from tests.ui.tables import paste, through_interludes


def scoring(number=1, moves=1):
    run = Run(number, edition=NEWEST)
    for _ in range(moves):
        score_in(run)
    return run


def to_the_ending(robot, run):
    run = take_up(robot, run)
    run_out_of_time(robot)
    return run


def initials(robot):
    return [run.initials for run in robot.app.store.runs.top_ten()]


def test_the_last_table_is_seen_and_then_the_story_and_the_review(robot):
    run = take_up(robot, holding("hearts"))
    for move in winning_line(run.game.position)[:-2]:
        robot.play(move)
    robot.frame(200)
    robot.is_hasty = True
    robot.key("return")
    robot.is_hasty = False
    robot.wait(1.5, step=0.25)
    assert robot.shows_the_game() and not robot.front.buttons()
    robot.settle()
    figures = *map(number, run.table_points), f"+{number(run.scorer.by_perk[run.perks[0]])}"
    assert set(figures) <= set(robot.words().splitlines())
    assert f"Best combo: {run.scorer.best_combo} cards" in robot.words()
    assert [button.command.primary for button in robot.front.buttons()] == [True, False, False, False]
    robot.click("Sign this run")
    robot.key("escape")
    robot.click("More")
    robot.click("Review")
    assert (robot.scene, robot.game.start) == ("Review", run.game.start) and not robot.app.store.count()
    robot.key("escape")
    assert robot.scene == "GameOver"


@pytest.mark.parametrize("moves", [1, 2])
def test_the_distance_from_the_best_is_exact(robot, moves):
    best = ended(scoring(moves=2))
    robot.app.store.runs.save(RunAttempt(best))
    short = best.score - to_the_ending(robot, scoring(moves=moves)).score
    assert (f"{short} short of your best" if moves == 1 else "As good as your best") in robot.words()


def test_initials_change_only_where_they_are_asked_for(robot):
    robot.app.settings.initials = "ABC"
    run = to_the_ending(robot, scoring())
    robot.key("u", "7")
    robot.click("More")
    robot.click("Initials")
    robot.key("f2", "m", "7", "ö", "x", "backspace")
    assert initials(robot) == ["MÖ"] and not robot.app.settings.muted
    robot.key("backspace", "backspace")
    assert initials(robot) == [""]
    robot.key("z", "return", "escape", "n")
    assert initials(robot) == ["Z"] and robot.playthrough.run is not run


def test_initials_need_only_arrows_and_enter(robot):
    to_the_ending(robot, scoring())
    robot.key("down", "right", "return")
    robot.key("up", "up", "right", "down", "right", "up", "return")
    assert (initials(robot), robot.scene) == (["BZA"], "GameOver")


@pytest.mark.parametrize("way", ["New run", "Same tables again"])
def test_a_run_that_is_left_is_signed(robot, way):
    robot.app.settings.initials = "ABC"
    take_up(robot, scoring())
    robot.key("escape")
    robot.click(way)
    robot.click(way)
    assert initials(robot) == ["ABC"]


@pytest.mark.parametrize("code", language.languages())
def test_a_copied_run_opens_with_its_boast_and_still_reads(code):
    run = holding("hearts", "swap")
    language.use([code], True)
    text = RunPlaythrough(RunAttempt(run)).record()
    opening = number(run.score)
    language.use(["en"], True)
    assert opening in text.splitlines()[0]
    for sent in (text, " ".join(text.split())):
        assert read_all(sent, run.game.rules)[0].steps == run.steps


def test_a_friends_run_is_watched_and_then_raced(robot, sounds):
    robot.app.settings.lesson_offered = True
    friends = ended(holding("hearts"))
    paste(robot, RunPlaythrough(RunAttempt(friends)).record())
    robot.wait_until(lambda: "Choose a perk" in robot.words(), step=1)
    robot.wait_until(lambda: robot.playthrough.run.is_over, step=0.5)
    assert (robot.playthrough.run.score, robot.playthrough.run.perks) == (friends.score, friends.perks)
    robot.click("Race this run")
    through_interludes(robot)
    assert "Tied with your rival" in robot.words()
    start_the_clock(robot)
    robot.wait(40, step=5)
    run = robot.playthrough.run
    assert f"{number(friends.score - run.score)} behind" in robot.words()
    run_out_of_time(robot)
    assert f"{number(friends.score - run.score)} short of your rival" in robot.words()
    assert [each.score for each in robot.app.store.runs.top_ten()] in ([], [run.score])


def test_playing_again_races_the_earlier_go_and_tells_of_the_lead(robot, sounds):
    slow = Run(1, edition=NEWEST)
    clear(slow, pace=2)
    robot.app.store.runs.save(RunAttempt(ended(slow)))
    run = begin(robot, slow.number)
    first, *line, _ = winning_line(run.game.position)
    robot.play(first)
    robot.wait(7, step=1)
    for move in line:
        robot.play(move)
    robot.wait(1.5, step=0.5)
    lead = run.score - slow.standing_at(robot.playthrough.attempt.time).score
    assert f"{number(lead)} ahead" in robot.words() and "RIVAL · TABLE 1" in robot.words()
    assert sounds.count("overtake") == 1


@pytest.mark.parametrize(("edition", "practice"), [(NEWEST, False), (NEWEST, True), (FIRST, False)])
def test_a_race_keeps_its_rival_when_it_is_resumed_or_played_again(robot, edition, practice):
    robot.app.settings.lesson_offered, robot.app.settings.practice = True, practice
    own, friends = Run(7, edition=edition), Run(7, edition=edition)
    clear(own)
    robot.app.store.runs.save(RunAttempt(ended(own)))
    score_in(friends)
    runs.race(robot.session, friends)
    through_interludes(robot)
    robot.playthrough.take_hint()
    robot.go(Route.TITLE)
    robot.click("Continue")
    assert robot.playthrough.race.rival.steps == friends.steps
    robot.click("Same tables again")
    robot.click("Same tables again")
    assert (robot.playthrough.run.edition, robot.playthrough.race.rival.steps) == (edition, friends.steps)


def test_once_a_friend_is_beaten_the_rival_is_the_players_own_best(robot):
    robot.app.settings.lesson_offered = True
    best, friends = keep(robot, ended(at_stage(3, number=7))), ended(scoring(7))
    paste(robot, RunPlaythrough(RunAttempt(friends)).record())
    through_interludes(robot)
    robot.click("Race this run")
    through_interludes(robot)
    assert robot.playthrough.race.rival.steps == friends.steps
    for move in winning_line(robot.game.position)[:-1]:
        robot.play(move)
    run_out_of_time(robot)
    assert "You beat your rival" in robot.words()
    robot.click("Same tables again")
    robot.wait(0.5, step=0.25)
    assert f"You race a run that scored {number(best.score)}." in robot.words()


@pytest.mark.parametrize("edition", [FIRST, SECOND, NEWEST], ids=lambda edition: str(edition.number))
def test_a_watched_run_is_paused_stepped_through_and_sped_up(robot, edition):
    recorded = at_stage(2, edition=edition)
    cleared_in = len(recorded.steps)
    clear(chosen(recorded, recorded.offer[1]) if recorded.offer else recorded)
    paste(robot, RunPlaythrough(RunAttempt(ended(recorded))).record())
    through_interludes(robot)
    robot.click("Pause")
    taken, watched = len(robot.playthrough.run.steps), robot.playthrough
    robot.wait(20, step=5)
    assert len(watched.run.steps) == taken and not robot.app.moving
    robot.key(*["right"] * (cleared_in - 1 - taken))
    board, score = robot.game.board, watched.score
    robot.key("right")
    if edition is not FIRST:
        robot.wait_until(lambda: "Choose a perk" in robot.words(), step=0.5)
        robot.wait(10, step=1)
        robot.key("1", "return")
        robot.click(robot.layout.window.center)
        assert watched.run.offer and not robot.has_button("Take none") and not robot.app.moving
        robot.key("left")
        robot.settle()
        assert (robot.scene, robot.game.board) == ("Watching", board)
        robot.key("right")
        robot.wait_until(lambda: "Choose a perk" in robot.words(), step=0.5)
        robot.key("right")
        assert watched.run.perks == recorded.perks
    robot.wait_until(lambda: robot.scene == "Watching" and not watched.run.offer, step=0.5)
    through_interludes(robot)
    assert watched.run.stage == 2
    robot.click("Step back")
    robot.settle()
    assert (robot.game.board, watched.run.perks) == (board, ()) and robot.shows_the_game()
    assert number(score) in robot.words().splitlines()
    robot.key("w")
    robot.wait_until(lambda: robot.scene == "Watching" and len(watched.run.steps) > cleared_in + 1, step=0.25)
    taken = len(watched.run.steps)
    robot.click("Faster")
    robot.wait(1.25, step=0.05)
    assert len(watched.run.steps) - taken in (4, 5)
    robot.wait_until(lambda: robot.has_button("Watch again"), step=0.5)
    assert watched.score == recorded.score
