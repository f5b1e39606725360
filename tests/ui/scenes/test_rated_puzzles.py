import sqlite3
from contextlib import closing
from dataclasses import replace

import pytest

from gaps.core.game import Game
from gaps.core.moves import parse_step
from gaps.core.puzzles.catalogue import puzzle_named
from gaps.core.puzzles.standing import Standing
from gaps.core.rule_text import write_rules
from gaps.core.rules import Rules
from gaps.play.session import puzzles
from gaps.play.wording.puzzles import title
from gaps.store.files import FILE_NAME
from gaps.ui.shell.routes import Route
from tests.solver.positions import moves, position_of
from tests.solver.test_chances import HOME_TOO_SOON
from tests.ui.pages import assert_tidy, click
from tests.ui.puzzling import ORDER, earn_a_rating, lose, missed_two_days_ago, solve
from tests.ui.runs import winning_line
from tools.drive.robot import Robot
from tools.training.puzzles.search import Search


def standing(robot):
    return Standing(robot.app.store.puzzles.tries())


def outcomes(robot):
    return [one.solved for one in standing(robot).history]


def words(robot):
    robot.settle()
    return robot.words()


def map_words(robot):
    robot.go(Route.PUZZLES)
    return words(robot)


def test_one_button_gives_a_puzzle_whose_solution_leads_to_a_harder_one(robot):
    click(robot, "Puzzles", "Rated puzzle")
    first = robot.playthrough.puzzle
    solve(robot)
    assert "9 more puzzles to find your level" in robot.words()
    robot.key("return")
    assert robot.playthrough.puzzle.rating > first.rating and not robot.app.store.puzzles.stars()


def test_an_early_skip_shows_no_rating(robot):
    robot.key("p", "r")
    seen = words(robot)
    robot.key("n")
    seen += words(robot)
    robot.key("left", "return")
    seen += words(robot) + map_words(robot) + " ".join(robot.front.read_out())
    assert outcomes(robot) == [False] and "rating" not in seen.lower()


def test_after_ten_puzzles_a_solution_shows_the_new_rating_once(robot):
    earn_a_rating(robot)
    before = standing(robot).rating.points
    robot.key("p", "r")
    solve(robot)
    after = standing(robot).rating.points
    assert f"+{after - before}" in robot.words() and robot.words().count(f"{after:,}") == 1


def test_undo_and_hint_show_their_price_only_while_the_try_counts(robot):
    robot.key("p", "r")
    assert robot.has_button("Undo (counts as a miss)") and robot.has_button("Hint (counts as a miss)")
    lose(robot)
    assert "a miss" not in robot.words()


def test_a_choice_of_difficulty_changes_new_puzzles_and_not_one_that_was_seen(robot):
    earn_a_rating(robot)
    click(robot, "Puzzles", "Harder", "Rated puzzle")
    hard = robot.playthrough.puzzle
    click(robot, "Puzzles", "Easier", "Rated puzzle")
    assert robot.playthrough.puzzle == hard
    solve(robot)
    robot.key("return")
    assert robot.playthrough.puzzle.rating < hard.rating and len(outcomes(robot)) == 11


def test_a_recent_puzzle_opens_again_as_practice(robot):
    robot.key("p", "r")
    puzzle = robot.playthrough.puzzle
    solve(robot)
    map_words(robot)
    assert_tidy(robot)
    click(robot, title(puzzle.idea))
    assert robot.playthrough.puzzle == puzzle and "Practice puzzle" in robot.words()
    lose(robot)
    assert outcomes(robot) == [True]


@pytest.mark.parametrize("key", ["u", "h", "g", "r", "n"])
def test_undo_help_and_giving_up_ask_first_and_then_count_as_one_miss(robot, key):
    robot.key("p", "r")
    puzzle = robot.playthrough.puzzle
    robot.play(puzzle.line[0])
    robot.key(key)
    assert "counts as a miss" in words(robot)
    robot.key("return")  # a habitual Enter declines
    assert robot.scene == "Puzzle" and robot.game.place == 1 and outcomes(robot) == []
    robot.key(key, "left", "return")
    assert outcomes(robot) == [False]
    robot.start(puzzle)
    solve(robot)
    assert "It will come back" in robot.words() and outcomes(robot) == [False]


def test_leaving_and_quitting_keep_the_same_try_open(robot, gaps_home):
    robot.key("p", "r")
    puzzle = robot.playthrough.puzzle
    robot.key("escape", "r")
    assert robot.playthrough.puzzle == puzzle
    robot.play(puzzle.line[0])
    robot.app.store.flush()
    again = Robot(gaps_home)
    again.key("c")
    assert (again.playthrough.puzzle, again.game.place) == (puzzle, 1)
    solve(again)
    assert outcomes(again) == [True]
    again.close()


def test_a_puzzle_chosen_by_its_id_is_never_rated(robot):
    robot.start(puzzle_named("rated-7"))
    assert "Practice puzzle" in robot.words()
    solve(robot)
    assert [(one.solved, one.rating) for one in robot.app.store.puzzles.tries()] == [(True, None)]


def test_a_hidden_rating_is_still_kept(robot):
    robot.app.store.settings.hide_rating = True
    earn_a_rating(robot)
    robot.key("p", "r")
    seen = words(robot)
    solve(robot)
    seen += robot.words() + " ".join(robot.front.read_out()) + map_words(robot)
    assert outcomes(robot)[-1] and "rating" not in seen.lower()
    assert str(standing(robot).rating.points) not in seen.replace(",", "")


def test_a_miss_comes_back_after_a_day_and_then_a_week_unrated_until_it_is_solved(robot, clock):
    robot.key("p", "r")
    puzzle = robot.playthrough.puzzle
    lose(robot)
    rating = standing(robot).rating
    assert "Missed. It comes back tomorrow." in robot.words()
    robot.key("u")  # and it is left half played
    assert "Second chance" not in map_words(robot)
    clock.advance(days=1)
    assert "1 that you missed is back" in map_words(robot)
    robot.key("c")
    assert (robot.playthrough.puzzle, robot.game.place) == (puzzle, 0)
    lose(robot)
    assert "It comes back in a week." in robot.words()
    clock.advance(days=5)
    assert "Second chance" not in map_words(robot)
    clock.advance(days=2)
    map_words(robot)
    click(robot, "Second chance")
    solve(robot)
    clock.advance(days=30)
    assert "Second chance" not in map_words(robot) and standing(robot).rating == rating


def test_a_chapters_puzzle_comes_back_only_if_it_was_left_unsolved(robot, clock):
    for puzzle in ORDER.puzzles[:2]:
        robot.start(puzzle)
        lose(robot)
    robot.key("r")
    solve(robot)
    clock.advance(days=1)
    assert "1 that you missed" in map_words(robot)
    robot.key("c")
    solve(robot)
    assert len(robot.app.store.puzzles.stars()) == 2
    robot.key("return")
    assert "Rated puzzle" in words(robot)


def test_help_taken_with_the_same_cards_in_a_free_game_is_a_miss(robot):
    missed_two_days_ago(robot, ORDER.puzzles[0])
    for game in (standing(robot).next_puzzle().puzzle().game(), ORDER.puzzles[0].game()):
        robot.start(game)
        robot.playthrough.take_hint()
    puzzles.rated(robot.session)
    assert "Missed." in words(robot) and outcomes(robot) == [False]
    puzzles.come_back(robot.session)
    assert "It comes back in a week." in words(robot)


def keep_as_a_released_version_did(robot, folder, position, move, line):
    """A move that was proved to lose its round, with a line that wins it."""
    robot.app.store.flush()
    rules = write_rules(replace(position.rules, redeals=0))
    row = "mistake-0123456789abcdef", rules, str(position.board), str(move), " ".join(map(str, line))
    with closing(sqlite3.connect(folder / FILE_NAME)) as db, db:
        db.execute("INSERT INTO mistakes VALUES (?, ?, ?, ?, ?, ?)", (*row, robot.app.store.clock.now()))


def test_a_costly_move_comes_back_until_a_better_one_is_found(robot, clock):
    position = replace(position_of(HOME_TOO_SOON), redeals_left=1)
    for _ in range(2):
        robot.app.store.puzzles.add_mistake(position, parse_step("3D-c2"), moves("6C-a13 5C-d10"))
    clock.advance(days=1)
    assert "1 that you missed" in map_words(robot)
    robot.key("c")
    assert "Find a better move." in words(robot) and not robot.has_button("Hint")
    robot.play(parse_step("3D-c2"))
    robot.wait_until(lambda: "Not that one. Home can wait." in robot.words())
    assert "Missed. It comes back in a week." in words(robot)
    clock.advance(days=7)
    robot.key("escape", "c")
    robot.play(parse_step("6C-a13"))
    robot.wait_until(lambda: "Yes! That lifts your chance" in robot.words())
    assert "Solved. It will not come back." in words(robot)
    clock.advance(days=30)
    assert "Second chance" not in map_words(robot) and outcomes(robot) == []


def test_a_losing_move_that_was_stored_is_still_judged_by_proof(robot, gaps_home, clock):
    starts = (puzzle.game().position for puzzle in ORDER.puzzles)
    losing = ((at, [m for m in at.legal_moves if not Search(at.rules).wins(at.board, m)]) for at in starts)
    start, (old, new, *_) = next((at, bad) for at, bad in losing if len(bad) > 1)
    line = winning_line(start)
    keep_as_a_released_version_did(robot, gaps_home, start, old, line)
    clock.advance(days=1)
    puzzles.come_back(robot.session)
    robot.play(new)
    robot.wait_until(lambda: "Missed." in robot.words())
    clock.advance(days=7)
    robot.key("escape", "c")
    for move in line[:3]:
        robot.play(move)
    robot.wait_until(lambda: "Solved. It will not come back." in robot.words())


def test_a_card_that_goes_to_and_fro_mends_no_mistake(robot, gaps_home, clock):
    position = Game(35, Rules(columns=4, redeals=0)).position
    position = position.after(parse_step("2H-c1"))
    losing = next(m for m in position.legal_moves if not Search(position.rules).wins(position.board, m))
    keep_as_a_released_version_did(robot, gaps_home, position, losing, winning_line(position))
    clock.advance(days=1)
    puzzles.come_back(robot.session)
    for move in ("2H-a1", "2H-c1", "2H-a1", "2H-c1"):
        robot.play(parse_step(move))
    assert robot.game.place == 4 and "Solved" not in words(robot) and "Checking" not in words(robot)


def test_a_try_that_counts_cannot_be_copied(robot):
    puzzles.rated(robot.session)
    robot.key("ctrl+c")
    assert "This try counts." in words(robot)
